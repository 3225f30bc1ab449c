"""Released names that Rollbook itself no longer uses. `config.aliases` points here."""

from contextlib import AbstractContextManager
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Account
from config.live import hub
from games.engine.commands import Evict
from games.engine.terms import By, ResignReason
from games.models import Recomputation, Stall
from games.projections.decisions import DecisionKind
from games.services import evictions
from games.services.recomputations import RECOMPUTATIONS
from games.services.server import command_each

KIND_OF_ROLL = {3: DecisionKind.LOAD, 2: DecisionKind.FIRST_KEEP, 1: DecisionKind.SECOND_KEEP}


def watching(game_id: str) -> AbstractContextManager[hub.Watch]:
    return hub.watching(game_id)


def wake(game_id: str) -> None:
    hub.wake(game_id)


def due_recomputations() -> QuerySet[Recomputation]:
    return RECOMPUTATIONS.waiting()


def winding_up() -> QuerySet[Account]:
    queued = evictions.CLOSED_ACCOUNTS.queue().values("subject_id")
    return Account.objects.filter(id__in=queued, deleted_at__isnull=False)


def evict(account_id: UUID, reason: ResignReason, closed_at: datetime) -> bool:
    """Evict the account now, and return whether there is no need to call this again."""
    began, games = timezone.now(), evictions.open_games(account_id)
    command_each(games, By.SYSTEM, lambda _: Evict(account_id, reason))
    was_locked = Stall.objects.filter(game_id__in=games, ended_at__gte=began).exists()
    return closed_at < began - evictions.STRAGGLERS and not was_locked
