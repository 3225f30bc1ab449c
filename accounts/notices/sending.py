"""Send dispatches over HTTP, many at once, and never inside a transaction."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable

import aiohttp
from yarl import URL

from accounts.notices import outbox
from accounts.notices.models import Dispatch
from accounts.notices.outbox import Outcome
from accounts.notices.posts import Post, seconds_to_wait
from config.proxies import proxy_for

PATIENCE_SECONDS = 10.0  # The timeout for a whole request, including a slow answer.
TICK_SECONDS = 0.1
# The sender waits this long for more work, so that a busy site reuses its connections.
LINGER_SECONDS = 3.0

Sending = dict[asyncio.Task[Outcome], Dispatch]


def send_due(channel: Dispatch.Channel, is_stopping: Callable[[], bool] = bool) -> None:
    """Send what is due, and what falls due meanwhile.

    The event loop is paused for each query, because the ORM refuses to run inside one.
    """
    sending: Sending = {}
    with asyncio.Runner() as runner:
        session, busy_at = runner.run(_new_session()), time.monotonic()
        try:
            while True:
                under_way = Counter(each.service for each in sending.values())
                taken = [] if is_stopping() else outbox.take(channel, under_way)
                for dispatch, post in taken:
                    sending[runner.get_loop().create_task(_send(session, post))] = dispatch
                if sending:
                    busy_at = time.monotonic()
                elif is_stopping() or time.monotonic() - busy_at >= LINGER_SECONDS:
                    return
                runner.run(_pause(sending))
                if done := [task for task in sending if task.done()]:
                    outbox.settle({sending.pop(task): task.result() for task in done})
        finally:
            runner.run(session.close())


async def _new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        headers={"User-Agent": "Rollbook"},
        timeout=aiohttp.ClientTimeout(total=PATIENCE_SECONDS),
    )


async def _pause(sending: Sending) -> None:
    """Wait one tick for a batch to gather. With a backlog, stop once all requests have ended."""
    if len(sending) >= outbox.AT_ONCE:
        await asyncio.wait(sending, timeout=TICK_SECONDS)
    else:
        await asyncio.sleep(TICK_SECONDS)


async def _send(session: aiohttp.ClientSession, post: Post) -> Outcome:
    try:
        # Without `encoded`, yarl would rewrite the percent-escapes in a push token.
        url = URL(post.url, encoded=post.url.isascii())
        async with session.post(
            url,
            data=post.body,
            headers=post.headers,
            allow_redirects=False,
            proxy=proxy_for(post.url),
        ) as answer:
            wait = seconds_to_wait(answer.headers.get("Retry-After", ""))
            return Outcome(answer.status, retry_after=wait)
    except (aiohttp.ClientError, OSError, ValueError) as error:
        return Outcome(error=type(error).__name__)  # Its message could quote the secret endpoint.
