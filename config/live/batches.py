"""Send a busy web process's notifications in batches, after the commits that they announce.

A transaction that notifies holds a lock on all notifications until its commit is on disk. Such
commits therefore go one at a time, where others share one write to the disk. A batch stores
nothing, so it holds that lock only briefly.

A batch is lost if its process dies or the database is down. Whoever uses this module must also
check now and then for streams that have fallen behind.
"""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from functools import partial
from math import inf

from django.db import Error, connection

from config.live import hub
from config.sql import notify

logger = logging.getLogger(__name__)

BUSY_SECONDS = 0.005  # A process is busy if its writes are closer together than this.
GATHER_SECONDS = 0.02


class Batches:
    def __init__(self) -> None:
        self._last_write = -inf
        self._wake_sender: Callable[[], object] | None = None
        self._lock = threading.Lock()
        self._channels: set[str] = set()

    def takes_next_write(self) -> bool:
        """Call this before a write. If it returns True, call `add` afterwards and do not notify.

        A write in a transaction always notifies for itself, since its commit comes later.
        """
        previous, self._last_write = self._last_write, time.monotonic()
        is_busy = self._last_write - previous < BUSY_SECONDS
        return is_busy and self._wake_sender is not None and not connection.in_atomic_block

    def add(self, channel: str) -> None:
        """Put a channel in the next batch. Any thread may call this."""
        with self._lock:
            if self._wake_sender and not self._channels:
                self._wake_sender()
            self._channels.add(channel)

    async def send(self) -> None:
        """Send batches until cancelled. Only web processes run this, so only they batch."""
        begun = asyncio.Event()
        self._wake_sender = partial(asyncio.get_running_loop().call_soon_threadsafe, begun.set)
        try:
            while await begun.wait():
                await asyncio.sleep(GATHER_SECONDS)
                with self._lock:
                    begun.clear()
                    channels, self._channels = self._channels, set()
                try:
                    await hub.in_thread(partial(notify, channels))
                except Error as error:
                    logger.warning("Live streams are late: %s", str(error).partition("\n")[0])
        finally:
            self._wake_sender = None


batches = Batches()
