"""The loop that every live stream runs: read what is new, send it, and wait for a change."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from config.live import hub, sse
from config.sql import OUTAGES


class Update(NamedTuple):
    """The result of one read. With `more` the next read follows at once."""

    messages: bytes = b""
    more: bool = False
    is_last: bool = False


class LiveFeed(ABC):
    """The body of one client's stream, to be given to a `StreamingHttpResponse`.

    Its methods run on the event loop, so they may query the database only through `Watch.read`.
    """

    heartbeat: bool

    @abstractmethod
    def channel(self) -> str:
        """Return the Postgres channel whose notifications wake this stream."""

    @abstractmethod
    async def read(self, watch: hub.Watch) -> Update:
        """Read what has happened since the last read."""

    def opening(self) -> bytes:
        """Return the first bytes of the stream."""
        return sse.RECONNECT + (sse.sign_of_life(self.heartbeat) if self.heartbeat else b"")

    def while_open(self) -> AbstractContextManager[object]:
        """Return a context manager that is held for as long as the stream is open."""
        return nullcontext()

    def close(self) -> None:  # noqa: B027
        """Do nothing. Django calls this, but a feed holds resources only during iteration."""

    async def __aiter__(self) -> AsyncIterator[bytes]:
        yield self.opening()
        with hub.watching(self.channel()) as watch, self.while_open():
            while True:
                # Take this before reading, so that a change during the read is not missed.
                changed = watch.changed
                try:
                    update = await self.read(watch)
                except OUTAGES:
                    await asyncio.sleep(sse.OUTAGE_RETRY_SECONDS)
                    yield sse.sign_of_life(self.heartbeat)
                    continue
                if update.messages:
                    yield update.messages
                if update.is_last:
                    return
                while not update.more and not await sse.within_keep_alive(changed):
                    yield sse.sign_of_life(self.heartbeat)
