"""The scheduler for Celery beat. Its schedule is in memory, so a crash cannot corrupt it."""

import logging
import subprocess
import time
from contextlib import suppress
from typing import Any

import msgspec
import psycopg
from celery import beat
from kombu import Producer

from config.celery import SWEEP_SECONDS, env
from config.commands import PYTHON
from config.postgres.bounded import Connection, with_tcp_limits

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.25


class Scheduler(beat.Scheduler):
    """A scheduler that sends only the sweeps that have work, so that an idle site writes nothing.

    If the broker refuses a message, it is dropped, because the sweep will be due again in a moment.
    Celery's own scheduler would log two tracebacks for each, and back off for up to half a minute.
    """

    producer: Any = None  # Replaces Celery's property, which would block until the broker is up.
    _database: Connection | None = None
    _failing: frozenset[str] = frozenset()

    def setup_schedule(self) -> None:
        # Read the schedule in a subprocess, so that beat loads neither Django nor the solver.
        declared = msgspec.json.decode(subprocess.check_output([*PYTHON, "-m", "config.schedule"]))
        for name, (seconds, queue, _) in declared.items():
            SWEEP_SECONDS[name], options = seconds, {"expires": max(seconds, 5), "queue": queue}
            self.add(name=name, task=name, schedule=seconds, options=options)
        self._sent_at = dict.fromkeys(declared, 0.0)
        self._question = f"SELECT {', '.join(test for _, _, test in declared.values())}"

    def tick(self, *_: Any, **__: Any) -> float:
        now = time.monotonic()
        for name, has_work in zip(self._sent_at, self._ask(), strict=False):
            if has_work and now - self._sent_at[name] >= SWEEP_SECONDS[name]:
                self._sent_at[name] = now
                self.apply_entry(self.schedule[name])
        return TICK_SECONDS

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        try:
            if self.producer is None:
                self.producer = Producer(self.connection.ensure_connection(max_retries=0))
            self.app.send_task(entry.task, producer=self.producer, **entry.options)
        except Exception as error:  # Each transport raises its own exception types.
            self._say_once("broker", error)
            self._hang_up()
        else:
            self._failing -= {"broker"}

    def _ask(self) -> tuple[bool, ...]:
        try:
            if self._database is None or self._database.closed:
                url = with_tcp_limits(env.direct_url)
                self._database = Connection.connect(url, autocommit=True)
            [answers] = self._database.execute(self._question, prepare=True)
        except psycopg.Error as error:
            self._say_once("database", error)
            return ()
        self._failing -= {"database"}
        return tuple(answers)

    def _say_once(self, what: str, error: Exception) -> None:
        if what not in self._failing:
            logger.warning("The %s is out of reach: %s", what, str(error).partition("\n")[0])
        self._failing |= {what}

    def _hang_up(self) -> None:
        with suppress(Exception):
            self.connection.release()
        self.producer = None
        del self.connection
