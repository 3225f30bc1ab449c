"""A transactional queue that needs no table of its own."""

from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.functions import Now

from config.models import Job
from config.queues.transactional import Skipped, TransactionalQueue

# Does some jobs. It may return those that it had to skip, to have them postponed.
Handler = Callable[[Sequence[Job]], Collection[Job] | None]


class JobQueue(TransactionalQueue):
    """Gives `Job` rows to a handler, oldest first, and deletes those that it did not skip.

    Add a job in the transaction of its cause, so that neither is stored without the other. Drain
    the queue from a sweep in the app's `tasks.py`.
    """

    def __init__(
        self, name: str, handler: Handler, lock: Callable[[], None] = lambda: None
    ) -> None:
        def handle(jobs: Sequence[Job]) -> Skipped:
            skipped = set(handler(jobs) or ())
            Job.objects.filter(id__in=[job.pk for job in jobs if job not in skipped]).delete()
            return Skipped(skipped)

        rows = Job.objects.filter(queue=name).order_by("run_at", "id")
        super().__init__(name, rows.all, handle, lock)

    def waiting(self) -> QuerySet[Job]:
        return super().waiting().filter(run_at__lte=Now())

    def add(self, subject_id: UUID, *, run_at: datetime | None = None, **data: Any) -> None:
        """Queue one job about a game, an account or the like. `data` holds ids, never names."""
        job = Job(subject_id=subject_id, data=data)
        job.run_at = run_at or job.run_at
        self.add_all([job])

    def add_all(self, jobs: Iterable[Job]) -> list[Job]:
        """Queue any number of unsaved jobs in one statement."""
        jobs = list(jobs)
        for job in jobs:
            job.queue = self.name
        return Job.objects.bulk_create(jobs)
