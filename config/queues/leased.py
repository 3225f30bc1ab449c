"""The queue for work that calls out, and so cannot be part of a transaction."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Now
from django.utils import timezone

from config.queues.base import POSTPONED, POSTPONED_FOR, Queue
from config.sql import unless_locked


@dataclass(frozen=True)
class LeasedQueue(Queue):
    """Lends `Leased` rows to one worker at a time, so each row's work is done at least once.

    The worker holds no lock while it works. When it has finished it calls `remove` or `fail`. If it
    dies instead, the lease runs out and another worker takes the row.
    """

    lease: timedelta

    def waiting(self) -> QuerySet[Any]:
        return self.queue().filter(next_try_at__lte=Now())

    def try_again(self, rows: QuerySet[Any]) -> int:
        return rows.update(next_try_at=Now(), error="", failures=0)

    @transaction.atomic
    def take(
        self,
        limit: int,
        among: QuerySet[Any] | None = None,
        has_room: Callable[[Any], bool] = lambda row: True,
    ) -> list[Any]:
        """Lease up to `limit` rows that are due, the longest due first."""
        rows = self.queue() if among is None else among
        due = rows.filter(next_try_at__lte=timezone.now()).order_by("next_try_at")
        taken = [row for row in due.select_for_update(skip_locked=True)[:limit] if has_room(row)]
        self.renew(taken)
        return taken

    def renew(self, rows: Collection[Any]) -> None:
        """Start the lease again. Work that can outlast one calls this as it goes."""
        self._update(rows, next_try_at=timezone.now() + self.lease)

    def postpone(self, row: Any) -> None:
        """Give the row back for a moment, without counting a failure."""
        self._update([row], error=POSTPONED, next_try_at=timezone.now() + POSTPONED_FOR)

    def fail(self, row: Any, error: str, retry_in: timedelta | None) -> None:
        """Set the row aside. With no `retry_in`, it stays there until staff have it tried again."""
        next_try_at = None if retry_in is None else timezone.now() + retry_in
        self._update([row], error=error, failures=row.failures + 1, next_try_at=next_try_at)

    @transaction.atomic
    def remove(self, rows: Collection[Any]) -> None:
        """Delete rows whose work is done. One that is locked is left for its lease to run out."""
        self._unlocked(rows).delete()

    @transaction.atomic(savepoint=False)
    def _update(self, rows: Collection[Any], **fields: Any) -> None:
        self._unlocked(rows).update(**fields)

    def _unlocked(self, rows: Collection[Any]) -> QuerySet[Any]:
        return unless_locked(self.queue().filter(pk__in=[row.pk for row in rows]))
