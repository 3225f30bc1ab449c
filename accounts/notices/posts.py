"""The HTTP request that delivers one dispatch, by push or to the webhook."""

from typing import NamedTuple


class Post(NamedTuple):
    url: str
    body: bytes
    headers: dict[str, str]
