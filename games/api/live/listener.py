"""The one connection on which a web process hears of new events."""

import asyncio
import logging

import psycopg
from django.conf import settings

from games.api.live import hub
from games.services.clocks import WEB_PRESENCE_LOCK
from games.store.appending import CHANNEL

logger = logging.getLogger(__name__)

RECONNECT_SECONDS = 0.5
PING_SECONDS = 10


async def listen() -> None:
    while True:
        try:
            await _listen()
        except psycopg.Error as error:
            logger.warning("Live streams are paused: %s", str(error).partition("\n")[0])
        await asyncio.sleep(RECONNECT_SECONDS)


async def _listen() -> None:
    async with await psycopg.AsyncConnection.connect(
        settings.DATABASE_DIRECT_URL, autocommit=True, connect_timeout=2, tcp_user_timeout=5000
    ) as connection:
        await connection.execute(f"LISTEN {CHANNEL}")
        await connection.execute("SELECT pg_advisory_lock_shared(%s)", [WEB_PRESENCE_LOCK])
        hub.wake_all()  # for whatever happened while nobody listened
        while True:
            async for notification in connection.notifies(timeout=PING_SECONDS):
                hub.wake(notification.payload)
            await connection.execute("SELECT")  # silence may be a dead connection
