"""Parse and render JSON."""

from collections.abc import Iterable, Mapping
from typing import IO, Any

import msgspec
from django.http import HttpRequest
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from config.api.problems import invalid
from config.json_text import NotJSON, parse_json
from config.languages.lazy import encode_lazy

encode = msgspec.json.Encoder(enc_hook=encode_lazy).encode

_PARSED = "rollbook.body"


class JSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        return body_of((parser_context or {})["request"])


def body_of(request: HttpRequest | Request) -> dict[str, Any]:
    meta = request.META
    if _PARSED not in meta:
        plain = request._request if isinstance(request, Request) else request  # the proxy is slow
        try:
            meta[_PARSED] = parse_json(plain.body, (plain.content_params or {}).get("charset"))
        except NotJSON as error:
            raise invalid("body", error.detail, "malformed") from None
    body: dict[str, Any] = meta[_PARSED]
    return body


class JSONRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else encode(data)


class AlwaysJSON(BaseContentNegotiation):
    """Content negotiation that ignores `Content-Type` and `Accept`, which `curl -d` gets wrong.

    This opens no CSRF hole: the API does not authenticate by cookie, so a form on another site
    gains nothing.
    """

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser:
        return next(iter(parsers))

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
