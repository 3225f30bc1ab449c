"""One feed on an event loop of its own, where time and reading can be controlled."""

import asyncio
from contextlib import aclosing, closing
from unittest.mock import AsyncMock
from uuid import UUID

import pytest
from django.db import OperationalError

from config.live import hub
from games.api.live import feed, missed

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("one_reader")]


async def first_chunks(game, after, count):
    with closing(feed.Feed(UUID(game["id"]), after, None)) as source:
        async with aclosing(aiter(source)) as chunks:
            return [await anext(chunks) for _ in range(count)]


def test_a_quiet_game_gets_keep_alives_every_15_seconds(ada, monkeypatch):
    waits, timeout = [], asyncio.timeout
    monkeypatch.setattr(asyncio, "timeout", lambda seconds: waits.append(seconds) or timeout(0))
    chunks = asyncio.run(first_chunks(ada.create(), 2, 3))
    assert chunks == [b"retry: 1000\n\n", b": keep-alive\n\n", b": keep-alive\n\n"]
    assert waits == [15, 15]


def test_a_reader_far_behind_is_given_one_page_at_a_time(ada):
    _, first, second = asyncio.run(first_chunks(ada.play_out(ada.create()), 0, 3))
    assert (first.count(b"\ndata: "), second.count(b"\ndata: ")) == (20, 9)
    assert hub._watches == {}


def test_streams_at_the_same_place_share_one_read(ada, monkeypatch):
    async def audience(game):
        return await asyncio.gather(*(first_chunks(game, 1, 2) for _ in range(30)))

    reads, read = [], feed._read
    monkeypatch.setattr(feed, "_read", lambda *args: reads.append(args) or read(*args))
    assert len({chunks[1] for chunks in asyncio.run(audience(ada.create()))}) == 1
    assert len(reads) == 1


def test_only_games_with_a_stream_that_is_behind_are_woken(ada, monkeypatch):
    current, behind = (ada.do(ada.create(), "roll")["id"] for _ in range(2))
    woken = []
    monkeypatch.setattr(hub, "wake", woken.append)
    with (
        missed.tracking(current, lambda: 3),
        missed.tracking(behind, lambda: 2),
        missed.tracking(behind, lambda: 3),
    ):
        asyncio.run(missed._check())
    assert (woken, missed._positions) == ([behind], {})


def test_the_checks_for_missed_notifications_outlast_an_outage(monkeypatch, caplog):
    check = AsyncMock(side_effect=[OperationalError("the database is down"), None, LookupError])
    monkeypatch.setattr(missed, "_check", check)
    monkeypatch.setattr(missed, "CHECK_SECONDS", 0)
    monkeypatch.setattr("config.failures.GRACE_SECONDS", 0)
    with pytest.raises(LookupError):
        asyncio.run(missed.keep_checking())
    assert "the database is down" in caplog.text
