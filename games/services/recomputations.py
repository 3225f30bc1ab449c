"""Run the rebuilds that staff ask for, or that a stale projection needs."""

import logging
import os
import subprocess
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models.functions import Now

from config.commands import ROLLBOOK
from config.queues.leased import LeasedQueue
from config.sql import lock
from games.models import Recomputation
from games.projections import catalog

logger = logging.getLogger(__name__)

HEARTBEAT = timedelta(seconds=5)  # how often a worker renews its lease
GIVEN_UP_AFTER = 6 * HEARTBEAT
RETRY_AFTER = timedelta(minutes=1)  # before stale projections are tried again after a failure
REPORT_LINES = 20
KEPT_FOR = timedelta(days=30)  # after it has finished
DELETED_AT_ONCE = 1000

RECOMPUTATIONS = LeasedQueue(
    "recomputations", Recomputation.objects.filter(finished_at=None).all, lease=GIVEN_UP_AFTER
)


def request(staff_id: UUID | None) -> Recomputation:
    """Queue a rebuild, or return the unfinished one of the same kind."""
    with transaction.atomic():
        lock("recomputations")
        alike = Recomputation.objects.filter(finished_at=None, requested_by__isnull=not staff_id)
        return alike.first() or Recomputation.objects.create(requested_by=staff_id)


def run_due() -> None:
    just_failed = Recomputation.objects.filter(failed=True, finished_at__gt=Now() - RETRY_AFTER)
    if catalog.stale().exists() and not just_failed.exists():
        request(None)
    for run in RECOMPUTATIONS.take(1):
        _rebuild(run)


def clear_old() -> None:
    old = Recomputation.objects.filter(finished_at__lt=Now() - KEPT_FOR)
    Recomputation.objects.filter(id__in=old[:DELETED_AT_ONCE]).delete()


def _rebuild(run: Recomputation) -> None:
    """Rebuild in a process of its own, which takes neither the worker's GIL nor its memory."""
    with subprocess.Popen(
        [*ROLLBOOK, "rebuild", "--no-progress", *([] if run.requested_by else ["--stale"])],
        env=os.environ | {"DATABASE_URL": settings.DATABASE_DIRECT_URL},  # for temporary tables
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as rebuild:
        while (output := _wait_for(rebuild)) is None:
            RECOMPUTATIONS.renew([run])
    if rebuild.returncode >= 0:  # if it was killed, the lease runs out and it starts again
        report = "\n".join(output.splitlines()[-REPORT_LINES:])
        if rebuild.returncode:
            logger.error("A recomputation failed", extra={"fields": {"report": report}})
        outcome = {"failed": rebuild.returncode > 0, "report": report}
        Recomputation.objects.filter(id=run.id).update(finished_at=Now(), **outcome)


def _wait_for(process: subprocess.Popen[str]) -> str | None:
    try:
        return process.communicate(timeout=HEARTBEAT.total_seconds())[0]
    except subprocess.TimeoutExpired:
        return None
