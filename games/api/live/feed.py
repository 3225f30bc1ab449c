"""The stream of one game's events to one client."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from config.live import hub, sse
from config.live.sse import OUTAGE_RETRY_SECONDS, RECONNECT
from config.sql import OUTAGES, drop_dead_connection
from games.api.presenter import Presenter
from games.engine.state import Game
from games.services import attendance
from games.store import history, snapshots

FRAMES_PER_READ = 20  # This bounds the memory that a slow client can use.


@dataclass(frozen=True, slots=True)
class Batch:
    messages: bytes
    game: Game  # The game's state after the last of these messages.
    more: bool
    latest: Game | None = None  # The game's current state, which decides who may see them.


Read = Callable[[], Batch | None]


@dataclass
class Feed:
    game_id: UUID
    after: int
    player: UUID | None  # The viewer's account, if they have a seat.
    opened_at: Game | None = None  # The game's state when the stream was opened.
    # This is called on the event loop, so it must not query the database.
    may_see: Callable[[Game], bool] = lambda game: True
    heartbeat: bool = False
    # Runs the reads of a client that is far behind on other threads, so that they do not delay the
    # clients who are up to date.
    catch_up: Callable[[Read], Awaitable[Batch | None]] | None = None

    def close(self) -> None:
        """Do nothing. Django calls this, but a feed holds resources only during iteration."""

    async def __aiter__(self) -> AsyncIterator[bytes]:
        yield RECONNECT + sse.sign_of_life(self.heartbeat) if self.heartbeat else RECONNECT
        after, player, opened = self.after, self.player, self.opened_at
        known = opened if opened and opened.version == after else None
        is_behind = bool(opened and after < opened.version - 1)
        with hub.watching(str(self.game_id)) as watch, ExitStack() as in_lobby:
            in_lobby.enter_context(attendance.streaming(opened, player))
            while True:
                # Take this before reading, so that a change during the read is not missed.
                changed = watch.changed
                read = partial(_read, self.game_id, after, known, player)
                try:
                    if is_behind and self.catch_up:
                        batch = await self.catch_up(read)
                    # Streams at the same event share one read. Players and spectators read
                    # separately, because only players' frames show the share code.
                    else:
                        batch = await watch.read((after, player is None), read)
                except OUTAGES:
                    await asyncio.sleep(OUTAGE_RETRY_SECONDS)
                    yield sse.sign_of_life(self.heartbeat)
                    continue
                if batch and batch.latest:
                    if not self.may_see(batch.latest):
                        return
                    if player and not batch.latest.has_player(player):
                        player = None
                        continue
                    yield batch.messages
                    after, known = batch.game.version, batch.game
                    if known.started_at:
                        in_lobby.close()
                    if known.is_over:
                        return
                is_behind = bool(batch and batch.more)
                while not is_behind and not await sse.within_keep_alive(changed):
                    yield sse.sign_of_life(self.heartbeat)


def _read(game_id: UUID, after: int, known: Game | None, player: UUID | None) -> Batch | None:
    drop_dead_connection()
    stored = snapshots.load(game_id)
    frames = history.frames(stored.game, after, FRAMES_PER_READ, known) if stored else []
    if not (stored and frames):
        return None
    # All players get the same frames, so render them for the creator. A stream whose own player has
    # left the game discards this batch and reads again as a spectator.
    presenter = Presenter(stored, player and stored.game.creator_id)
    messages = b"".join(
        sse.message(event.seq, presenter.frame(event, state)) for event, state in frames
    )
    _, last = frames[-1]
    return Batch(messages, last, more=last.version < stored.game.version, latest=stored.game)
