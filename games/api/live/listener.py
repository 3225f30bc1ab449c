"""The one Postgres connection on which a web process LISTENs for new events and notices."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import psycopg
from django.conf import settings
from psycopg.sql import SQL, Identifier

from config.live import hub
from config.postgres.bounded import AsyncConnection, with_tcp_limits
from games.services.clocks import WEB_PRESENCE_LOCK

logger = logging.getLogger(__name__)

RECONNECT_SECONDS = 0.5
TUNE_SECONDS = 0.05
TUNINGS_A_PING = 200


async def listen() -> None:
    while True:
        try:
            await _listen()
        except psycopg.Error as error:
            logger.warning("Live streams are paused: %s", str(error).partition("\n")[0])
        await asyncio.sleep(RECONNECT_SECONDS)


async def _listen() -> None:
    url = with_tcp_limits(settings.DATABASE_DIRECT_URL)
    connection = await AsyncConnection.connect(url, autocommit=True)
    try:
        await connection.execute("SELECT pg_advisory_lock_shared(%s)", [WEB_PRESENCE_LOCK])
        channels: set[str] = set()
        while True:
            for _ in range(TUNINGS_A_PING):
                channels = await _tune(connection, channels)
                if not channels:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(hub.first_watch(), TUNE_SECONDS * TUNINGS_A_PING)
                    break
                async for notification in connection.notifies(timeout=TUNE_SECONDS):
                    hub.wake(notification.channel)
            await connection.execute("SELECT")  # Ping, to detect a dead connection.
    finally:
        await connection.close()


async def _tune(connection: psycopg.AsyncConnection[Any], channels: set[str]) -> set[str]:
    """LISTEN to exactly the channels that streams are watching now, and return them.

    Moves in other games then never wake this process.
    """
    watched = hub.watched()
    if watched != channels:
        changes = [SQL("LISTEN {}").format(Identifier(name)) for name in watched - channels]
        changes += [SQL("UNLISTEN {}").format(Identifier(name)) for name in channels - watched]
        await connection.execute(SQL(";").join(changes))
        for name in watched - channels:
            hub.wake(name)  # Catch up on anything that happened before the LISTEN.
    return watched
