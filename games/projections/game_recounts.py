"""Recount particular games after a change to how they count, without a full rebuild."""

from collections.abc import Collection, Sequence
from uuid import UUID

from config.changes.types import release
from config.models import Job
from config.queues.jobs import JobQueue
from games.models import Outbox
from games.projections import aggregates, insights, reviews
from games.projections.counting import corrections
from games.projections.counting.batches import NumberedGame
from games.projections.ledger import LIVE

BATCH = 100  # Games that are recounted together share one replay of the ratings.


def drain() -> None:
    """Recount every game that has a job waiting."""
    RECOUNTS.drain(BATCH)


def follow_new_owners(game_ids: Collection[UUID]) -> None:
    """Recount games whose seats have changed hands, in a transaction that has the recount lock."""
    games = _counted(game_ids)
    insights.take_lock()
    _correct(games)
    reviews.follow_scorecards([game.position for game in games])


def _recount(jobs: Sequence[Job]) -> None:
    """Bring the aggregates and the insights up to date with how these games count now."""
    games = _counted([job.subject_id for job in jobs])
    release([game.game_id for game in games])
    insights.recount_games([game.position for game in games])
    _correct(games)


def _counted(game_ids: Collection[UUID]) -> list[NumberedGame]:
    # A worker may be counting one of these games right now, having missed the change. It holds the
    # game's outbox row, so locking the rows waits for it. A game that still has no position after
    # that needs nothing, because whoever counts it will see the change.
    rows = Outbox.objects.filter(game_id__in=game_ids).select_for_update()
    return [NumberedGame(row.position, row.game_id) for row in rows if row.position]


def _correct(games: Sequence[NumberedGame]) -> None:
    if corrections.correct(LIVE, games, stop_counting=aggregates.take_lock):
        aggregates.stamp()


# A job's subject is a game. Add one in the transaction that changes how the game counts.
RECOUNTS = JobQueue("recounts", _recount, aggregates.take_recount_lock)
