"""The HTTP request that delivers one dispatch, by push or to the webhook."""

import time
from typing import NamedTuple

from django.utils.http import parse_http_date_safe


class Post(NamedTuple):
    url: str
    body: bytes
    headers: dict[str, str]


def seconds_to_wait(retry_after: str) -> int:
    """Parse a Retry-After header, which is seconds or a date. Return 0 if it is neither."""
    if retry_after.isdecimal():
        return int(retry_after.lstrip("0")[:6] or 0)  # Six digits are more than any retry waits.
    moment = parse_http_date_safe(retry_after)
    return max(moment - int(time.time()), 0) if moment else 0
