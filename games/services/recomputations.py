"""Rebuilds that staff ask for, each run by one worker."""

import os
import subprocess
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from config.sql import lock
from config.stack.services import ROLLBOOK
from games.models import Recomputation

HEARTBEAT = timedelta(seconds=5)
GIVEN_UP_AFTER = 6 * HEARTBEAT  # of silence, and then another worker starts it again
REPORT_LINES = 20


def request(staff_id: UUID) -> Recomputation:
    with transaction.atomic():
        lock("recomputations")
        unfinished = Recomputation.objects.filter(finished_at=None).first()
        return unfinished or Recomputation.objects.create(requested_by=staff_id)


def due() -> QuerySet[Recomputation]:
    unattended = Q(heartbeat_at=None) | Q(heartbeat_at__lt=timezone.now() - GIVEN_UP_AFTER)
    return Recomputation.objects.filter(unattended, finished_at=None)


def run_due() -> None:
    """Rebuild in a process of its own, which takes neither this one's GIL nor its memory."""
    run = due().first()
    if run is None or not due().filter(id=run.id).update(heartbeat_at=timezone.now()):
        return
    claimed = Recomputation.objects.filter(id=run.id)
    with subprocess.Popen(
        [*ROLLBOOK, "rebuild", "--no-progress"],
        env=os.environ | {"DATABASE_URL": settings.DATABASE_DIRECT_URL},  # for temporary tables
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as rebuild:
        while (output := _wait_for(rebuild)) is None:
            claimed.update(heartbeat_at=timezone.now())
    if rebuild.returncode >= 0:  # one that was killed is started again
        report = "\n".join(output.splitlines()[-REPORT_LINES:])
        claimed.update(finished_at=timezone.now(), failed=rebuild.returncode > 0, report=report)


def _wait_for(process: subprocess.Popen[str]) -> str | None:
    try:
        return process.communicate(timeout=HEARTBEAT.total_seconds())[0]
    except subprocess.TimeoutExpired:
        return None
