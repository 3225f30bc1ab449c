"""Applying time limits."""

from django.db.models import QuerySet
from django.utils import timezone

from config.sql import prepared
from games.engine.clocks import IDLE_LIMIT
from games.engine.commands import Expire
from games.engine.terms import By, Status
from games.models import Game
from games.services.server import command_each

# Every web process holds this advisory lock, shared, for as long as it is connected.
WEB_PRESENCE_LOCK = 0x526F6C6C


def expire_deadlines() -> None:
    """A turn that begins now gets its full time, so an outage costs at most the turn it hit."""
    _expire(Game.objects.filter(deadline__lte=timezone.now()).order_by("deadline"))


def expire_idle_games() -> None:
    idle_since = timezone.now() - IDLE_LIMIT
    _expire(Game.objects.filter(status=Status.ACTIVE, deadline=None, last_event_at__lte=idle_since))


def players_can_move() -> bool:
    """Whether any web server is up. While none is, clocks must not run out turn after turn."""
    held = """
        SELECT FROM pg_locks JOIN pg_database ON pg_database.oid = database
        WHERE locktype = 'advisory' AND objid = %s::bigint AND datname = current_database()
    """
    return bool(prepared(held, [WEB_PRESENCE_LOCK]))


def _expire(games: QuerySet[Game]) -> None:
    command_each(games.values_list("id", flat=True), By.SYSTEM, lambda game: Expire())
