"""Send a leased queue's posts, many at once, and never inside a transaction."""

import asyncio
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import aiohttp
from django.utils import timezone

from config.outgoing import addresses
from config.outgoing.addresses import AddressRefused
from config.outgoing.posts import Outcome, Post, Sent, seconds_to_wait
from config.proxies import proxy_for

PATIENCE_SECONDS = 10.0  # The timeout for a whole request, including a slow answer.
TICK_SECONDS = 0.1
# The sender waits this long for more work, so that a busy site reuses its connections.
LINGER_SECONDS = 3.0
LOOKUPS_AT_ONCE = 64

Row = TypeVar("Row")
Sending = dict[asyncio.Task[Sent], Row]


def send_due(
    take: Callable[[Collection[Row]], list[tuple[Row, Post]]],
    settle: Callable[[dict[Row, Sent]], None],
    *,
    at_once: int,
    is_trusted: Callable[[str], bool],
    is_stopping: Callable[[], bool],
) -> None:
    """Send what is due, and what falls due meanwhile.

    `take` is given the rows that are under way, and leases more, up to `at_once` for a receiver.
    `settle` records how they went. A URL that is not trusted must be https at a public address.

    The event loop is paused for each query, because the ORM refuses to run inside one.
    """
    sending: Sending[Row] = {}
    with asyncio.Runner() as runner:
        loop = runner.get_loop()
        loop.set_default_executor(_Lookups(LOOKUPS_AT_ONCE))
        client, busy_at = _Client(loop, is_trusted), time.monotonic()
        try:
            while True:
                for row, post in [] if is_stopping() else take(sending.values()):
                    sending[loop.create_task(client.send(post))] = row
                if sending:
                    busy_at = time.monotonic()
                elif is_stopping() or time.monotonic() - busy_at >= LINGER_SECONDS:
                    return
                runner.run(_pause(sending, at_once))
                if done := [task for task in sending if task.done()]:
                    settle({sending.pop(task): task.result() for task in done})
        finally:
            runner.run(client.close())


class _Lookups(ThreadPoolExecutor):
    """The threads that resolve names. One that hangs must not keep the next sweep from starting."""

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        super().shutdown(wait=False, cancel_futures=cancel_futures)


class _Client:
    def __init__(self, loop: asyncio.AbstractEventLoop, is_trusted: Callable[[str], bool]) -> None:
        self._is_trusted = is_trusted
        self._anywhere = _new_session(loop)
        self._public_only = _new_session(loop, socket_factory=addresses.public_socket)

    async def send(self, post: Post) -> Sent:
        started_at, started = timezone.now(), time.monotonic()
        try:
            outcome = await self._post(post)
        except (aiohttp.ClientError, OSError, ValueError) as error:
            cause = error.__cause__ if isinstance(error.__cause__, AddressRefused) else error
            outcome = Outcome(error=type(cause).__name__)  # Its message could quote a secret URL.
        return Sent(outcome, started_at, time.monotonic() - started)

    async def close(self) -> None:
        await self._anywhere.close()
        await self._public_only.close()

    async def _post(self, post: Post) -> Outcome:
        url = addresses.parse(post.url)
        if self._is_trusted(post.url):
            session, proxy = self._anywhere, proxy_for(post.url)
        elif url.scheme == "https":
            session, proxy = self._public_only, None  # A proxy would choose the address unchecked.
        else:
            raise AddressRefused
        async with session.post(
            url, data=post.body, headers=post.headers, allow_redirects=False, proxy=proxy
        ) as answer:
            wait = seconds_to_wait(answer.headers.get("Retry-After", ""))
            return Outcome(answer.status, retry_after=wait)


def _new_session(loop: asyncio.AbstractEventLoop, **connector: Any) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, loop=loop, **connector),
        cookie_jar=aiohttp.DummyCookieJar(loop=loop),
        headers={"User-Agent": "Rollbook"},
        timeout=aiohttp.ClientTimeout(total=PATIENCE_SECONDS),
    )


async def _pause(sending: Sending[Any], at_once: int) -> None:
    """Wait one tick for a batch to gather. With a backlog, stop once all requests have ended."""
    if len(sending) >= at_once:
        await asyncio.wait(sending, timeout=TICK_SECONDS)
    else:
        await asyncio.sleep(TICK_SECONDS)
