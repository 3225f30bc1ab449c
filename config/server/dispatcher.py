"""The ASGI application.

Every request is answered by an ordinary Django view, on one of a few threads. A streamed answer
then leaves that thread: a live stream is read on the event loop, and a download is pulled a chunk
at a time through threads of its own. So a slow client holds no thread and no connection.
"""

import asyncio
import gc
import logging
import signal
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from functools import partial
from types import FrameType
from typing import Any, cast

from django.conf import settings
from django.core.cache import close_caches
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, reset_queries
from django.http import FileResponse, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.urls import get_resolver

from config.api.problems import invalid
from config.server.protocol import Receive, Scope, Send, body_message, read_environ, start_message
from config.server.threads import Threads
from config.sql import drop_dead_connection

logger = logging.getLogger(__name__)

REQUEST_THREADS = 4
DOWNLOAD_THREADS = 1


class Dispatcher:
    def __init__(
        self, django: WSGIHandler, background: Callable[[], Coroutine[Any, Any, None]]
    ) -> None:
        """`background` runs on the event loop for as long as the server does."""
        _skip_connection_checks()
        self._django = django
        self._background = background
        self._requests = Threads(REQUEST_THREADS, "request")
        self._downloads = Threads(DOWNLOAD_THREADS, "download")
        self._stopping: asyncio.Future[None]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._live(receive, send)
        environ = await read_environ(scope, receive, settings.MAX_BODY_BYTES)
        if environ is None:
            return None
        response, body = await self._requests.run(partial(self._respond, environ))
        if body is not None:
            await send(start_message(response))
            return await send(body_message(body))
        try:
            return await self._stream(cast(StreamingHttpResponse, response), receive, send)
        finally:
            self._requests.run(response.close)

    def _respond(self, environ: dict[str, Any]) -> tuple[HttpResponseBase, bytes | None]:
        """The view's response, and its body unless that is to be streamed."""
        try:
            response = self._django(environ, lambda *_: None)  # type: ignore[arg-type]
        except (LookupError, ValueError):  # Django reads this header before any middleware
            response = invalid("Content-Type", "This header cannot be read.").response()
        if isinstance(response, HttpResponse):
            body = response.content
            response["Content-Length"] = response.get("Content-Length") or len(body)
        elif environ["REQUEST_METHOD"] == "HEAD":
            body = b""
        elif isinstance(response, FileResponse):  # a static file, and those are small
            body = response.getvalue()
        else:
            return response, None
        response.close()
        return response, body

    async def _stream(self, response: StreamingHttpResponse, receive: Receive, send: Send) -> None:
        await send(start_message(response))
        content: Any = response.streaming_content
        chunks = content if response.is_async else self._pull(content)
        sending = asyncio.create_task(_send_all(chunks, send))
        leaving = asyncio.create_task(_disconnect(receive))
        await asyncio.wait([sending, leaving, self._stopping], return_when=asyncio.FIRST_COMPLETED)
        leaving.cancel()
        interrupted = sending.cancel()
        # Without the closing message the connection is dropped, so that a download which was
        # cut short cannot pass for a whole one. A live stream may end anywhere: it resumes.
        if not interrupted and (error := sending.exception()):
            logger.error("A streamed answer was cut short", exc_info=error)
        elif response.is_async or not interrupted:
            await send(body_message())

    async def _pull(self, chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
        def next_chunk() -> bytes | None:
            drop_dead_connection()
            return next(chunks, None)

        while (chunk := await self._downloads.run(next_chunk)) is not None:
            yield chunk

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        self._stopping = asyncio.get_running_loop().create_future()
        for number in (signal.SIGINT, signal.SIGTERM):
            self._stop_streams_on(number)
        background = asyncio.create_task(self._background())
        get_resolver().url_patterns  # noqa: B018 - import the views now, not in the first request
        gc.freeze()  # what is loaded by now lives for good, so collections need not walk it
        await send({"type": "lifespan.startup.complete"})
        await receive()
        background.cancel()
        await send({"type": "lifespan.shutdown.complete"})

    def _stop_streams_on(self, number: signal.Signals) -> None:
        # The server announces shutdown only after every answer has ended, which streams never do.
        servers_handler = signal.getsignal(number)

        def handler(number: int, frame: FrameType | None) -> None:
            self._stopping.get_loop().call_soon_threadsafe(self._stopping.cancel)
            if callable(servers_handler):
                servers_handler(number, frame)

        signal.signal(number, handler)


def _skip_connection_checks() -> None:
    """They run twice a request, and `drop_dead_connection` is the one that is needed here."""
    for receiver in (close_old_connections, reset_queries, close_caches):
        request_started.disconnect(receiver)
        request_finished.disconnect(receiver)


async def _send_all(chunks: AsyncIterator[bytes], send: Send) -> None:
    async for chunk in chunks:
        await send(body_message(chunk, more=True))


async def _disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
