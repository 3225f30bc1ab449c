"""Draining the outbox into the aggregates.

A game gets its position in the transaction that counts it, under one lock. So it is counted once
whatever becomes of workers and their messages, and positions become visible in order.
"""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from config.queues.transactional import TransactionalQueue
from config.sql import take_turn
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
    """Count every ended game that waits. One that cannot be counted is set aside."""
    BOARDS.drain(BATCH)


def due_exclusions() -> QuerySet[Exclusion]:
    return Exclusion.objects.filter(is_due=True)


@transaction.atomic
def follow_exclusions() -> None:
    take_lock()
    if due_exclusions().update(is_due=False):
        boards.follow_exclusions(LIVE)
        stamp()


def take_lock() -> None:
    """Keep every other writer of the aggregates out until this transaction ends."""
    take_turn("aggregates")


def last_position() -> int:
    return Outbox.objects.aggregate(last=Max("position"))["last"] or 0


def set_aside() -> QuerySet[Outbox]:
    return BOARDS.set_aside()


def stamp() -> None:
    execute(_STAMP, [timezone.now()])


def _count(batch: Sequence[Outbox]) -> None:
    last = last_position()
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
    ]
    LIVE.save(DueReview, due)
    stamp()


BOARDS = TransactionalQueue(
    "boards", Outbox.objects.filter(position=None).order_by("id").all, _count, take_lock
)
