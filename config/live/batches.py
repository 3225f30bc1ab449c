"""Send a busy web process's notifications in batches, after the commits that they announce.

A transaction that notifies holds a lock on all notifications until its commit is on disk. Such
commits therefore go one at a time, whereas other commits share one write to the disk. A batch
stores nothing, so it holds that lock only briefly.

A batch is lost if its process stops or the database is down. Whoever uses this module must also
check now and then for streams that have fallen behind.
"""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import inf

from django.db import Error

from config.failures import FailureLog
from config.live import hub
from config.postgres import routing
from config.sql import notify

BUSY_SECONDS = 0.005  # A process is busy if its writes overlap, or start closer together than this.
GATHER_SECONDS = 0.02


class Batches:
    def __init__(self) -> None:
        self._lock = threading.Lock()  # guards all of the following
        self._writes_in_progress = 0
        self._last_start = -inf
        self._channels: set[str] = set()
        self._wake_sender: Callable[[], object] | None = None

    @contextmanager
    def writing(self, channel: str) -> Iterator[bool]:
        """Wrap a write to be announced on this channel, and yield whether it must notify itself.

        A write in a transaction always must, since its commit comes after this block.
        """
        with self._lock:
            previous, self._last_start = self._last_start, time.monotonic()
            is_busy = self._writes_in_progress or self._last_start - previous < BUSY_SECONDS
            is_batched = is_busy and self._wake_sender and not routing.current().in_atomic_block
            self._writes_in_progress += 1
        try:
            yield not is_batched
        finally:  # A write that timed out may have been committed, and a spare wake-up is harmless.
            with self._lock:
                self._writes_in_progress -= 1
                if is_batched and self._wake_sender:
                    if not self._channels:
                        self._wake_sender()
                    self._channels.add(channel)

    async def send(self) -> None:
        """Send batches until cancelled. Only web processes run this, so only they batch."""
        begun, log = asyncio.Event(), FailureLog("A batch of notifications")
        self._wake_sender = partial(asyncio.get_running_loop().call_soon_threadsafe, begun.set)
        try:
            while await begun.wait():
                await asyncio.sleep(GATHER_SECONDS)
                with self._lock:
                    begun.clear()
                    channels, self._channels = self._channels, set()
                try:
                    await hub.in_thread(partial(notify, channels))
                    log.succeeded()
                except Error as error:
                    log.failed(error)
        finally:
            with self._lock:
                self._wake_sender, self._channels = None, set()


batches = Batches()
