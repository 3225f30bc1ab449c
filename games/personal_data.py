from accounts.models import Account
from accounts.personal_data import erases
from games.engine.terms import ResignReason
from games.services import metadata
from games.services.evictions import queue_eviction


@erases
def _leave_games(account: Account) -> None:
    queue_eviction(account.id, ResignReason.ACCOUNT_DELETED)


@erases
def _erase_metadata(account: Account) -> None:
    metadata.erase(account.id)
