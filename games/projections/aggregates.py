"""Draining the outbox into the aggregates.

A game gets its position in the transaction that counts it, under one lock. So it is counted once
whatever becomes of workers and their messages, and positions become visible in order.
"""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from config.sql import lock
from games.models import DueReview, Outbox
from games.projections.counting.batches import BATCH, Entry, count
from games.projections.isolation import attempt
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
    more = _waiting().exists()
    while more:
        with transaction.atomic():
            take_lock()
            batch = list(_waiting()[:BATCH])
            errors = attempt(_count, batch) if batch else {}
            for game_id, error in errors.items():
                Outbox.objects.filter(game_id=game_id).update(error=error)
        more = len(batch) == BATCH


def take_lock() -> None:
    """Keep every other writer of the aggregates out until this transaction ends."""
    # A worker that freezes, or whose host vanishes, must not hold the lock for good.
    execute("SET LOCAL idle_in_transaction_session_timeout = '2min'")
    lock("aggregates")


def last_position() -> int:
    return Outbox.objects.aggregate(last=Max("position"))["last"] or 0


def set_aside() -> QuerySet[Outbox]:
    return Outbox.objects.filter(position=None).exclude(error="")


def stamp() -> None:
    execute(_STAMP, [timezone.now()])


def _waiting() -> QuerySet[Outbox]:
    return Outbox.objects.filter(position=None, error="").order_by("id")


def _count(batch: Sequence[Outbox]) -> None:
    last = last_position()
    results = count(LIVE, [Entry(n, row.game_id) for n, row in enumerate(batch, last + 1)])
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
