"""Between ASGI's messages and WSGI's environment."""

import io
import sys
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from django.http import HttpResponseBase

Scope = MutableMapping[str, Any]
Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


async def read_environ(scope: Scope, receive: Receive, limit: int) -> dict[str, Any] | None:
    """The request, with its body read whole, or None if the client left first.

    Reading stops past `limit`. CONTENT_LENGTH is always set, chunked or not, so that Django
    neither takes a chunked body for an empty one nor misses that one was too long.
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
    headers = [(name.encode(), value.encode("latin-1")) for name, value in response.items()]
    headers += [(b"Set-Cookie", item.OutputString().encode()) for item in response.cookies.values()]
    return {"type": "http.response.start", "status": response.status_code, "headers": headers}


def body_message(body: bytes = b"", *, more: bool = False) -> Message:
    return {"type": "http.response.body", "body": body, "more_body": more}


def _environ(scope: Scope) -> dict[str, Any]:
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
        if b"_" in raw_name:  # it would pass for the header with hyphens
            continue
        name = raw_name.decode("latin-1").upper().replace("-", "_")
        key = name if name in {"CONTENT_TYPE", "CONTENT_LENGTH"} else f"HTTP_{name}"
        value = raw_value.decode("latin-1")
        environ[key] = f"{environ[key]},{value}" if key in environ else value
    return environ
