"""Apply the time limits of turns, lobbies and idle games."""

from datetime import datetime

from django.db.models import QuerySet
from django.db.models.functions import Now
from django.utils import timezone

from games.engine.clocks import IDLE_LIMIT
from games.engine.commands import Expire
from games.engine.terms import By, Status
from games.models import Game, Stall, Uptime
from games.projections.listing import playable
from games.services.bots import waiting_for_table
from games.services.server import command_each
from games.store.interruptions import SILENCE, interruptions_of

# Every web process holds this advisory lock, shared, for as long as it is connected.
# Workers of release 1.0.0 look for it, and may still run during an upgrade.
WEB_PRESENCE_LOCK = 0x526F6C6C


def overdue(at: datetime | None = None) -> QuerySet[Game]:
    return playable().filter(deadline__lte=at or Now()).order_by("deadline")


def expire_deadlines() -> None:
    """Apply the deadlines that passed before the latest heartbeat.

    A later one waits, because an outage may have begun since that heartbeat.
    """
    last_up = Uptime.objects.values_list("seen_at", flat=True).first() or timezone.now()
    _expire(overdue(last_up))


def expire_idle_games() -> None:
    idle_since = timezone.now() - IDLE_LIMIT
    idle = playable().filter(status=Status.ACTIVE, deadline=None, last_event_at__lte=idle_since)
    _expire(idle.exclude(waiting_for_table()))  # That wait is no fault of the players.
    Stall.objects.filter(ended_at__lte=idle_since).delete()


def players_can_move() -> bool:
    """Return whether any web process has a recent heartbeat, and so can store moves."""
    return Uptime.objects.filter(seen_at__gte=timezone.now() - SILENCE).exists()


def _expire(games: QuerySet[Game]) -> None:
    game_ids = games.values_list("id", flat=True)
    command_each(game_ids, By.SYSTEM, lambda game: Expire(interruptions_of(game.id)))
