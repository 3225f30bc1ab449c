"""Convert between ASGI's messages and WSGI's environment."""

import io
import ipaddress
import sys
from collections.abc import Awaitable, Callable, MutableMapping
from functools import lru_cache
from itertools import chain
from typing import Any

from django.conf import settings
from django.http import HttpResponseBase
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy

from config.api.problems import Problem

Environ = dict[str, Any]
Scope = MutableMapping[str, Any]
Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

# Keys that the dispatcher may add to a request's META.
REFUSAL = "rollbook.refusal"  # a `Problem` to answer with, in place of any view
RUN_COSTLY = "rollbook.run_costly"  # for a live stream: runs a function in its client's turn


@lru_cache(maxsize=4096)
def subscriber(ip: str) -> str:
    """Return the key under which an IP address is rate-limited."""
    try:
        client = ipaddress.ip_address(ip)
    except ValueError:
        return "unknown"
    if isinstance(client, ipaddress.IPv6Address):  # one subscriber holds a whole /64
        return str(client.ipv4_mapped or ipaddress.ip_network((client, 64), strict=False))
    return str(client)


def head_too_large() -> Problem:
    detail = format_lazy(
        gettext_lazy("A request's address and headers may be {most} KiB at most."),
        most=settings.MAX_HEAD_BYTES // 1024,
    )
    return Problem(431, "headers_too_large", detail)


def require_small_head(scope: Scope) -> None:
    """Refuse oversized headers. `Connection` catches only those that arrive in several pieces."""
    size = sum(map(len, chain.from_iterable(scope["headers"])))
    if size + len(scope["raw_path"]) + len(scope["query_string"]) > settings.MAX_HEAD_BYTES:
        raise head_too_large()


async def read_environ(scope: Scope, receive: Receive, limit: int) -> Environ | None:
    """Read a whole request into a WSGI environment. Return None if the client disconnects.

    Reading stops after `limit` bytes. CONTENT_LENGTH is always set, even for a chunked body, so
    that Django neither takes such a body for an empty one nor misses that it is too long.
    """
    environ = _environ(scope)
    length = int(environ.get("CONTENT_LENGTH") or 0)
    body = bytearray()
    while length <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message.get("body", b"")
        length = len(body)
        if not message.get("more_body"):
            break
    environ["CONTENT_LENGTH"] = str(length)
    environ["wsgi.input"] = io.BytesIO(body)
    return environ


def start_message(response: HttpResponseBase) -> Message:
    # `response.items()` gives the same pairs, but takes 3% of a move's time to do it.
    pairs = response.headers._store.values()
    headers = [(name.encode(), value.encode("latin-1")) for name, value in pairs]
    headers += [(b"Set-Cookie", item.OutputString().encode()) for item in response.cookies.values()]
    return {"type": "http.response.start", "status": response.status_code, "headers": headers}


def body_message(body: bytes = b"", *, more: bool = False) -> Message:
    return {"type": "http.response.body", "body": body, "more_body": more}


def _environ(scope: Scope) -> Environ:
    host, port = scope["server"]
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
    }
    for raw_name, raw_value in scope["headers"]:
        if key := _environ_key(raw_name):
            value = raw_value.decode("latin-1")
            environ[key] = f"{environ[key]},{value}" if key in environ else value
    return environ


@lru_cache(maxsize=128)
def _environ_key(header: bytes) -> str | None:
    if b"_" in header:  # WSGI would confuse it with the same name with hyphens
        return None
    name = header.decode("latin-1").upper().replace("-", "_")
    return name if name in {"CONTENT_TYPE", "CONTENT_LENGTH"} else f"HTTP_{name}"
