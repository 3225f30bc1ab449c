"""Wake the streams that missed a notification, as when the process that had to send it died."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from django.db import Error

from config.failures import FailureLog
from config.live import hub
from games.store import snapshots

CHECK_SECONDS = 5

_positions: dict[Callable[[], int], str] = {}  # One for each open stream, with its game's id.


@contextmanager
def tracking(game_id: str, position: Callable[[], int]) -> Iterator[None]:
    """Include a stream in the checks. `position` returns the `seq` of the last event it sent."""
    _positions[position] = game_id
    try:
        yield
    finally:
        del _positions[position]


async def keep_checking() -> None:
    log = FailureLog("The check for missed notifications")
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        try:
            await _check()
            log.succeeded()
        except Error as error:
            log.failed(error)


async def _check() -> None:
    lowest: dict[str, int] = {}
    for position, game_id in _positions.items():
        seq = position()
        lowest[game_id] = min(seq, lowest.get(game_id, seq))
    if lowest:
        for game_id in await hub.in_thread(partial(snapshots.moved_on, lowest)):
            hub.wake(game_id)
