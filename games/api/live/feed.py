"""The stream of one game's events to one client."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from uuid import UUID

from django.utils import timezone

from accounts.privacy import STRANGER, Viewer, reveal
from config.live import hub, sse
from config.live.feeds import LiveFeed, Update
from config.sql import drop_dead_connection
from games.api.live import missed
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
    hides_names: bool = False


Read = Callable[[], Batch | None]


@dataclass
class Feed(LiveFeed):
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
    viewer: Viewer = STRANGER
    lingers: timedelta = timedelta()  # How long attached feeds go on after the game's end.

    def __post_init__(self) -> None:
        opened = self.opened_at
        self._known = opened if opened and opened.version == self.after else None
        self._is_behind = bool(opened and self.after < opened.version - 1)
        self._in_lobby = ExitStack()
        # Streams share a stranger's frames until one hides a name that this viewer might see.
        self._shown_to = STRANGER

    def channel(self) -> str:
        return str(self.game_id)

    @contextmanager
    def while_open(self) -> Iterator[None]:
        with self._in_lobby, missed.tracking(self.channel(), lambda: self.after):
            self._in_lobby.enter_context(attendance.streaming(self.opened_at, self.player))
            yield

    async def read(self, watch: hub.Watch) -> Update:
        if self._known and self._known.is_over:
            return Update(is_last=True, linger_seconds=self.linger_seconds(self._known))
        read = partial(_read, self.game_id, self.after, self._known, self.player, self._shown_to)
        if self._is_behind and self.catch_up:
            batch = await self.catch_up(read)
        # Streams at the same event share one read. Players and spectators read separately, because
        # only players' frames show the share code.
        else:
            batch = await watch.read((self.after, self.player is None, self._shown_to), read)
        if not (batch and batch.latest):
            self._is_behind = False
            return Update()
        if not self.may_see(batch.latest):
            return Update(is_last=True)
        if self.player and not batch.latest.has_player(self.player):
            self.player = None
            return Update(more=True)
        if batch.hides_names and self._shown_to != self.viewer:
            self._shown_to = self.viewer
            return Update(more=True)
        self.after, self._known, self._is_behind = batch.game.version, batch.game, batch.more
        if batch.game.started_at:
            self._in_lobby.close()
        return Update(
            batch.messages, batch.more, batch.game.is_over, self.linger_seconds(batch.game)
        )

    def linger_seconds(self, game: Game) -> float:
        """Return how much longer the stream of an ended game stays open."""
        if not (self.lingers and game.ended_at):
            return 0
        return max((game.ended_at + self.lingers - timezone.now()).total_seconds(), 0)


def _read(
    game_id: UUID, after: int, known: Game | None, player: UUID | None, viewer: Viewer = STRANGER
) -> Batch | None:
    drop_dead_connection()
    stored = snapshots.load(game_id)
    if stored and stored.is_restored:
        known = None  # It may come from moves that a failover has undone.
    frames = history.frames(stored.game, after, FRAMES_PER_READ, known) if stored else []
    if not (stored and frames):
        return None
    # All players get the same frames, so render them for the creator. A stream whose own player has
    # left the game discards this batch and reads again as a spectator.
    presenter = Presenter(stored, player and stored.game.creator_id)
    shown = [presenter.frame(event, state) for event, state in frames]
    hides_names = reveal(shown, viewer)
    messages = b"".join(sse.message(frame.event.seq, frame) for frame in shown)
    _, last = frames[-1]
    return Batch(messages, last, last.version < stored.game.version, stored.game, hides_names)
