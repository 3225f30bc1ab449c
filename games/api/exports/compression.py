"""Gzip for streamed downloads.

Django's own would keep reading chunks, and so hold its thread, until it had output to send.
"""

import re
import zlib
from collections.abc import Iterable, Iterator

from rest_framework.request import Request

_GZIP = re.compile(r"(?:^|,)\s*(?:x-)?gzip\s*(?:;\s*q=([\d.]+)\s*)?(?:,|$)", re.IGNORECASE)


def accepts_gzip(request: Request) -> bool:
    found = _GZIP.search(request.headers.get("Accept-Encoding", ""))
    return found is not None and bool((found[1] or "1").strip("0."))


def gzipped(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Compress the chunks, flushing after each so that an interrupted download stays readable."""
    deflate = zlib.compressobj(level=3, wbits=16 + zlib.MAX_WBITS)
    for chunk in chunks:
        yield deflate.compress(chunk) + deflate.flush(zlib.Z_SYNC_FLUSH)
    yield deflate.flush()
