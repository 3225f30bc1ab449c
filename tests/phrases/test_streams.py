import asyncio
import json
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from config.live import hub, sse
from config.live.feeds import LiveFeed, Update
from tests.api_client import ok
from tests.friends.people import block
from tests.live.streams import Stream
from tests.phrases.steps import say


class Counter(LiveFeed):
    heartbeat = False

    def __init__(self, name, **update):
        self.name, self.update, self.reads = name, update, 0

    def channel(self):
        return self.name

    async def read(self, watch):
        self.reads += 1
        return Update(self.name.encode(), **self.update)


def test_each_feed_is_read_only_when_its_own_channel_is_woken():
    async def follow():
        stream = aiter(Counter("game").attach(Counter("extra")))
        chunks = [await anext(stream) for _ in range(3)]
        for channel in ("game", "game", "extra"):
            asyncio.get_running_loop().call_later(0.01, hub.wake, channel)
            chunks.append(await anext(stream))
        await stream.aclose()
        return chunks[1:]

    assert asyncio.run(follow()) == [b"game", b"extra", b"game", b"game", b"extra"]
    assert hub.watched() == set()


def test_a_lingering_stream_ends_by_itself(monkeypatch):
    async def follow():
        return [chunk async for chunk in ended.attach(Counter("extra"))]

    monkeypatch.setattr(sse, "KEEP_ALIVE_SECONDS", 0.02)
    ended = Counter("game", is_last=True, linger_seconds=0.2)
    assert (b"extra" in asyncio.run(follow()), ended.reads) == (True, 1)


def test_an_ended_game_has_a_stream_only_while_phrases_are_open(ada):
    game = ada.do(ada.create(), "resign")

    def status(**query):
        return ada.get(f"/games/{game['id']}/stream", after=game["version"], **query).status_code

    assert (status(), status(phrases=True)) == (204, 200)
    with time_machine.travel(timezone.now() + timedelta(minutes=10)):
        assert status(phrases=True) == 204


def next_phrase(stream):
    lines = []
    while (line := stream.response.readline()) != b"event: phrase\n":
        assert line, "The stream ended."
        lines.append(line)
    assert lines[-1] == b"\n"  # It has no id, so a client still resumes from its last event.
    return json.loads(stream.response.readline().removeprefix(b"data: "))["phrase"]


@pytest.mark.slow
def test_a_real_stream_carries_them_through_the_end_to_those_who_ask(stack):
    ada, bob = stack.api().sign_up(), stack.api().sign_up()
    game = bob.do(ada.create(seats="me open"), "join")
    say(bob, game, "hello")
    signed_in = {"Authorization": f"Bearer {ada.token}"}
    with (
        Stream(stack.port, game, headers=signed_in, phrases="true") as asking,
        Stream(stack.port, game) as plain,
    ):
        ok(say(bob, game, "good_luck"), 201)
        assert next_phrase(asking) == "good_luck"
        ada.do(bob.do(game, "resign"), "claim")
        assert b"phrase" not in plain.response.read()
        say(bob, game, "good_game")
        assert next_phrase(asking) == "good_game"
        block(ada, bob)
        say(bob, game, "oops"), say(ada, game, "thanks")
        assert next_phrase(asking) == "thanks"
