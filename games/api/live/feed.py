"""One client's stream."""

import asyncio
import threading
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from django.conf import settings
from prometheus_client import Gauge

from config.api.media import encode
from config.api.problems import Problem
from config.sql import OUTAGES, drop_dead_connection
from games.api.live import hub
from games.api.presenter import Presenter
from games.engine.state import Game
from games.store import history, snapshots

RECONNECT = b"retry: 1000\n\n"
KEEP_ALIVE = b": keep-alive\n\n"
KEEP_ALIVE_SECONDS = 15.0
OUTAGE_RETRY_SECONDS = 1.0
FRAMES_PER_READ = 20  # all that a slow reader ever has in memory

_OPEN = Gauge("rollbook_streams", "Open live streams.", multiprocess_mode="livesum")


@dataclass(frozen=True, slots=True)
class Batch:
    messages: bytes
    game: Game  # as the last of them left it
    more: bool


class Feed:
    """Counts towards the limit on streams from its creation until Django closes it."""

    _lock = threading.Lock()
    _open: set["Feed"] = set()

    def __init__(self, game_id: UUID, after: int, player: UUID | None) -> None:
        self._game_id, self._after, self._player = game_id, after, player
        with self._lock:
            if len(self._open) >= settings.MAX_STREAMS:
                detail = "This server has no room for another stream; poll the game, or try later."
                raise Problem(503, "too_many_streams", detail, retry_after=10)
            self._open.add(self)
            _OPEN.set(len(self._open))

    def close(self) -> None:
        with self._lock:
            self._open.discard(self)
            _OPEN.set(len(self._open))

    async def __aiter__(self) -> AsyncIterator[bytes]:
        yield RECONNECT
        after, known = self._after, None
        with hub.watching(str(self._game_id)) as watch:
            while True:
                changed = watch.changed  # taken before the read, so that no change slips between
                read = partial(_read, self._game_id, after, known, self._player)
                try:
                    # Frames differ only in whether they show the share code.
                    batch = await watch.read((after, self._player is None), read)
                except OUTAGES:
                    await asyncio.sleep(OUTAGE_RETRY_SECONDS)
                    yield KEEP_ALIVE
                    continue
                if batch:
                    yield batch.messages
                    after, known = batch.game.version, batch.game
                    if known.is_over:
                        return
                while not (batch and batch.more) and not await _within_keep_alive(changed):
                    yield KEEP_ALIVE


async def _within_keep_alive(changed: asyncio.Event) -> bool:
    try:
        async with asyncio.timeout(KEEP_ALIVE_SECONDS):
            return await changed.wait()
    except TimeoutError:
        return False


def _read(game_id: UUID, after: int, known: Game | None, player: UUID | None) -> Batch | None:
    drop_dead_connection()
    stored = snapshots.load(game_id)
    frames = history.frames(stored.game, after, FRAMES_PER_READ, known) if stored else []
    if not (stored and frames):
        return None
    presenter = Presenter(stored, player)
    messages = b"".join(
        b"id: %d\ndata: %b\n\n" % (event.seq, encode(presenter.frame(event, state)))
        for event, state in frames
    )
    _, last = frames[-1]
    return Batch(messages, last, more=last.version < stored.game.version)
