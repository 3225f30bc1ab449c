"""One client's HTTP connection: uvicorn's, with the limits for which uvicorn has no setting."""

import asyncio
import socket
import sys
from collections import Counter
from typing import cast

import httptools
from django.conf import settings
from django.utils import translation
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from config.api.costs import body_limit
from config.api.problems import MEDIA_TYPE, Problem, invalid
from config.languages.available import chosen
from config.languages.tags import ENGLISH
from config.server.protocol import head_too_large, subscriber

ARRIVAL_SECONDS = 20.0  # for a whole request, from its first byte or from connecting
MAX_CONNECTIONS = 1000  # from one address that is no trusted proxy
MAX_PIPELINED_OFFERS = 8
# The most that is read of a body, even a chunked or refused one. For a route that takes a file,
# it is twice that route's limit.
MAX_WIRE_BYTES = 1024**2

_TCP_OPTIONS = {
    "TCP_USER_TIMEOUT": 60_000,  # disconnect a client that reads nothing for this many ms
    "TCP_NOTSENT_LOWAT": 128 * 1024,  # or the kernel buffers megabytes for a slow client
}

_open: Counter[str] = Counter()


class _HeadWithBody:
    """A transport that holds back an answer's headers, to send them in one packet with its body."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport, self._head, self.is_closing = transport, b"", transport.is_closing
        self._has_begun = False

    def write(self, data: bytes) -> None:
        if not self._has_begun:
            self._has_begun, self._head = True, data
            asyncio.get_running_loop().call_soon(self.write, b"")  # in case no body follows
        elif (self._head or data) and not self.is_closing():
            self._transport.write(self._head + data)
            self._head = b""

    def close(self) -> None:
        self.write(b"")
        self._transport.close()


class Connection(HttpToolsProtocol):
    _arrival: asyncio.TimerHandle | None = None
    _allowance: int | None = None  # bytes left for the headers or the body now arriving
    _is_in_head = False
    _data = b""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.app_state = {"is_gone": transport.is_closing}
        for name, value in _TCP_OPTIONS.items():
            if option := getattr(socket, name, None):
                transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, option, value)
        peer = self.client[0] if self.client else ""
        self._address = subscriber(peer)
        _open[self._address] += 1
        is_limited = _open[self._address] > MAX_CONNECTIONS and settings.RATE_LIMITS_ON
        if is_limited and peer not in getattr(self.app, "trusted_hosts", ()):
            detail = format_lazy(
                gettext_lazy("One address may have {most} connections open; close some."),
                most=MAX_CONNECTIONS,
            )
            self._refuse(Problem(429, "too_many_requests", detail, retry_after=1))
        self._start_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_timer()
        _open[self._address] -= 1
        if not _open[self._address]:
            del _open[self._address]

    def data_received(self, data: bytes) -> None:
        self._data = data
        super().data_received(data)
        self._data = b""
        if self._allowance is not None:
            self._allowance -= len(data)
            if self._allowance < 0 and not self.pipeline:
                too_large = Problem(
                    413, "body_too_large", gettext_lazy("This body is far too large.")
                )
                self._refuse(head_too_large() if self._is_in_head else too_large)
        # Blank lines begin no request, yet they stop uvicorn's timer for an idle connection.
        if self._allowance is not None or not self.cycle or self.cycle.response_complete:
            self._start_timer()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._allowance, self._is_in_head = settings.MAX_HEAD_BYTES, True

    def on_headers_complete(self) -> None:
        self._is_in_head = False
        super().on_headers_complete()
        self._allowance = max(MAX_WIRE_BYTES, 2 * body_limit(self.scope.get("path", "")))
        if self.cycle and self.cycle.transport is self.transport:
            self.cycle.transport = cast(asyncio.Transport, _HeadWithBody(self.transport))

    def on_message_complete(self) -> None:
        self._allowance = None
        self._stop_timer()
        super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        self._refuse(
            invalid("request", gettext_lazy("This is not well-formed HTTP/1.1."), "malformed")
        )

    def _should_upgrade(self) -> bool:
        return True  # so that uvicorn passes every `Upgrade` header to the method below

    def handle_websocket_upgrade(self) -> None:
        """Decline an `Upgrade` header, by parsing the request again without it.

        `curl --http2` and Java's client send that header, and httptools then skips the request's
        body. The h11 parser would read it, but adds a fifth to a move's time.
        """
        head_ends = cast(httptools.HttpParserUpgrade, sys.exception()).args[0]
        if self.scope["method"] == "CONNECT" or len(self.pipeline) > MAX_PIPELINED_OFFERS:
            return self.send_400_response("")
        version = self.parser.get_http_version().encode()
        lines = [b"%b %b HTTP/%b" % (self.scope["method"].encode(), self.url, version)]
        lines += [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        return self.data_received(b"\r\n".join([*lines, b"", self._data[head_ends:]]))

    def _start_timer(self) -> None:
        self._arrival = self._arrival or self.loop.call_later(ARRIVAL_SECONDS, self._give_up)

    def _stop_timer(self) -> None:
        if self._arrival:
            self._arrival.cancel()
            self._arrival = None

    def _give_up(self) -> None:
        """End a connection on which no whole request has arrived in time."""
        if self._allowance is None:
            self.transport.close()  # the client could mistake an answer for its next request's
        else:
            detail = format_lazy(
                gettext_lazy("A request has {seconds} seconds to arrive. Send it again."),
                seconds=f"{ARRIVAL_SECONDS:g}",
            )
            self._refuse(Problem(408, "request_timeout", detail))

    def _language(self) -> str:
        """Return the language that the request asks for, as far as it has arrived."""
        query = getattr(self, "url", b"").partition(b"?")[2]
        accepted = dict(self.headers or ()).get(b"accept-language", b"")
        return chosen(query.decode("latin-1"), accepted.decode("latin-1")) or ENGLISH

    def _refuse(self, problem: Problem) -> None:
        """Answer with this problem, unless the request has an answer already, and disconnect."""
        is_answered = self.cycle and self.cycle.response_started and self.cycle.scope is self.scope
        if not (is_answered and self._allowance is not None):
            with translation.override(language := self._language()):
                response = problem.response()
            head = f"HTTP/1.1 {problem.status} {response.reason_phrase}\r\n"
            head += f"Retry-After: {problem.retry_after}\r\n" if problem.retry_after else ""
            head += f"Content-Language: {language}\r\n"
            head += f"Content-Type: {MEDIA_TYPE}\r\nContent-Length: {len(response.content)}\r\n"
            self.transport.write(f"{head}Connection: close\r\n\r\n".encode() + response.content)
        if self.cycle:
            self.cycle.disconnected = True
        self.transport.close()
