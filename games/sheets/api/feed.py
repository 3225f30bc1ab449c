"""The stream of one sheet's events to one client."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from uuid import UUID

from django.utils.translation import get_language, override
from msgspec.structs import replace

from accounts.privacy import STRANGER, Viewer, reveal
from config.live import hub, sse
from config.live.feeds import LiveFeed, Update
from config.sql import drop_dead_connection
from games.sheets import reading, writing
from games.sheets.access import Access, Visitor
from games.sheets.api import answers
from games.sheets.api.presenter import present, present_event
from games.sheets.engine.evolve import evolve
from games.sheets.reading import Stored

EVENTS_PER_READ = 20  # This bounds the memory that a slow client can use.


@dataclass(frozen=True, slots=True)
class Batch:
    """The messages up to the event `last`, in the two forms that visitors may be shown."""

    stored: Stored
    last: int
    for_watchers: bytes
    for_writers: bytes
    hides_names: bool


Read = Callable[[], Batch | None]


@dataclass
class Feed(LiveFeed):
    sheet_id: UUID
    visitor: Visitor
    after: int
    is_behind: bool
    heartbeat: bool
    # Runs a read in this client's own turn, so that a client who is far behind does not delay the
    # clients who are up to date.
    catch_up: Callable[[Read], Awaitable[Batch | None]] | None = None
    viewer: Viewer = STRANGER
    language: str | None = field(default_factory=get_language)  # that of the request
    # Streams share a stranger's frames until one hides a name that this viewer might see.
    _shown_to: Viewer = STRANGER

    def channel(self) -> str:
        return writing.channel(self.sheet_id)

    async def read(self, watch: hub.Watch) -> Update:
        read = partial(_read_in, self.language, self.sheet_id, self.after, self._shown_to)
        if self.is_behind and self.catch_up:
            batch = await self.catch_up(read)
        else:
            batch = await watch.read((self.after, self._shown_to, self.language), read)
        # Access is checked at each read, because a link can end and the codes can change.
        if batch is None or not (access := self.visitor.access_to(batch.stored)):
            return Update(is_last=True)
        if batch.hides_names and self._shown_to != self.viewer:
            self._shown_to = self.viewer
            return Update(more=True)
        self.after, self.is_behind = batch.last, batch.last < batch.stored.state.version
        messages = batch.for_writers if access >= Access.WRITE else batch.for_watchers
        return Update(messages, more=self.is_behind)


def _read_in(language: str | None, sheet_id: UUID, after: int, viewer: Viewer) -> Batch | None:
    with override(language):  # A player with no name goes by a label.
        return _read(sheet_id, after, viewer)


def _read(sheet_id: UUID, after: int, viewer: Viewer = STRANGER) -> Batch | None:
    drop_dead_connection()
    stored = reading.load(sheet_id)
    if stored is None:
        return None
    last = min(stored.state.version, after + EVENTS_PER_READ)
    watchers, writers, state = [], [], None
    for event in reading.events(sheet_id, after, last) if after < last else ():
        state = evolve(state, event.fact) if state else reading.state_at(stored, event.seq)
        then = replace(stored, state=state)
        watchers.append(answers.SheetFrame(present_event(event), present(then, Access.WATCH)))
        writers.append(answers.SheetFrame(present_event(event), present(then, Access.WRITE)))
    hides_names = reveal([watchers, writers], viewer)
    return Batch(stored, last, _messages(watchers), _messages(writers), hides_names)


def _messages(frames: list[answers.SheetFrame]) -> bytes:
    return b"".join(sse.message(frame.event.seq, frame) for frame in frames)
