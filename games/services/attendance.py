"""Cancel a `while_present` lobby once its creator has gone away or has started a fast game."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db import OperationalError, transaction
from django.utils import timezone

from accounts import contact
from accounts.presence import sightings
from accounts.presence.tracker import tracker
from config.models import Job
from config.queues.jobs import JobQueue
from config.sql import is_lock_timeout, set_lock_timeout
from games.engine.commands import Withdraw
from games.engine.state import Game
from games.engine.terms import Status
from games.models import Game as GameRow
from games.models import Uptime
from games.projections import fast_games, listing
from games.services.server import command_unless_locked
from games.store import snapshots
from games.store.appending import Busy, Conflict
from games.store.interruptions import interruptions_of
from games.store.snapshots import Stored

AWAY_LIMIT = timedelta(minutes=1)
FLUSH_ALLOWANCE = timedelta(seconds=2)  # A web process may take this long to store a sighting.
CHECK_PAUSE = timedelta(seconds=1)


def note_reader(game: Game, viewer: UUID | None) -> None:
    """Mark the creator of a `while_present` lobby as present, if they are the one reading it."""
    if _needs_creator(game) and viewer == game.creator_id:
        tracker.see(game.creator_id, game.id)


def streaming(game: Game | None, viewer: UUID | None) -> AbstractContextManager[None]:
    """Count an open stream as presence, if the game is waiting and the viewer created it."""
    if game and _needs_creator(game) and viewer == game.creator_id:
        return tracker.stay(game.creator_id, game.id)
    return nullcontext()


def watch(game_ids: Sequence[UUID]) -> None:
    """Queue the first check of each of these new lobbies."""
    run_at = timezone.now() + AWAY_LIMIT
    CHECKS.add_all(Job(subject_id=game_id, run_at=run_at) for game_id in game_ids)


def cancel_earlier_lobbies(started: Sequence[Game]) -> None:
    """Queue the cancellation of the lobbies that players had open when these fast games started."""
    starts = fast_games.starts_of(started)
    lobbies = listing.playable().filter(
        status=Status.WAITING, player_ids__overlap=list(starts), state__while_present=True
    )
    for stored in snapshots.load_many(lobbies.values_list("id", flat=True)):
        game = stored.game
        if game.creator_id in starts and game.created_at < starts[game.creator_id]:
            CANCELLATIONS.add(game.id)


def join_unless_creator_is_busy(game: Game, joiner_id: UUID, join: Callable[[], Stored]) -> Stored:
    """Run `join`, or cancel the lobby and raise `Conflict` if its creator has started a fast game.

    The worker would cancel it too, but too late if several invitations are accepted at once. So
    a join locks both the creator and the joiner, and sees what either has just started.
    """
    if not _needs_creator(game):
        return join()
    # `Conflict` is caught inside the transaction, because `join` may have withdrawn a blocked
    # player before raising it, and that has to be committed.
    with transaction.atomic(), suppress(Conflict):
        _lock(game, joiner_id)
        if not fast_games.has_started_since(game.creator_id, game.created_at):
            return join()
        _cancel(game.id)
    raise Conflict


def _needs_creator(game: Game) -> bool:
    return game.while_present and game.status is Status.WAITING


def _lock(game: Game, joiner_id: UUID) -> None:
    set_lock_timeout(f"{settings.GAME_LOCK_MS}ms")
    try:
        list(contact.lock([game.creator_id, joiner_id]).values_list("id"))
        list(GameRow.objects.filter(id=game.id).select_for_update().values_list("id"))
    except OperationalError as error:
        if not is_lock_timeout(error):
            raise
        raise Busy(f"Game {game.id} or its creator is locked") from None


def _cancel(game_id: UUID) -> bool:
    """Cancel the game if it is still waiting. Return False if it is locked."""
    return command_unless_locked(
        game_id, lambda game: Withdraw(game.creator_id) if _needs_creator(game) else None
    )


def _cancel_each(jobs: Sequence[Job]) -> list[Job]:
    return [job for job in jobs if not _cancel(job.subject_id)]


def _check_each(jobs: Sequence[Job]) -> None:
    """Cancel the lobbies whose creators are away, and queue the next check of the others."""
    # Judge by the latest heartbeat instead of the time now. During an outage it stands still, so
    # nobody is found to be away while they cannot be seen.
    heartbeat = Uptime.objects.values_list("seen_at", flat=True).first()
    for stored in snapshots.load_many(job.subject_id for job in jobs):
        if not _needs_creator(game := stored.game):
            continue
        deadline = _last_present(game) + AWAY_LIMIT + FLUSH_ALLOWANCE
        if heartbeat and heartbeat >= deadline:
            CANCELLATIONS.add(game.id)
        else:
            CHECKS.add(game.id, run_at=max(deadline, timezone.now()) + CHECK_PAUSE)


def _last_present(game: Game) -> datetime:
    """Return when the creator was last seen, or when an outage ended, if that is later."""
    seen_at = sightings.last_seen(game.creator_id, game.id) or game.created_at
    return max([seen_at, *(span.ended_at for span in interruptions_of(game.id))])


CHECKS = JobQueue("presence checks", _check_each)
CANCELLATIONS = JobQueue("unattended lobbies", _cancel_each)
