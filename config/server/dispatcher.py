"""The ASGI application.

An ordinary Django view answers every request, in one of three thread pools (see `lanes`): one for
moves and other quick requests, one for costly requests, and one for those that need no database. A
streamed answer then gives its thread back. A live stream runs on the event loop, and a download is
produced a chunk at a time, so a slow client holds no thread and no database connection.
"""

import asyncio
import gc
import logging
import signal
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import suppress
from functools import partial
from types import FrameType
from typing import Any, TypeVar, cast
from uuid import UUID

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.core.signals import request_finished
from django.db import close_old_connections
from django.http import FileResponse, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.urls import get_resolver
from django.utils.translation import gettext_lazy

from config.api.costs import Cost, body_limit, cost_of
from config.api.problems import Problem, invalid
from config.failures import FailureLog
from config.server import protocol
from config.server.clients import Clients
from config.server.lanes import Client, CostlyLane, Lane
from config.server.protocol import (
    Environ,
    Receive,
    Scope,
    Send,
    body_message,
    start_message,
)
from config.server.streams import Streams
from config.server.threads import keep_to_one_core
from config.server.uploads import Uploads
from config.sql import OUTAGES, drop_dead_connection

logger = logging.getLogger(__name__)

Result = TypeVar("Result")
Answer = tuple[HttpResponseBase, bytes | None]  # with its body, unless that is to be streamed

REQUEST_THREADS = 4
DOWNLOAD_THREADS = 2  # for downloads and all other costly requests
SLICE_BYTES = 64 * 1024
BUSY_SECONDS = 3  # how long a request is retried while a row that it needs is locked
PULSE_SECONDS = 0.5
GRANT_SECONDS = 2  # how often the tokens of open streams are checked
KEY_GRANT_SECONDS = 0.5  # the same for keys, which have to stop within two seconds

_OURSELVES = Client("this server")


class Dispatcher:
    def __init__(
        self,
        django: WSGIHandler,
        background: Callable[[], Coroutine[Any, Any, None]],
        pulse: Callable[[], None] = lambda: None,
        revoked: Callable[[set[UUID]], set[UUID]] = lambda token_ids: set(),
        revoked_keys: Callable[[set[UUID]], set[UUID]] = lambda key_ids: set(),
    ) -> None:
        """Wrap Django's WSGI handler.

        `background` runs on the event loop for as long as the server does. `pulse`, the heartbeat,
        is called twice a second in the moves' thread pool, so it stops when moves cannot be served.
        `revoked` returns those of the given token ids that are no longer valid, whose streams are
        then ended. `revoked_keys` does the same for keys.
        """
        request_finished.disconnect(close_old_connections)
        self._django = django
        self._background, self._pulse, self._revoked = background, pulse, revoked
        self._plain = Lane("plain", 1, patience=5, line=1000)  # a page asks for many files at once
        self._quick = Lane("quick", REQUEST_THREADS, patience=3)
        self._costly = CostlyLane("costly", DOWNLOAD_THREADS, patience=10)
        self._revoked_keys = revoked_keys
        self._streams, self._clients = Streams(), Clients()
        self._uploads = Uploads()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._live(receive, send)
        limit = body_limit(scope["path"])
        if limit <= settings.MAX_BODY_BYTES:
            return await self._serve(scope, receive, send, limit)
        with self._uploads.one_more(scope) as refusal:
            return await self._serve(scope, receive, send, 0 if refusal else limit, refusal)

    async def _serve(
        self, scope: Scope, receive: Receive, send: Send, limit: int, refusal: Problem | None = None
    ) -> None:
        """Read a request with a body of up to `limit` bytes, and send its answer."""
        environ = await protocol.read_environ(scope, receive, limit)
        if environ is None:
            return None
        client = self._clients.of(environ)
        try:
            if refusal:
                raise refusal
            protocol.require_small_head(scope)
            is_gone = scope["state"].get("is_gone", lambda: False)
            response, body = await self._answer(client, environ, is_gone)
        except Problem as problem:  # Django only logs it and adds CORS headers
            response, body = self._respond({**environ, protocol.REFUSAL: problem})
        except asyncio.CancelledError:
            return await _disconnect(receive)
        client = self._clients.learn(environ, response) or client
        await send(start_message(response))
        if body is None:
            return await self._stream(client, cast(StreamingHttpResponse, response), receive, send)
        return await self._send(client, body, send, more=False)

    async def _answer(
        self, client: Client, environ: Environ, is_gone: Callable[[], bool]
    ) -> Answer:
        cost = cost_of(environ)
        if cost is Cost.PLAIN:
            lane = self._plain
        elif cost is Cost.HIGH:
            lane = self._costly
        else:
            lane = self._quick
            self._costly.give_way()
        if cost is Cost.LIVE:
            self._streams.require_room(client)
            environ[protocol.RUN_COSTLY] = partial(self._run_costly, client)
        respond = partial(_connected, partial(self._respond, environ))
        until = time.monotonic() + BUSY_SECONDS
        while True:
            response, body = await lane.run(client, respond, is_gone)
            if not getattr(response, "is_held_up", False) or time.monotonic() > until:
                return response, body
            await asyncio.sleep(0.4)  # wait on the event loop, which holds no thread

    def _respond(self, environ: Environ) -> Answer:
        """Call Django. Return its response and body, or None for a body that is to be streamed."""
        environ["wsgi.input"].seek(0)
        # Calling the handler itself would also send the signals that close database connections.
        try:
            request = WSGIRequest(environ)
        except (LookupError, ValueError):  # Django reads this header before any middleware
            refusal = invalid("Content-Type", gettext_lazy("This header cannot be read."))
            request = WSGIRequest({**environ, "CONTENT_TYPE": "", protocol.REFUSAL: refusal})
        response = self._django.get_response(request)
        if isinstance(response, HttpResponse):
            body = response.content
            if response.status_code not in (204, 304):
                response.headers["Content-Length"] = len(body)
            return response, body
        if environ["REQUEST_METHOD"] == "HEAD":
            body = b""
        elif isinstance(response, FileResponse):  # a static file, and those are small
            body = response.getvalue()
        else:
            return response, None
        response.close()
        return response, body

    async def _send(self, client: Client, body: bytes, send: Send, *, more: bool) -> None:
        if len(body) <= SLICE_BYTES:
            return await send(body_message(body, more=more))
        with self._costly.sending(client, len(body)):
            for end in range(SLICE_BYTES, len(body) + SLICE_BYTES, SLICE_BYTES):
                await send(
                    body_message(body[end - SLICE_BYTES : end], more=more or end < len(body))
                )
        return None

    async def _stream(
        self, client: Client, response: StreamingHttpResponse, receive: Receive, send: Send
    ) -> None:
        async def send_all() -> None:
            content: Any = response.streaming_content
            async for chunk in content if response.is_async else self._pull(client, content):
                await self._send(client, chunk, send, more=True)

        token_id = getattr(response, "token_id", None)
        with self._streams.open(client, token_id, live=response.is_async) as stream:
            sending = asyncio.create_task(send_all())
            leaving = asyncio.create_task(_disconnect(receive))
            await asyncio.wait([sending, leaving, stream.ending], return_when="FIRST_COMPLETED")
        leaving.cancel()
        interrupted = sending.cancel()
        response.close()
        # Leaving out the final ASGI message drops the connection, which tells the client that its
        # download is incomplete. An interrupted live stream ends normally, as clients resume it.
        if not interrupted and (error := sending.exception()):
            logger.error("A streamed answer was cut short", exc_info=error)
        elif response.is_async or not interrupted:
            await send(body_message())

    async def _pull(self, client: Client, chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
        while (chunk := await self._run_costly(client, partial(next, chunks, None))) is not None:
            yield chunk

    def _run_costly(self, client: Client, work: Callable[[], Result]) -> Awaitable[Result]:
        return self._costly.run(client, partial(_connected, work), patient=True)

    async def _live(self, receive: Receive, send: Send) -> None:
        """Handle ASGI's lifespan messages: prepare the process, and run its background tasks."""
        await receive()
        for number in (signal.SIGINT, signal.SIGTERM):
            self._stop_streams_on(number)
        get_resolver().url_patterns  # noqa: B018 - import the views now, not in the first request
        gc.freeze()  # what is loaded by now lives for good, so collections need not walk it
        gc.set_threshold(10_000)  # requests leave little garbage, but allocate a lot
        keep_to_one_core([threading.current_thread(), *self._quick.threads])
        background = asyncio.gather(
            self._background(),
            _every(PULSE_SECONDS, partial(self._run_quick, self._pulse), "The heartbeat"),
            _every(GRANT_SECONDS, self._end_revoked_streams, "The check of streams' tokens"),
            _every(KEY_GRANT_SECONDS, self._end_revoked_keys_streams, "The check of streams' keys"),
        )
        await send({"type": "lifespan.startup.complete"})
        await receive()
        background.cancel()
        with suppress(asyncio.CancelledError):
            await background
        await send({"type": "lifespan.shutdown.complete"})

    def _run_quick(self, work: Callable[[], Result]) -> Awaitable[Result]:
        return self._quick.run(_OURSELVES, partial(_connected, work))

    async def _end_revoked_streams(self) -> None:
        if token_ids := self._streams.token_ids():
            self._streams.end_those_of(await self._run_quick(partial(self._revoked, token_ids)))

    async def _end_revoked_keys_streams(self) -> None:
        if key_ids := self._streams.token_ids(of_keys=True):
            self._streams.end_those_of(await self._run_quick(partial(self._revoked_keys, key_ids)))

    def _stop_streams_on(self, number: signal.Signals) -> None:
        # The server announces shutdown only after every answer has ended, which streams never do.
        servers_handler, loop = signal.getsignal(number), asyncio.get_running_loop()

        def handler(number: int, frame: FrameType | None) -> None:
            loop.call_soon_threadsafe(self._streams.end_all)
            if callable(servers_handler):
                servers_handler(number, frame)

        signal.signal(number, handler)


def _connected(work: Callable[[], Result]) -> Result:
    """Run the work on this thread, after replacing its database connection if that was lost."""
    drop_dead_connection()
    return work()


async def _every(seconds: float, chore: Callable[[], Awaitable[None]], name: str) -> None:
    log = FailureLog(name)
    while True:
        try:
            await chore()
            log.succeeded()
        except (Problem, *OUTAGES) as error:
            log.failed(error)
        except Exception as error:  # such as a table that is yet to be migrated
            logger.warning("%s failed: %s", name, str(error).partition("\n")[0])
            await asyncio.sleep(5)
        await asyncio.sleep(seconds)


async def _disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
