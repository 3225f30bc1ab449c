"""Run batches on two threads, so that Python works on one while Postgres works on the other."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import connection, connections

Batch = TypeVar("Batch")
Result = TypeVar("Result")


def two_at_a_time(work: Callable[[Batch], Result], batches: Iterator[Batch]) -> Iterator[Result]:
    """Work like `map`, but run every second batch on another thread with its own connection."""
    if connection.in_atomic_block:  # Another connection could not see this transaction's data.
        yield from map(work, batches)
        return
    with ThreadPoolExecutor(1) as helper:
        try:
            for first in batches:
                second = next(batches, None)
                meanwhile = None if second is None else helper.submit(work, second)
                yield work(first)
                if meanwhile:
                    yield meanwhile.result()
        finally:
            helper.submit(connections.close_all)
