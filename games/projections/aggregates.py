"""Keep the aggregates up to date: count the games in the outbox, and follow unrankings.

A game gets its position in the transaction that counts it, and one lock admits one such transaction
at a time. So each game is counted exactly once, even if a worker dies or a message is sent twice,
and positions become visible in order.
"""

from collections.abc import Sequence

from django.db.models import Max, QuerySet
from django.utils import timezone

from config.changes.types import release
from config.models import Job
from config.queues.jobs import JobQueue
from config.queues.transactional import TransactionalQueue
from config.sql import take_turn
from games.changes import GAME_ENDED, GameEnd
from games.models import DueReview, Exclusion, Outbox
from games.projections.counting import boards
from games.projections.counting.batches import BATCH, NumberedGame, count
from games.projections.ledger import LIVE
from games.projections.statements import execute

_NUMBER = """
    UPDATE games_outbox SET position = %(last)s + array_position(%(ids)s::bigint[], id)
    WHERE id = ANY(%(ids)s::bigint[])
"""
_STAMP = """
    INSERT INTO games_lastcount (id, at) VALUES (1, %s)
    ON CONFLICT (id) DO UPDATE SET at = excluded.at
"""


def drain() -> None:
    """Count every ended game that is waiting. A game that cannot be counted is set aside."""
    BOARDS.drain(BATCH)


def due_exclusions() -> QuerySet[Exclusion]:
    """Return the exclusions of players that the boards do not show yet."""
    return Exclusion.objects.filter(subject_id__in=UNRANKINGS.queue().values("subject_id"))


def follow_exclusions() -> None:
    """Update the boards for the players who have been unranked, or ranked again."""
    UNRANKINGS.drain(BATCH)


def take_recount_lock() -> None:
    """Keep other recounts out until this transaction ends. Take it before `take_lock`."""
    take_turn("recounts")


def take_lock() -> None:
    """Keep every other writer of the aggregates out until this transaction ends."""
    take_turn("aggregates")


def last_position() -> int:
    return Outbox.objects.aggregate(last=Max("position"))["last"] or 0


def set_aside() -> QuerySet[Outbox]:
    return BOARDS.set_aside()


def stamp() -> None:
    """Record that the aggregates changed just now. Boards show this as `computed_at`."""
    execute(_STAMP, [timezone.now()])


def _count(batch: Sequence[Outbox]) -> None:
    last = last_position()
    release([row.game_id for row in batch])
    results = count(LIVE, [NumberedGame(n, row.game_id) for n, row in enumerate(batch, last + 1)])
    execute(_NUMBER, {"last": last, "ids": [row.id for row in batch]})
    due = [
        DueReview(
            ruleset=result.game.ruleset_id,
            loaded_dice=result.game.loaded_dice,
            position=result.position,
            game_id=result.game.id,
        )
        for result in results
        if not result.game.policy.script  # A test game must not feed insights and stats.
    ]
    LIVE.save(DueReview, due)
    # Log the end here and not with the last move, so that the game is in the exports by then.
    GAME_ENDED.record(*(GameEnd.of(result.game, result.cards) for result in results))
    stamp()


def _follow_unrankings(jobs: Sequence[Job]) -> None:
    boards.follow_exclusions(LIVE)  # One pass covers every player, so the jobs need not be read.
    stamp()


UNRANKINGS = JobQueue("unrankings", _follow_unrankings, take_lock)
BOARDS = TransactionalQueue(
    "boards", Outbox.objects.filter(position=None).order_by("id").all, _count, take_lock
)
