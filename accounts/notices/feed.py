"""The stream of an account's notices to one client."""

from dataclasses import dataclass, field
from functools import partial
from uuid import UUID

from accounts.notices import inbox
from accounts.notices.answers import Notice
from config import languages
from config.live import hub, sse
from config.live.feeds import LiveFeed, Update
from config.sql import drop_dead_connection

NOTICES_PER_READ = 100  # This bounds the memory that a slow client can use.


@dataclass
class Feed(LiveFeed):
    account_id: UUID
    after: int
    heartbeat: bool
    language: str = field(default_factory=languages.active)  # That of the view.

    def channel(self) -> str:
        return inbox.channel(self.account_id)

    def opening(self) -> bytes:
        # Send an id first, so that a browser that reconnects before its first notice misses none.
        return b"id: %d\n" % self.after + super().opening()

    async def read(self, watch: hub.Watch) -> Update:
        query = partial(_read, self.account_id, self.after, self.language)
        notices = await watch.read((self.after, self.language), query)
        if notices:
            self.after = int(notices[-1].id)
        messages = b"".join(sse.message(int(notice.id), notice) for notice in notices)
        return Update(messages, more=len(notices) == NOTICES_PER_READ)


def _read(account_id: UUID, after: int, language: str) -> list[Notice]:
    drop_dead_connection()
    later = inbox.of(account_id).filter(id__gt=after).order_by("id")
    with languages.using(language):
        return Notice.each_of(later, NOTICES_PER_READ)
