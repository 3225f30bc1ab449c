"""Rebuilds that staff ask for or that a stale projection needs, each run by one worker."""

import logging
import os
import subprocess
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Now

from config.commands import ROLLBOOK
from config.sql import lock
from games.models import Recomputation
from games.projections import catalog

logger = logging.getLogger(__name__)

HEARTBEAT = timedelta(seconds=5)
GIVEN_UP_AFTER = 6 * HEARTBEAT  # of silence, and then another worker starts it again
RETRY_AFTER = timedelta(minutes=1)
REPORT_LINES = 20


def request(staff_id: UUID | None) -> Recomputation:
    with transaction.atomic():
        lock("recomputations")
        alike = Recomputation.objects.filter(finished_at=None, requested_by__isnull=not staff_id)
        return alike.first() or Recomputation.objects.create(requested_by=staff_id)


def due() -> QuerySet[Recomputation]:
    unattended = Q(heartbeat_at=None) | Q(heartbeat_at__lt=Now() - GIVEN_UP_AFTER)
    return Recomputation.objects.filter(unattended, finished_at=None)


def run_due() -> None:
    """Rebuild in a process of its own, which takes neither this one's GIL nor its memory."""
    just_failed = Recomputation.objects.filter(failed=True, finished_at__gt=Now() - RETRY_AFTER)
    if catalog.stale().exists() and not just_failed.exists():
        request(None)
    run = due().first()
    if run is None or not due().filter(id=run.id).update(heartbeat_at=Now()):
        return
    claimed = Recomputation.objects.filter(id=run.id)
    with subprocess.Popen(
        [*ROLLBOOK, "rebuild", "--no-progress", *([] if run.requested_by else ["--stale"])],
        env=os.environ | {"DATABASE_URL": settings.DATABASE_DIRECT_URL},  # for temporary tables
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as rebuild:
        while (output := _wait_for(rebuild)) is None:
            claimed.update(heartbeat_at=Now())
    if rebuild.returncode >= 0:  # one that was killed is started again
        report = "\n".join(output.splitlines()[-REPORT_LINES:])
        if rebuild.returncode:
            logger.error("A recomputation failed", extra={"fields": {"report": report}})
        claimed.update(finished_at=Now(), failed=rebuild.returncode > 0, report=report)


def _wait_for(process: subprocess.Popen[str]) -> str | None:
    try:
        return process.communicate(timeout=HEARTBEAT.total_seconds())[0]
    except subprocess.TimeoutExpired:
        return None
