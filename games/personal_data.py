from collections.abc import Collection
from uuid import UUID

from django.db.models import Func, IntegerField, OuterRef, Subquery

from accounts.models import Account, Merge
from accounts.personal_data import erases, keeps_guests, takes_over
from games.engine.terms import ResignReason, Status
from games.models import Game
from games.services import merges, metadata
from games.services.evictions import queue_eviction


@takes_over
def _take_over(guest: Account, account: Account) -> None:
    merges.take_over(guest.id, account.id)


@erases
def _leave_games(account: Account) -> None:
    queue_eviction(account.id, ResignReason.ACCOUNT_DELETED)


@erases
def _erase_metadata(account: Account) -> None:
    """A merged guest's is kept until the account that took its games over is deleted."""
    if not Merge.objects.filter(guest=account).exists():
        metadata.erase(account.id, *account.merges.values_list("guest", flat=True))


@keeps_guests
def _keep(guest_ids: Collection[UUID]) -> set[UUID]:
    # Count, so that Postgres uses the index. For EXISTS it may scan, hoping for an early match.
    seated = Game.objects.filter(player_ids__contains=[OuterRef("id")])
    games = Subquery(seated.values(count=Func(template="count(*)", output_field=IntegerField())))
    guests = Account.objects.filter(id__in=guest_ids).alias(games=games)
    lobbies = Game.objects.filter(status=Status.WAITING, invited_ids__overlap=list(guest_ids))
    invited = {each for ids in lobbies.values_list("invited_ids", flat=True) for each in ids}
    return {*guests.filter(games__gt=0).values_list("id", flat=True), *invited & set(guest_ids)}
