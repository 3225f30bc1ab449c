"""Share a few threads fairly between callers.

A lane is a thread pool with a queue for each client. The event loop adds jobs, and each thread
takes the next one as soon as it has finished the last. Going back to the loop in between would put
the thread to sleep for every request, which is a large part of what a move costs.
"""

import asyncio
import sys
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from typing import Any, NamedTuple, TypeVar

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy

from config.api.problems import Problem
from config.server.threads import Threads, settle

Result = TypeVar("Result")

MAX_WAITING = 64  # requests of one client in one lane
RECHECK_SECONDS = 0.05


class Client(NamedTuple):
    """One caller. Anyone can make up a token, so addresses take turns first, then their tokens."""

    address: str
    authorization: str = ""
    is_key: bool = False  # A key has an `address` of its own, wherever it calls from.


@dataclass(slots=True)
class _Job:
    client: Client
    work: Callable[[], Any]
    outcome: asyncio.Future[Any]
    expires: float
    is_gone: Callable[[], bool]


class Lane:
    """A thread pool in which clients take turns, and none has more than half of the threads.

    A job is refused if it waits longer than `patience` seconds, or if its client already has `line`
    jobs waiting. Call its public methods from the event loop only.
    """

    def __init__(self, name: str, threads: int, patience: float, line: int = MAX_WAITING) -> None:
        self._threads, self._threads_per_client = Threads(threads, name), threads // 2 or 1
        self._patience, self._line = patience, line
        self._recheck: asyncio.TimerHandle | None = None
        self._lock = threading.Lock()  # guards the three below, which the threads change too
        self._idle_threads = threads
        self._waiting: dict[str, dict[Client, deque[_Job]]] = {}
        self._running: dict[Client, int] = {}

    @property
    def threads(self) -> list[threading.Thread]:
        return self._threads.all

    def run(
        self,
        client: Client,
        work: Callable[[], Result],
        is_gone: Callable[[], bool] = lambda: False,
        *,
        patient: bool = False,
    ) -> asyncio.Future[Result]:
        """Queue some work, and return a future for its result.

        If the client disconnects before its turn, the work is dropped and the future is cancelled.
        Work that is `patient` is never refused for waiting too long, or for a full queue.
        """
        outcome = asyncio.get_running_loop().create_future()
        expires = inf if patient else time.monotonic() + self._patience
        with self._lock:
            jobs = self._waiting.setdefault(client.address, {}).setdefault(client, deque())
            if len(jobs) >= self._line and not patient:
                detail = format_lazy(
                    gettext_lazy("You have {count} requests waiting; let those be answered first."),
                    count=self._line,
                )
                raise Problem(429, "too_many_requests", detail, retry_after=1)
            jobs.append(_Job(client, work, outcome, expires, is_gone))
            self._wake_threads()
        return outcome

    def _may_start(self, address: str) -> bool:
        return True

    def _charge(self, address: str, seconds: float) -> None:
        pass

    def _wake_threads(self) -> None:
        """Give each idle thread a job, and come back later to those jobs that have to wait."""
        while self._idle_threads and (job := self._start_next()):
            self._idle_threads -= 1
            self._threads.submit(self._work, job)
        if self._waiting and not self._recheck:
            self._recheck = asyncio.get_running_loop().call_later(RECHECK_SECONDS, self._look_again)

    def _work(self, job: _Job | None) -> None:
        """Run this job on the current thread, and then others until none may start."""
        while job:
            began, result, error = time.monotonic(), None, None
            try:
                result = job.work()
            except Exception as failure:
                error = failure
            with self._lock:
                if others := self._running.pop(job.client) - 1:
                    self._running[job.client] = others
                self._charge(job.client.address, time.monotonic() - began)
                finished, job = job, self._start_next()
                if job is None:
                    self._idle_threads += 1
            _on_loop(finished, settle, finished.outcome, result, error)

    def _start_next(self) -> _Job | None:
        """Take the job whose turn it is, and count it as running."""
        while client := self._next_client():
            job = self._take(client)
            if not _drop_if_unwanted(job):
                self._running[client] = self._running.get(client, 0) + 1
                return job
        return None

    def _next_client(self) -> Client | None:
        for address, clients in self._waiting.items():
            if self._may_start(address):
                for client in clients:
                    if self._running.get(client, 0) < self._threads_per_client:
                        return client
        return None

    def _take(self, client: Client) -> _Job:
        """Remove the client's oldest job, and move the client and its address to the back."""
        clients = self._waiting.pop(client.address)
        jobs = clients.pop(client)
        job = jobs.popleft()
        if jobs:
            clients[client] = jobs
        if clients:
            self._waiting[client.address] = clients
        return job

    def _look_again(self) -> None:
        """Refuse the jobs that have waited too long, even while every thread is stuck."""
        self._recheck = None
        with self._lock:
            for clients in list(self._waiting.values()):
                for client, jobs in list(clients.items()):
                    while jobs and _drop_if_unwanted(jobs[0]):
                        self._take(client)
            self._wake_threads()


class CostlyLane(Lane):
    """A lane for slow work, which is held back so that moves get the CPU and memory they need."""

    SHARE = 0.25  # of the time, for one address, while anyone is playing
    BURST_SECONDS = 0.5  # of work that an address may do before its share applies
    LONGEST_REST_SECONDS = 2
    MAX_UNSENT_BYTES = 8 * 1024**2  # for one address

    def __init__(self, name: str, threads: int, patience: float) -> None:
        super().__init__(name, threads, patience)
        self._yielding_until = 0.0
        self._rests: dict[str, float] = {}  # when each address may start its next job
        self._unsent: Counter[str] = Counter()

    def give_way(self) -> None:
        """Note that someone is playing. On a quiet site there is no need to hold anyone back."""
        self._yielding_until = time.monotonic() + 1

    @contextmanager
    def sending(self, client: Client, size: int) -> Iterator[None]:
        """Count an answer while it is sent. An address that does not read gets no more answers."""
        self._unsent[client.address] += size
        try:
            yield
        finally:
            self._unsent -= {client.address: size}

    def _start_next(self) -> _Job | None:
        """Also have Python switch threads often, but only while costly work is running.

        A move waits that long for a busy thread at each query. At other times, frequent switches
        would only make the moves interrupt one another.
        """
        job = super()._start_next()
        sys.setswitchinterval(0.001 if self._running else 0.01)
        return job

    def _may_start(self, address: str) -> bool:
        resting = time.monotonic() < min(self._rests.get(address, 0), self._yielding_until)
        return not resting and self._unsent[address] < self.MAX_UNSENT_BYTES

    def _charge(self, address: str, seconds: float) -> None:
        """Make the address rest long enough that this much work stays within its share."""
        now = time.monotonic()
        if now < self._yielding_until:
            rested = now - self.BURST_SECONDS / self.SHARE
            self._rests = {each: until for each, until in self._rests.items() if until > rested}
            until = self._rests.get(address, rested) + seconds / self.SHARE
            self._rests[address] = min(until, now + self.LONGEST_REST_SECONDS)


def _drop_if_unwanted(job: _Job) -> bool:
    """Cancel a job whose client has gone, or refuse one that is too old. Return whether it was."""
    if job.outcome.done() or job.is_gone():
        _on_loop(job, job.outcome.cancel)
    elif time.monotonic() > job.expires:
        detail = gettext_lazy(
            "The server is too busy, or waits for its database. Try again shortly."
        )
        _on_loop(job, settle, job.outcome, None, Problem(503, "server_busy", detail, retry_after=1))
    else:
        return False
    return True


def _on_loop(job: _Job, callback: Callable[..., object], *arguments: object) -> None:
    """Only the event loop's own thread may change a future."""
    job.outcome.get_loop().call_soon_threadsafe(callback, *arguments)
