from uuid import UUID

from django.contrib import admin, messages
from django.http import HttpRequest

from accounts.admin import AccountAdmin
from accounts.models import Account
from games.moderation import sanctions
from games.moderation.admin import links
from games.moderation.admin.base import staff_id
from games.moderation.models import Sanction
from games.moderation.refusals import Refused

admin.site.unregister(Account)


@admin.register(Account)
class ModeratedAccountAdmin(AccountAdmin):
    """Treat deactivating an account as a ban, and reactivating it as lifting the ban."""

    readonly_fields = [*AccountAdmin.readonly_fields, "moderation"]
    fields = [*AccountAdmin.fields, "moderation"]

    def moderation(self, account: Account) -> str:
        return links.about_player(account.id)

    def switch_off(self, request: HttpRequest, account_id: UUID) -> None:
        ban = Sanction(
            kind=Sanction.Kind.BAN,
            player_id=account_id,
            reason="Deactivated in the admin.",
            created_by_id=staff_id(request),
        )
        try:
            sanctions.impose(ban)
        except Refused as refusal:
            self.message_user(request, refusal.detail, messages.WARNING)

    def switch_on(self, request: HttpRequest, account_id: UUID) -> None:
        if not (ban := sanctions.in_force().filter(kind="ban", player_id=account_id).first()):
            return super().switch_on(request, account_id)
        try:
            sanctions.lift(ban, staff_id(request))
        except Refused as refusal:
            self.message_user(request, refusal.detail, messages.WARNING)
