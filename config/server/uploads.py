"""Limit the files that one address is sending at a time. Use this from the event loop only.

A file is held in memory from its first byte until it is answered, and its sender's token is checked
only when all of it has arrived.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy

from config.api.problems import Problem
from config.server.protocol import Scope, subscriber

MAX_FOR_ONE_ADDRESS = 4


class Uploads:
    def __init__(self) -> None:
        self._open: Counter[str] = Counter()

    @contextmanager
    def one_more(self, scope: Scope) -> Iterator[Problem | None]:
        """Count a request for the length of the block. Yield a refusal if it is one too many."""
        address = subscriber(scope["client"][0] if scope["client"] else "")
        if self._open[address] >= MAX_FOR_ONE_ADDRESS:
            detail = format_lazy(
                gettext_lazy("One address may send {most} files at a time; wait for those."),
                most=MAX_FOR_ONE_ADDRESS,
            )
            yield Problem(429, "too_many_requests", detail, retry_after=1)
            return
        self._open[address] += 1
        try:
            yield None
        finally:
            self._open -= {address: 1}
