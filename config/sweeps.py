"""Declare sweeps: periodic Celery tasks that process whichever rows are due."""

import functools
import logging
import threading
from collections.abc import Callable
from typing import Any

from celery import Task, shared_task
from django.db.models import QuerySet

from config.celery import SWEEP_SECONDS
from config.sql import OUTAGES

logger = logging.getLogger(__name__)

Due = Callable[[], QuerySet[Any]]

# Each sweep's queue, and the querysets that show whether it has work.
SWEEPS: dict[str, tuple[str, tuple[Due, ...]]] = {}


def every(
    seconds: float, *, when: tuple[Due, ...] | Due = (), queue: str = "sweeps"
) -> Callable[[Callable[[], None]], "Task[[], None]"]:
    """Declare a sweep, in an app's `tasks.py`. Beat sends it at most once in `seconds`.

    With `when`, it is sent only while one of those querysets has a row. Beat builds their SQL once
    and runs it four times a second. So each needs an index, and must use `Now()` for the current
    time.
    """

    def declare(function: Callable[[], None]) -> "Task[[], None]":
        name = f"{function.__module__}.{function.__name__}"
        SWEEP_SECONDS[name] = seconds
        SWEEPS[name] = queue, when if isinstance(when, tuple) else (when,)
        return sweep(function)

    return declare


def sweep(function: Callable[[], None]) -> "Task[[], None]":
    """Make a task that returns at once if its previous run in this worker has not finished.

    Beat keeps sending each sweep, so a slow one would otherwise soon occupy every thread.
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
