"""Track which channels this process's streams follow. Use it only from the event loop."""

import asyncio
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from config.sql import drop_dead_connection

Result = TypeVar("Result")

_readers = ThreadPoolExecutor(2, "stream")
_watches: dict[str, "Watch"] = {}
_waiting_for_one: list[asyncio.Future[None]] = []


class Watch:
    """The state that all the streams of one channel share."""

    def __init__(self) -> None:
        self.streams = 0
        self.changed = asyncio.Event()
        self._reads: dict[Hashable, asyncio.Future[Any]] = {}

    def wake(self) -> None:
        self.changed.set()
        # Reads in progress may have missed this change, so later callers must not share them.
        self.changed, self._reads = asyncio.Event(), {}

    async def read(self, key: Hashable, query: Callable[[], Result]) -> Result:
        """Run a query in a thread. Concurrent callers with the same `key` share one run."""
        reads = self._reads
        if key not in reads:
            reads[key] = asyncio.get_running_loop().run_in_executor(_readers, query)
            reads[key].add_done_callback(lambda _: reads.pop(key))
        result: Result = await asyncio.shield(reads[key])
        return result


async def in_thread(query: Callable[[], Result]) -> Result:
    """Run a query on the streams' threads, so that it needs no connection of its own."""

    def connected() -> Result:
        drop_dead_connection()
        return query()

    return await asyncio.get_running_loop().run_in_executor(_readers, connected)


@contextmanager
def watching(channel: str) -> Iterator[Watch]:
    watch = _watches.setdefault(channel, Watch())
    watch.streams += 1
    while _waiting_for_one:
        if not (waiting := _waiting_for_one.pop()).done():
            waiting.set_result(None)
    try:
        yield watch
    finally:
        watch.streams -= 1
        if not watch.streams:
            del _watches[channel]


def wake(channel: str) -> None:
    if watch := _watches.get(channel):
        watch.wake()


def watched() -> set[str]:
    return set(_watches)


async def first_watch() -> None:
    """Wait until at least one channel is being watched."""
    if not _watches:
        _waiting_for_one[:] = [asyncio.get_running_loop().create_future()]
        await _waiting_for_one[0]
