"""One client's stream."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from config.live import hub, sse
from config.live.sse import OUTAGE_RETRY_SECONDS, RECONNECT
from config.sql import OUTAGES, drop_dead_connection
from games.api.presenter import Presenter
from games.engine.state import Game
from games.store import history, snapshots

FRAMES_PER_READ = 20  # all that a slow reader ever has in memory


@dataclass(frozen=True, slots=True)
class Batch:
    messages: bytes
    game: Game  # as the last of them left it
    more: bool
    latest: Game | None = None  # which says who may see them


Read = Callable[[], Batch | None]


@dataclass
class Feed:
    game_id: UUID
    after: int
    player: UUID | None  # the viewer, if they have a seat
    opened_at: Game | None = None  # the game as it stood then
    may_see: Callable[[Game], bool] = lambda game: True
    heartbeat: bool = False
    # Runs a read that is far behind, so that it holds up nobody who is following live.
    catch_up: Callable[[Read], Awaitable[Batch | None]] | None = None

    def close(self) -> None:
        """Django calls this. A feed holds nothing but while it is being read."""

    async def __aiter__(self) -> AsyncIterator[bytes]:
        yield RECONNECT + sse.sign_of_life(self.heartbeat) if self.heartbeat else RECONNECT
        after, player, opened = self.after, self.player, self.opened_at
        known = opened if opened and opened.version == after else None
        is_behind = bool(opened and after < opened.version - 1)
        with hub.watching(str(self.game_id)) as watch:
            while True:
                changed = watch.changed  # taken before the read, so that no change slips between
                read = partial(_read, self.game_id, after, known, player)
                try:
                    if is_behind and self.catch_up:
                        batch = await self.catch_up(read)
                    else:  # frames differ only in whether they show the share code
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
    # Any player stands for all: a stream whose own player has left passes this batch over.
    presenter = Presenter(stored, player and stored.game.creator_id)
    messages = b"".join(
        sse.message(event.seq, presenter.frame(event, state)) for event, state in frames
    )
    _, last = frames[-1]
    return Batch(messages, last, more=last.version < stored.game.version, latest=stored.game)
