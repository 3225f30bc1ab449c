"""The shape of every Celery task: a sweep over whatever is due."""

import functools
import logging
import threading
from collections.abc import Callable

from celery import Task, shared_task

from config.sql import OUTAGES

logger = logging.getLogger(__name__)


def sweep(function: Callable[[], None]) -> "Task[[], None]":
    """Make a task that steps aside while this worker is still busy with its last run.

    Beat sends each sweep again and again, so a slow one would soon hold every thread.
    """
    running = threading.Lock()

    @functools.wraps(function)
    def run() -> None:
        if not running.acquire(blocking=False):
            return
        try:
            function()
        except OUTAGES as error:
            logger.warning("%s must wait: %s", function.__name__, str(error).partition("\n")[0])
        finally:
            running.release()

    return shared_task(run)
