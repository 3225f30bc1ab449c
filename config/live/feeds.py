"""The loop that every live stream runs: read what is new, send it, and wait for a change."""

import asyncio
import math
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, ExitStack, nullcontext
from typing import NamedTuple, Self

from config.live import hub, sse
from config.sql import OUTAGES


class Update(NamedTuple):
    """The result of one read. With `more` the next read follows at once."""

    messages: bytes = b""
    more: bool = False
    is_last: bool = False
    linger_seconds: float = 0  # How long the attached feeds go on after the last read.


class LiveFeed(ABC):
    """The body of one client's stream, to be given to a `StreamingHttpResponse`.

    Its methods run on the event loop, so they may query the database only through `Watch.read`.
    """

    heartbeat: bool
    _attached: tuple["LiveFeed", ...] = ()
    _held: tuple[AbstractContextManager[object], ...] = ()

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

    def attach(self, *feeds: "LiveFeed") -> Self:
        """Send these feeds' messages on this stream too, for as long as it is open.

        Each is woken by its own channel. Its messages must be named, and must have no `id`, so
        that a client still resumes from this feed's last one.
        """
        self._attached = (*self._attached, *feeds)
        return self

    def holding(self, context: AbstractContextManager[object]) -> Self:
        """Hold one more context manager for as long as the stream is open."""
        self._held = (*self._held, context)
        return self

    async def __aiter__(self) -> AsyncIterator[bytes]:
        yield self.opening()
        with ExitStack() as stack:
            watches = [
                (feed, stack.enter_context(hub.watching(feed.channel())))
                for feed in (self, *self._attached)
            ]
            for context in (self.while_open(), *self._held):
                stack.enter_context(context)
            # By channel, the event that is set once its feed's last read is out of date.
            changes: dict[hub.Watch, asyncio.Event] = {}
            closes_at = math.inf
            while watches and time.monotonic() < closes_at:
                due = [(f, w) for f, w in watches if w not in changes or changes[w].is_set()]
                if not due and not await sse.within_keep_alive(*changes.values()):
                    yield sse.sign_of_life(self.heartbeat)
                for feed, watch in due:
                    # Take this before reading, so that a change during the read is not missed.
                    changed = watch.changed
                    changes.pop(watch, None)
                    try:
                        update = await feed.read(watch)
                    except OUTAGES:
                        await asyncio.sleep(sse.OUTAGE_RETRY_SECONDS)
                        yield sse.sign_of_life(self.heartbeat)
                        continue
                    if update.messages:
                        yield update.messages
                    if update.is_last:
                        if update.linger_seconds <= 0:
                            return
                        watches.remove((feed, watch))
                        closes_at = time.monotonic() + update.linger_seconds
                    elif not update.more:
                        changes[watch] = changed
