"""The stream of an account's notices to one client."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from accounts.notices import inbox
from accounts.notices.answers import Notice
from config.live import hub, sse
from config.sql import OUTAGES, drop_dead_connection

NOTICES_PER_READ = 100  # This bounds the memory that a slow client can use.


@dataclass(slots=True)
class Feed:
    account_id: UUID
    after: int
    heartbeat: bool

    def close(self) -> None:
        """Do nothing. Django calls this, but a feed holds resources only during iteration."""

    async def __aiter__(self) -> AsyncIterator[bytes]:
        after, alive = self.after, partial(sse.sign_of_life, self.heartbeat)
        # Send an id first, so that a browser that reconnects before its first notice misses none.
        yield b"id: %d\n" % after + sse.RECONNECT + (alive() if self.heartbeat else b"")
        with hub.watching(inbox.channel(self.account_id)) as watch:
            while True:
                # Take this before reading, so that a notice that arrives during the read is not
                # missed.
                changed = watch.changed
                try:
                    notices = await watch.read(after, partial(_read, self.account_id, after))
                except OUTAGES:
                    await asyncio.sleep(sse.OUTAGE_RETRY_SECONDS)
                    yield alive()
                    continue
                if notices:
                    yield b"".join(sse.message(int(notice.id), notice) for notice in notices)
                    after = int(notices[-1].id)
                while len(notices) < NOTICES_PER_READ and not await sse.within_keep_alive(changed):
                    yield alive()


def _read(account_id: UUID, after: int) -> list[Notice]:
    drop_dead_connection()
    later = inbox.of(account_id).filter(id__gt=after).order_by("id")
    return Notice.each_of(later, NOTICES_PER_READ)
