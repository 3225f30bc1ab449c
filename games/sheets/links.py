"""Link a sheet's players to accounts, and end those links."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, OuterRef, Q, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce

from accounts import contact
from accounts.authentication import signed_out
from accounts.models import Account
from accounts.preferences import ProfileVisibility
from config.sql import lock_rows
from games.sheets import models, writing
from games.sheets.writing import Author


def lock_linkable(owner_id: UUID, account_ids: Collection[UUID]) -> dict[UUID, Account]:
    """Lock the owner and the accounts to be linked. Raise a 403 unless those are their friends.

    A block ends a friendship and takes the same locks, so no link can be made across one.
    """
    accounts = {each.id: each for each in contact.lock([owner_id, *account_ids])}
    if owner_id not in accounts:
        raise signed_out()
    others = set(account_ids) - {owner_id}
    if others and not others <= contact.friends_of(owner_id) & accounts.keys():
        raise contact.not_available()
    return accounts


def unlink(players: QuerySet[models.Player], author: Author) -> None:
    """End these players' links. Each keeps their name, or their username if that is public."""
    writing.note_edit(set(players.values_list("sheet", flat=True)), ("players",), author)
    public = Account.objects.filter(id=OuterRef("account"), profile=ProfileVisibility.PUBLIC)
    players.filter(name="").update(name=Coalesce(Subquery(public.values("username")), Value("")))
    players.update(former_account=F("account"), account=None)


@transaction.atomic
def follow_block(pair: tuple[UUID, UUID], **_: Any) -> None:
    """Unlink two accounts from each other's sheets, where each could write for the other to see."""
    one, other = pair
    lock_rows(Account.objects.filter(id__in=pair))
    across = Q(account=one, sheet__owner=other) | Q(account=other, sheet__owner=one)
    unlink(models.Player.objects.filter(across), Author())
