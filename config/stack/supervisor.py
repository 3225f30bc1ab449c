"""Keeping a few child processes alive."""

import logging
import signal
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NoReturn

from config.errors import StartupError
from config.stack.processes import Process, stop

logger = logging.getLogger(__name__)

RESTART_SECONDS = 2  # the least time between two starts of one child


@dataclass
class Child:
    name: str
    start: Callable[[], Process]
    stop_signal: signal.Signals
    process: Process
    started_at: float


class Supervisor:
    def __init__(self) -> None:
        self._children: list[Child] = []

    def add(
        self, name: str, start: Callable[[], Process], stop_signal: signal.Signals = signal.SIGTERM
    ) -> None:
        self._children.append(Child(name, start, stop_signal, start(), time.monotonic()))

    def require_all_alive(self) -> None:
        for child in self._children:
            if child.process.poll() is not None:
                raise StartupError(f"The {child.name} process stopped while starting; see above.")

    def watch(self) -> NoReturn:
        while True:
            for child in self._children:
                rested = time.monotonic() - child.started_at > RESTART_SECONDS
                if child.process.poll() is not None and rested:
                    self._restart(child)
            time.sleep(0.2)

    def stop(self) -> None:
        """Stop the children, the last to start first."""
        for child in reversed(self._children):
            stop(child.process, child.stop_signal)

    def _restart(self, child: Child) -> None:
        logger.warning("%s ended with status %s; restarting", child.name, child.process.returncode)
        stop(child.process)  # its own children may have outlived it
        child.started_at = time.monotonic()
        try:
            child.process = child.start()
        except StartupError as error:
            logger.error("%s", error)
