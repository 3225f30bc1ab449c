"""The part of `/players/{username}` that belongs to no feature: a key deletes an account."""

from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import services
from accounts.authentication import require_not_staff
from accounts.models import Account
from config.api.inputs import NoBody
from config.api.problems import not_found
from config.api.schema import operation
from config.api.scopes import KeyScope, calling_key
from config.api.throttling import limit
from config.api.views import View


def player_named(name: str, *, lock: bool = False) -> Account:
    """Return the account with this username or id, banned or not, or raise a 404.

    With `lock`, it cannot be deleted or made staff until the caller's transaction ends.
    """
    found = Account.objects.named(name)
    if found and lock:
        found = Account.objects.select_for_update().get(id=found.id)
    if found is None or found.deleted_at:
        raise not_found(_("No player has this name or id."))
    return found


class PlayerBaseView(View):
    """Django gives a path one view, so a feature that serves this path subclasses this one."""

    scopes = {"DELETE": [KeyScope.PLAYERS]}
    throttle_classes = [limit("key_write", per_account=True, on="DELETE")]

    @operation("delete_player", "Delete a player's account (keys only)", status=204)
    def delete(self, request: Request, username: str) -> Response:
        """This does what the player's own `DELETE /me` does, whether or not they are banned.

        It also erases their external id, their metadata, and the metadata of their games.
        """
        calling_key(request)
        NoBody.read(request)
        with transaction.atomic():
            player = player_named(username, lock=True)
            require_not_staff(player)
            services.delete(player.id)
        return Response(status=204)
