from accounts.models import Account, Merge
from accounts.personal_data import erases, takes_over
from games.engine.terms import ResignReason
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
