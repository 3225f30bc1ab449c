"""Beat's scheduler. Its schedule is in memory, where no crash can spoil it."""

import logging
from contextlib import suppress
from typing import Any

from celery import beat
from kombu import Producer

logger = logging.getLogger(__name__)


class Scheduler(beat.Scheduler):
    """Drops what the broker will not take: the same sweep is due again in a moment.

    Celery's own logs two tracebacks for each such message, and backs off for up to half a minute.
    """

    producer: Any = None  # Celery's would wait for the broker
    _failing = False

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        try:
            if self.producer is None:
                self.producer = Producer(self.connection.ensure_connection(max_retries=0))
            self.app.send_task(entry.task, producer=self.producer, **entry.options)
        except Exception as error:  # each transport has errors of its own
            if not self._failing:
                logger.warning("The broker is out of reach: %s", str(error).partition("\n")[0])
            self._failing = True
            self._hang_up()
        else:
            self._failing = False

    def _hang_up(self) -> None:
        with suppress(Exception):
            self.connection.release()
        self.producer = None
        del self.connection
