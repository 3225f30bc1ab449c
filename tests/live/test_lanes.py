"""Lanes and the places for streams, on an event loop of their own."""

import asyncio
import threading
from contextlib import ExitStack
from functools import partial, wraps

import pytest

from config.api.problems import Problem
from config.server import lanes, streams
from config.server.lanes import Client, CostlyLane, Lane

GREEDY, NEIGHBOUR, OTHER = Client("a", "greedy"), Client("a", "neighbour"), Client("b")


def on_a_loop(test):
    return wraps(test)(lambda *args, **kwargs: asyncio.run(test(*args, **kwargs)))


@pytest.fixture
def gate():
    """Work that stalls until the test lets it go."""
    event = threading.Event()
    yield event
    event.set()


def code_of(call):
    with pytest.raises(Problem) as refusal:
        call()
    return refusal.value.status, refusal.value.document["code"]


@on_a_loop
async def test_turns_go_round_addresses_and_then_their_tokens(gate):
    lane, order = Lane("test", 1, 60), []
    asked = [GREEDY] * 3 + [Client("a", "made up"), OTHER, OTHER]
    jobs = [lane.run(Client("c"), gate.wait)]
    jobs += [lane.run(client, partial(order.append, asked.index(client))) for client in asked]
    gate.set()
    await asyncio.gather(*jobs)
    assert order == [0, 4, 3, 4, 0, 0]


@on_a_loop
async def test_one_client_never_has_every_thread(gate):
    lane = Lane("test", 4, 60)
    stalled = [lane.run(GREEDY, gate.wait) for _ in range(8)]
    assert await lane.run(NEIGHBOUR, lambda: "served") == "served"
    gate.set()
    await asyncio.gather(*stalled)


@on_a_loop
async def test_work_is_dropped_when_its_client_has_gone(gate):
    lane, done = Lane("test", 1, 60), []
    lane.run(OTHER, gate.wait)
    dropped = lane.run(GREEDY, partial(done.append, "gone"), is_gone=lambda: True)
    kept = lane.run(GREEDY, partial(done.append, "there"))
    gate.set()
    await kept
    assert (dropped.cancelled(), done) == (True, ["there"])


@on_a_loop
async def test_waiting_is_limited_in_number_and_in_time_while_every_thread_is_stuck(gate):
    lane = Lane("test", 1, patience=0.2)
    stuck = lane.run(OTHER, gate.wait)
    waiting = [lane.run(GREEDY, bool) for _ in range(lanes.MAX_WAITING)]
    assert code_of(lambda: lane.run(GREEDY, bool)) == (429, "too_many_requests")
    await asyncio.wait(waiting)
    assert {code_of(job.result) for job in waiting} == {(503, "server_busy")}
    gate.set()
    await stuck


@on_a_loop
async def test_an_address_that_reads_nothing_is_made_nothing_more():
    lane = CostlyLane("test", 2, 60)
    with lane.sending(GREEDY, lane.MAX_UNSENT_BYTES):
        held_back = lane.run(NEIGHBOUR, bool)
        await lane.run(OTHER, bool)
        assert not held_back.done()
    assert await held_back is False


@on_a_loop
async def test_costly_work_rests_only_while_others_play(monkeypatch):
    lane, now = CostlyLane("test", 2, 600), [1000.0]
    monkeypatch.setattr(lanes, "time", type("Clock", (), {"monotonic": lambda: now[0]}))

    def work_for_a_second():
        now[0] += 1
        lane.give_way()

    await lane.run(GREEDY, work_for_a_second)
    resting = lane.run(GREEDY, bool)
    await lane.run(OTHER, bool)
    assert not resting.done()
    now[0] += 1.1  # nobody has moved for a second
    assert await resting is False


@pytest.mark.parametrize("newcomer", [NEIGHBOUR, OTHER])
@on_a_loop
async def test_whoever_has_every_stream_gives_up_half_to_a_newcomer(settings, newcomer):
    settings.MAX_STREAMS, places = 6, streams.Streams()

    def take(client):
        places.require_room(client)
        return opened.enter_context(places.open(client, None, live=True))

    with ExitStack() as opened:
        greedy, new = [take(GREEDY) for _ in range(6)], [take(newcomer) for _ in range(3)]
        assert [s.ending.cancelled() for s in greedy + new] == [0, 0, 0, 1, 1, 1, 0, 0, 0]
        for client in (GREEDY, newcomer):
            assert code_of(partial(take, client)) == (503, "too_many_streams")
    places.require_room(GREEDY)


@on_a_loop
async def test_one_client_has_only_so_many_streams(settings):
    settings.RATE_LIMITS_ON, places = True, streams.Streams()
    with ExitStack() as opened:
        for _ in range(streams.MAX_FOR_ONE_CLIENT):
            opened.enter_context(places.open(GREEDY, None, live=True))
        assert code_of(partial(places.require_room, GREEDY)) == (429, "too_many_requests")
        places.require_room(NEIGHBOUR)


@on_a_loop
async def test_a_thread_takes_its_next_job_without_waiting_for_the_event_loop(gate):
    lane, last_has_run = Lane("test", 1, 60), threading.Event()
    jobs = [lane.run(OTHER, work) for work in (gate.wait, lambda: 1 / 0, last_has_run.set)]
    gate.set()
    assert last_has_run.wait(30)  # this blocks the loop
    outcomes = await asyncio.gather(*jobs, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [bool, ZeroDivisionError, type(None)]
