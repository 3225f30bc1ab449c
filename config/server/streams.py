"""Track the streamed answers that one process is sending. Use this from the event loop only."""

import asyncio
from collections.abc import Iterator, Set
from contextlib import contextmanager
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy
from prometheus_client import Gauge

from config.api.problems import Problem
from config.server.lanes import Client

MAX_FOR_ONE_CLIENT = 256

_OPEN = Gauge("rollbook_streams", "Open live streams.", multiprocess_mode="livesum")


class Stream(NamedTuple):
    """One streamed answer. Cancel `ending` to end it."""

    ending: asyncio.Future[None]
    token_id: UUID | None
    is_of_key: bool = False


class Streams:
    """The open streams. At the limit, the client with the most gives one up to a newcomer."""

    def __init__(self) -> None:
        self._all: set[Stream] = set()
        self._live: dict[str, dict[Client, list[Stream]]] = {}
        self._count = 0
        self._stopping = False

    def require_room(self, client: Client) -> None:
        if self._held_by(client) >= MAX_FOR_ONE_CLIENT and settings.RATE_LIMITS_ON:
            detail = format_lazy(
                gettext_lazy("One caller may have {most} streams open; close some."),
                most=MAX_FOR_ONE_CLIENT,
            )
            raise Problem(429, "too_many_requests", detail, retry_after=10)
        if self._count >= settings.MAX_STREAMS and not self._who_gives_way_to(client):
            detail = gettext_lazy(
                "This server has no room for another stream; poll the game, or try later."
            )
            raise Problem(503, "too_many_streams", detail, retry_after=10)

    @contextmanager
    def open(self, client: Client, token_id: UUID | None, *, live: bool) -> Iterator[Stream]:
        stream = Stream(asyncio.get_running_loop().create_future(), token_id, client.is_key)
        self._all.add(stream)
        if live:
            self._add_live(client, stream)
        if self._stopping:
            stream.ending.cancel()
        try:
            yield stream
        finally:
            self._all.remove(stream)
            self._remove_live(client, stream)

    def token_ids(self, *, of_keys: bool = False) -> set[UUID]:
        """Return the ids of the players' tokens that have a stream open, or those of the keys."""
        return {each.token_id for each in self._all if each.token_id and each.is_of_key == of_keys}

    def end_those_of(self, token_ids: Set[UUID]) -> None:
        for stream in self._all:
            if stream.token_id in token_ids:
                stream.ending.cancel()

    def end_all(self) -> None:
        self._stopping = True
        for stream in self._all:
            stream.ending.cancel()

    def _add_live(self, client: Client, stream: Stream) -> None:
        # If others have taken the room since `require_room`, the new stream itself is ended.
        is_full = self._count >= settings.MAX_STREAMS
        loser = (self._who_gives_way_to(client) or client) if is_full else None
        self._live.setdefault(client.address, {}).setdefault(client, []).append(stream)
        self._count += 1
        _OPEN.inc()
        if loser:
            newest = self._live[loser.address][loser][-1]
            newest.ending.cancel()
            self._remove_live(loser, newest)

    def _remove_live(self, client: Client, stream: Stream) -> None:
        clients = self._live.get(client.address, {})
        if stream in clients.get(client, ()):
            clients[client].remove(stream)
            self._count -= 1
            _OPEN.dec()
            if not clients[client]:
                del clients[client]
            if not clients:
                del self._live[client.address]

    def _who_gives_way_to(self, client: Client) -> Client | None:
        """Return the client who should give this one a place, or None if that would be unfair.

        It is fair if the giver is still left with at least as many streams as the taker.
        """
        address = max(self._live, key=self._held_at)
        if self._held_at(address) > self._held_at(client.address) + 1:
            return max(self._live[address], key=self._held_by)
        neighbour = max(self._live.get(client.address, [client]), key=self._held_by)
        return neighbour if self._held_by(neighbour) > self._held_by(client) + 1 else None

    def _held_at(self, address: str) -> int:
        return sum(map(len, self._live.get(address, {}).values()))

    def _held_by(self, client: Client) -> int:
        return len(self._live.get(client.address, {}).get(client, ()))
