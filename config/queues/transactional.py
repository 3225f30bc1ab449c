"""The queue for work whose whole effect is in Postgres."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

from django.db import connection, transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Now
from django.utils import timezone

from config.queues.base import POSTPONED, POSTPONED_FOR, Queue
from config.sql import OUTAGES, is_lock_timeout, set_lock_timeout

logger = logging.getLogger(__name__)

RETRIES = [timedelta(seconds=10 * 3**n) for n in range(9)]  # about a day in all
LOCK_TIMEOUT = "100ms"  # how long a handler may wait for a row, before its work is postponed

Item = TypeVar("Item")

TRANSACTIONAL_QUEUES: dict[str, "TransactionalQueue"] = {}


class Skipped(list[Any]):
    """The rows that a handler could not do yet. It returns this to have them postponed."""


@dataclass(frozen=True)
class TransactionalQueue(Queue):
    """Handles `Queued` rows in batches, each row exactly once.

    `handle` does the work and takes the rows out of the queue, in one transaction. It must have no
    effect outside Postgres, because a batch that fails is rolled back and tried again in parts.
    `lock` is taken first, where workers must not handle batches at the same time.
    """

    handle: Callable[[Sequence[Any]], object]
    lock: Callable[[], None] = lambda: None

    def __post_init__(self) -> None:
        super().__post_init__()
        TRANSACTIONAL_QUEUES[self.name] = self

    def waiting(self) -> QuerySet[Any]:
        return self.queue().filter(Q(error="") | Q(retry_at__lte=Now()))

    def try_again(self, rows: QuerySet[Any]) -> int:
        return rows.update(error="", failures=0)

    def drain(self, batch: int) -> None:
        """Handle every row that is waiting, so many in each transaction."""
        # Leave out rows that this call postpones, or enough of them would keep it going for ever.
        waiting = self.waiting().filter(Q(error="") | Q(retry_at__lte=timezone.now()))
        if waiting.exists():
            while self.take(waiting, batch) == batch:
                pass

    @transaction.atomic(savepoint=False)
    def take(self, waiting: QuerySet[Any], batch: int) -> int:
        """Handle up to `batch` rows that no other worker has, and return how many there were."""
        self.lock()
        rows = list(waiting.select_for_update(skip_locked=True)[:batch])
        if not rows:
            return 0
        set_lock_timeout(LOCK_TIMEOUT)
        skipped = []
        for row, error in list(isolate_failures(self.handle, rows)):
            if error is None or is_lock_timeout(error):
                skipped.append(row)
            else:
                self._set_aside(row, error)
        if skipped:
            self._postpone(skipped)
        return len(rows)

    def _postpone(self, rows: list[Any]) -> None:
        if newly := sum(row.error != POSTPONED for row in rows):
            logger.warning("The queue %r postponed rows that must wait: %d", self.name, newly)
        postponed = self.queue().filter(pk__in=[row.pk for row in rows])
        postponed.update(error=POSTPONED, retry_at=Now() + POSTPONED_FOR)

    def _set_aside(self, row: Any, error: Exception) -> None:
        logger.error("The queue %r set aside %s", self.name, row, exc_info=error)
        retry_at = Now() + RETRIES[row.failures] if row.failures < len(RETRIES) else None
        self.queue().filter(pk=row.pk).update(
            error=repr(error)[:500], failures=row.failures + 1, retry_at=retry_at
        )


def isolate_failures(
    work: Callable[[Sequence[Item]], object], batch: Sequence[Item]
) -> Iterator[tuple[Item, Exception | None]]:
    """Do as much of a batch as possible, in order, by halving it around the items that fail.

    Yields each item that was not done, with its error, or with None if `work` skipped it.
    """
    try:
        with transaction.atomic():
            result = work(batch)
            _check_constraints()
    except Exception as error:
        if isinstance(error, OUTAGES) and not is_lock_timeout(error):
            raise
        if len(batch) == 1:
            yield batch[0], error
            return
    else:
        if isinstance(result, Skipped):
            yield from ((item, None) for item in result)
        return
    half = len(batch) // 2
    yield from isolate_failures(work, batch[:half])
    yield from isolate_failures(work, batch[half:])


def _check_constraints() -> None:
    """Check foreign keys now. At the commit, one bad or locked key would fail the whole batch."""
    with connection.cursor() as cursor:
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED")
