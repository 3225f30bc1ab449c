"""Taking deleted accounts out of the games that they had under way."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import Account
from games.engine.commands import Evict
from games.engine.terms import By
from games.models import Game
from games.projections.listing import seated
from games.services.server import command_each

# A request that began before the deletion can still take a seat just after it.
STRAGGLERS = timedelta(minutes=1)


def evict_deleted_accounts() -> None:
    for account in Account.objects.filter(winding_up=True):
        _evict(account)


def _evict(account: Account) -> None:
    settled = Account.objects.filter(id=account.id, deleted_at__lt=timezone.now() - STRAGGLERS)
    open_games = Game.objects.filter(seated(account.id), ended_at=None)
    command_each(open_games.values_list("id", flat=True), By.SYSTEM, lambda _: Evict(account.id))
    settled.update(winding_up=False)
