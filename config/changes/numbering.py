"""Put recorded changes in their permanent order, and delete the old ones.

Ids from a sequence commit out of order, so a reader who followed them could miss a row. Instead one
transaction at a time gives committed rows the next positions, which therefore appear in order.
"""

import secrets
from collections.abc import Sequence
from datetime import timedelta
from functools import partial

from django.db.models import Max, QuerySet
from django.dispatch import Signal
from django.utils import timezone

from config.models import Change
from config.queues.transactional import TransactionalQueue
from config.sql import prepared, take_turn

BATCH = 500
KEPT_FOR = timedelta(days=90)
DELETED_AT_ONCE = 10_000

# Sent with `changes`, a list of rows in order, in the transaction that numbers them. Every reader
# waits for that transaction, so a receiver should only add rows to a queue of its own.
numbered = Signal()

_NUMBER = """
    UPDATE config_change SET position = new.position, nonce = new.nonce
    FROM unnest(%s::bigint[], %s::bigint[], %s::text[]) new (id, position, nonce)
    WHERE config_change.id = new.id RETURNING new.id
"""


def drain() -> None:
    """Number every change that is waiting."""
    CHANGES.drain(BATCH)


def in_order() -> QuerySet[Change]:
    """Return the changes that readers may see, oldest first."""
    return Change.objects.filter(position__isnull=False).order_by("position")


def clear_expired() -> None:
    """Delete the changes that are older than `KEPT_FOR`, except for the newest of them.

    A reader who has got as far as that one has missed nothing, and may go on from it. Keeping it
    also means that positions never start again.
    """
    positions = in_order().values_list("position", flat=True)
    recent = positions.filter(at__gt=timezone.now() - KEPT_FOR).first()
    first_kept = recent - 1 if recent else positions.last()
    for start in range(positions.first() or 0, first_kept or 0, DELETED_AT_ONCE):
        in_order().filter(position__lt=min(start + DELETED_AT_ONCE, first_kept or 0)).delete()


def _number(batch: Sequence[Change]) -> None:
    last = Change.objects.aggregate(last=Max("position"))["last"] or 0
    for position, change in enumerate(batch, last + 1):
        change.position, change.nonce = position, secrets.token_hex(4)
    columns = [[getattr(change, name) for change in batch] for name in ("id", "position", "nonce")]
    prepared(_NUMBER, columns)
    numbered.send(None, changes=batch)


CHANGES = TransactionalQueue(
    "changes",
    Change.objects.filter(position=None, held=False).order_by("id").all,
    _number,
    partial(take_turn, "changes"),
)
