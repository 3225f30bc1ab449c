"""Threads that the event loop hands blocking work to."""

import asyncio
import os
import queue
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import Any, TypeVar

Result = TypeVar("Result")


Done = Callable[[Any, Exception | None], None]  # takes a result, or else an error


class Threads:
    """A minimal thread pool. `run_in_executor` adds a future and locks that slow moves by 6%."""

    def __init__(self, count: int, name: str) -> None:
        self._calls: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self.all = [Thread(target=self._work, name=name, daemon=True) for _ in range(count)]
        for thread in self.all:
            thread.start()

    def submit(self, function: Callable[..., None], *arguments: object) -> None:
        """Call a function on one of the threads. It must not raise."""
        self._calls.put(partial(function, *arguments))

    def start(self, job: Callable[[], Any], done: Done) -> None:
        """Run the job on one of the threads, and then call `done` on the event loop."""
        self.submit(_do, job, asyncio.get_running_loop(), done)

    def run(self, job: Callable[[], Result]) -> asyncio.Future[Result]:
        """Return a future for the job's result. The job runs even if the future is cancelled."""
        future = asyncio.get_running_loop().create_future()
        self.start(job, partial(settle, future))
        return future

    def _work(self) -> None:
        while True:
            self._calls.get()()


def keep_to_one_core(threads: list[Thread]) -> None:
    """Pin these threads to the core that the supervisor chose for this process, if any.

    Passing the GIL between threads on different cores slows moves by 15%.
    """
    if core := os.environ.get("WEB_PROCESS_CORE"):
        for thread in threads:
            with suppress(OSError):  # the core has since been taken from us
                os.sched_setaffinity(thread.native_id or 0, {int(core)})


def settle(future: asyncio.Future[Any], result: object, error: Exception | None) -> None:
    """Give a future its result or its error, unless it was cancelled."""
    if future.done():
        return
    if error:
        future.set_exception(error)
    else:
        future.set_result(result)


def _do(job: Callable[[], Any], loop: asyncio.AbstractEventLoop, done: Done) -> None:
    try:
        loop.call_soon_threadsafe(done, job(), None)
    except Exception as error:
        loop.call_soon_threadsafe(done, None, error)
