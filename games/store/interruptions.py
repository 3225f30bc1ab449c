"""Record the server's own outages, stalls and restores, so that no player pays for them.

Every web process calls `note_uptime` twice a second. That is the heartbeat: it sets `seen_at` on
the one `Uptime` row. While `seen_at` is older than `SILENCE`, there is an outage and no turn times
out. The next successful heartbeat records the outage, and players get that time back.
"""

import logging
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from uuid import UUID

from django.db import DatabaseError, OperationalError, connection, transaction
from django.utils import timezone

from config.postgres import disk, routing
from config.sql import prepared
from games.engine.commands import Interruption
from games.models import Stall, Uptime
from games.store import lineage

logger = logging.getLogger(__name__)

# A longer gap between heartbeats is an outage. A longer gap between failed writes ends a stall.
SILENCE = timedelta(seconds=3)
BLIP = timedelta(seconds=1)  # A shorter stall is ignored.

_RENEW_AFTER = timedelta(seconds=0.4)
# Only the latest outage is stored, so a relapse extends it instead of replacing it.
_RELAPSE_WITHIN = timedelta(minutes=1)
_LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)

# This writes nothing if another process has just renewed the row. It returns no row in an outage.
_RENEW = """
    WITH renewed AS (
        UPDATE games_uptime SET seen_at = %(now)s WHERE seen_at BETWEEN %(silent)s AND %(stale)s
    )
    SELECT FROM games_uptime WHERE seen_at >= %(silent)s
"""
_STALL = """
    INSERT INTO games_stall AS old VALUES (%(id)s, %(began)s, %(now)s)
    ON CONFLICT (game_id) DO UPDATE SET ended_at = %(now)s, began_at = CASE
        WHEN old.ended_at >= %(joins)s THEN least(old.began_at, %(began)s) ELSE %(began)s END
    RETURNING game_id
"""
# The update changes each row's xmin, so a move that was decided on a cached game is decided again.
_MARK_RESTORED = """
    WITH open AS (UPDATE games_game SET version = version WHERE ended_at IS NULL RETURNING id)
    INSERT INTO games_restoredgame SELECT id FROM open ON CONFLICT DO NOTHING
"""


def note_uptime() -> None:
    """Record that players can move now, which ends any outage. Raise if they cannot."""
    _detect_restore()
    _detect_full_disk()
    now = timezone.now()
    if not prepared(_RENEW, {"now": now, "stale": now - _RENEW_AFTER, "silent": now - SILENCE}):
        disk.probe()  # The outage goes on for as long as this raises.
        _end_outage()


def check_new_connection(**_: object) -> None:
    """Detect a failover on reconnecting, so that no roll gets in before the next heartbeat."""
    if routing.is_on_replica():
        return
    with suppress(DatabaseError):  # The heartbeat tries again, and logs a failure that lasts.
        _detect_restore()


def note_stall(game_id: UUID, since: datetime) -> None:
    """Record that one game could not be written from `since` until now."""
    now = timezone.now()
    prepared(_STALL, {"id": game_id, "began": since, "now": now, "joins": since - SILENCE})


def note_restore(**_: object) -> None:
    """Mark every unfinished game as restored, so that its later rolls get new randomness."""
    with connection.cursor() as cursor:
        cursor.execute(_MARK_RESTORED)


def interruptions_of(game_id: UUID) -> tuple[Interruption, ...]:
    """Return the latest outage, and the game's own latest stall."""
    outages = Uptime.objects.values_list("outage_began_at", "outage_ended_at")
    stalls = Stall.objects.filter(game_id=game_id).values_list("began_at", "ended_at")
    spans = outages.union(stalls, all=True)
    return tuple(Interruption(began, ended) for began, ended in spans if ended - began >= BLIP)


def _detect_restore() -> None:
    if not lineage.may_have_changed():
        return
    current = lineage.current()
    with transaction.atomic():
        if Uptime.objects.exclude(lineage=current).update(lineage=current):
            note_restore()
            _begin_outage()  # Moves may have been lost, so players need time to make them again.
            logger.warning(
                "The database was restored or has failed over. "
                "Games under way get new randomness for their later rolls."
            )


def _detect_full_disk() -> None:
    """Begin an outage if the disk is full: the heartbeat's own update would still succeed."""
    if disk.is_probe_due():
        with suppress(OperationalError):  # If the disk is full, `is_full` now says so.
            disk.probe()
    if disk.is_full():
        _begin_outage()


def _begin_outage() -> None:
    """Backdate the heartbeat, so that every process sees an outage at once."""
    silent = timezone.now() - SILENCE - BLIP
    Uptime.objects.filter(seen_at__gt=silent).update(seen_at=silent)


@transaction.atomic
def _end_outage() -> None:
    uptime = Uptime.objects.select_for_update().first()
    now = timezone.now()
    if uptime is None:
        first = Uptime(
            id=1,
            seen_at=now,
            outage_began_at=_LONG_AGO,
            outage_ended_at=now,
            lineage=lineage.current(),
        )
        Uptime.objects.bulk_create([first], ignore_conflicts=True)
    elif uptime.seen_at < now - SILENCE:  # Otherwise another process has ended it first.
        if uptime.seen_at - uptime.outage_ended_at > _RELAPSE_WITHIN:
            uptime.outage_began_at = uptime.seen_at
        else:
            uptime.outage_began_at = min(uptime.outage_began_at, uptime.seen_at)
        uptime.seen_at = uptime.outage_ended_at = now
        uptime.save()
