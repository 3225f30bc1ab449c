"""Restart child processes when they die."""

import logging
import signal
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NoReturn, Self

from config.errors import StartupError
from config.stack.processes import Process, stop

logger = logging.getLogger(__name__)

RESTART_SECONDS = 2  # The least time between two starts of one child.


@dataclass
class Child:
    name: str
    start: Callable[[], Process]
    process: Process | None = None  # This is None between its death and its restart.
    started_at: float = 0

    def launch(self) -> None:
        self.started_at = time.monotonic()
        self.process = self.start()

    def revive(self) -> None:
        if self.process and self.process.poll() is not None:
            logger.warning("%s ended with status %s", self.name, self.process.returncode)
            stop([self.process])  # Its own children may have outlived it.
            self.process = None
        if not self.process and time.monotonic() - self.started_at > RESTART_SECONDS:
            try:
                self.launch()
            except (StartupError, OSError) as error:
                logger.error("%s could not be restarted: %s", self.name, error)


class Supervisor:
    """A group of children, all of which are stopped at once at the end of its `with` block."""

    def __init__(self, stop_signal: signal.Signals = signal.SIGTERM) -> None:
        self.children: list[Child] = []
        self._stop_signal = stop_signal

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        stop([child.process for child in self.children if child.process], self._stop_signal)

    def add(self, name: str, start: Callable[[], Process]) -> None:
        self.children.append(Child(name, start))
        self.children[-1].launch()

    def require_all_alive(self) -> None:
        for child in self.children:
            if child.process and child.process.poll() is not None:
                raise StartupError(f"The {child.name} process stopped while starting.")


def watch(*supervisors: Supervisor, chores: Sequence[Callable[[], None]] = ()) -> NoReturn:
    while True:
        for chore in chores:
            chore()
        for supervisor in supervisors:
            for child in supervisor.children:
                child.revive()
        time.sleep(0.2)


def interrupt_on_signals() -> None:
    """Raise KeyboardInterrupt, once, on any signal that asks this process to stop."""
    numbers = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup ignores it, so leave it so.
        numbers.append(signal.SIGHUP)

    def interrupt(*_: object) -> None:
        for number in numbers:  # A second Ctrl-C must not interrupt the shutdown.
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    for number in numbers:
        signal.signal(number, interrupt)
