"""Streams from the real server, over real sockets."""

import json
import signal
from contextlib import ExitStack
from itertools import islice

import psutil
import pytest

from tests.api_client import invalid_fields
from tests.live.streams import Stream
from tests.stack import Stack, eventually

OPEN_CONNECTIONS = "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend'"


@pytest.fixture
def ada(stack):
    return stack.api().sign_up()


def bearer(api):
    return {"Authorization": f"Bearer {api.token}"}


def test_a_spectator_gets_the_replays_frames_and_a_clean_end(stack, ada):
    game = ada.create()
    with Stream(stack.port, game) as stream:
        assert stream.response.headers["Content-Type"] == "text/event-stream"
        assert stream.until(2) == [2]
        game = ada.play_out(game)
        frames = list(stream)
    assert frames == stack.api().read(f"/games/{game['id']}/replay", after=2)["frames"]
    with Stream(stack.port, game, headers={"Last-Event-ID": game["version"]}) as again:
        assert again.status == 204
    with Stream(stack.port, game) as latecomer:
        assert list(latecomer) == frames[-1:]


def test_a_private_game_streams_by_code_or_token(stack, ada):
    game = ada.create(visibility="private")
    with (
        Stream(stack.port, game) as stranger,
        Stream(stack.port, game, code=game["share_code"]) as guest,
        Stream(stack.port, game, headers={"Authorization": f"Bearer {ada.token}"}) as player,
    ):
        assert stranger.status == 404
        codes = [next(iter(stream))["game"]["share_code"] for stream in (guest, player)]
    assert codes == [None, game["share_code"]]


def test_a_stream_ends_when_its_token_does(stack, ada):
    game = ada.create(visibility="private")
    other_device = stack.api().sign_in(ada.account["username"])
    with (
        Stream(stack.port, game, headers=bearer(ada), after=2) as signed_out,
        Stream(stack.port, game, headers=bearer(other_device), after=2) as lasting,
    ):
        ada.send("DELETE", "/tokens/current")
        assert list(signed_out) == []
        other_device.do(game, "roll")
        assert lasting.until(3) == [3]


@pytest.mark.parametrize(("visibility", "codes"), [("private", []), ("public", [None] * 2)])
def test_a_stream_shows_no_more_than_a_spectator_sees_once_its_player_leaves(
    stack, ada, visibility, codes
):
    game, bob = ada.create(seats="me open open", visibility=visibility), stack.api().as_guest()
    bob.post(f"/games/{game['id']}/join", code=game["share_code"])
    with Stream(stack.port, game, headers=bearer(bob), after=2) as stream:
        bob.do(game, "leave")
        ada.do(game, "leave")
        assert [frame["game"]["share_code"] for frame in stream] == codes


def test_a_heartbeat_that_a_browser_can_see_is_sent_only_if_asked_for(stack, ada):
    with Stream(stack.port, ada.create(), heartbeat="true") as stream:
        lines = [stream.response.readline() for _ in range(4)]
    assert lines[2] == b"event: heartbeat\n"
    assert list(json.loads(lines[3].removeprefix(b"data: "))) == ["now"]


def test_reconnecting_after_each_move_gives_every_event_once(stack, ada):
    game, seqs = ada.create("hizee"), [0]
    while game["turn"]:
        # A browser repeats its first address, so the header has to win over `after`.
        with Stream(stack.port, game, headers={"Last-Event-ID": seqs[-1]}, after=0) as stream:
            game = ada.play_turn(game)
            seqs += stream.until(game["version"] - 1)
    assert seqs == list(range(game["version"]))


@pytest.mark.parametrize("last", ["3", "-1", "x", "9" * 5000])
def test_a_place_to_resume_that_does_not_exist(ada, last):
    response = ada.get(f"/games/{ada.create()['id']}/stream", headers={"Last-Event-ID": last})
    assert invalid_fields(response) == ["Last-Event-ID"]


def test_a_stalled_reader_holds_up_nobody_and_loses_nothing(stack, ada):
    game = ada.create("hizee", "me local local local local local")
    with (
        Stream(stack.port, game, receive_buffer=1024, after=0) as stalled,
        Stream(stack.port, game, after=0) as prompt,
    ):
        game = ada.play_out(game)
        every = list(range(1, game["version"] + 1))
        assert prompt.until(game["version"]) == every
        assert stalled.until(game["version"]) == every


def test_open_streams_hold_no_threads_and_no_connections(stack, ada):
    game = ada.create()
    with ExitStack() as streams:
        opened = [streams.enter_context(Stream(stack.port, game)) for _ in range(150)]
        ada.do(game, "roll")
        assert [stream.until(3) for stream in opened] == [[2, 3]] * 150
        assert sum(process.num_threads() for process in stack.service("web")) < 50
        assert stack.sql(OPEN_CONNECTIONS)[0][0] < 50


def test_the_worker_plays_out_an_overdue_turn_for_all_to_see(stack, ada):
    stack.as_if_long_up()
    an_hour_ago = f"""
import time, time_machine
from tests.api_client import Api
from django.test.utils import setup_test_environment
setup_test_environment()
with time_machine.travel(time.time() - 3600):
    print(Api(token={ada.token!r}).create(seats="me easy", turn_seconds=600)["id"])
"""
    game = {"id": stack.run("shell", "-v0", "-c", an_hour_ago).stdout.strip()}
    with Stream(stack.port, game, after=2) as stream:
        frames = []
        for frame in stream:
            frames.append(frame)
            if frame["game"]["turn"]["round"] == 2:
                break
    played = [(frame["event"]["type"], frame["event"]["by"]) for frame in frames]
    assert played[0] == ("turn_timed_out", "system")
    assert played[1:3] == [("dice_rolled", "system"), ("category_scored", "system")]
    assert played[-1] == ("category_scored", "bot")


@pytest.mark.slow
def test_a_move_arrives_though_its_process_dies_before_it_notifies(stack, ada):
    game = ada.create()
    roll_and_die = f"""
import os
from contextlib import contextmanager
from config.live.batches import batches
from tests.api_client import Api
from django.test.utils import setup_test_environment
setup_test_environment()
@contextmanager
def batch_and_die(channel):
    yield False
    os._exit(9)
batches.writing = batch_and_die
Api(token={ada.token!r}).post("/games/{game["id"]}/roll")
"""
    with Stream(stack.port, game) as stream:
        assert stream.until(2) == [2]
        assert stack.run("shell", "-v0", "-c", roll_and_die).returncode == 9
        # Lines and not frames, since keep-alives would keep a wait for a frame going for ever.
        assert b"id: 3\n" in islice(stream.response, 6)


@pytest.mark.slow
def test_the_limit_a_postgres_restart_and_shutdown():
    with Stack(ROLLBOOK_MAX_STREAMS="2", ROLLBOOK_WEB_PROCESSES="1") as stack:
        ada = stack.api().sign_up()
        game = ada.create()
        with Stream(stack.port, game) as lasting:
            with Stream(stack.port, game), Stream(stack.port, game) as third:
                assert (third.status, third.response.headers["Retry-After"]) == (503, "10")
                assert json.load(third.response)["code"] == "too_many_streams"
                with Stream(stack.port, game, headers=bearer(ada)) as another_caller:
                    assert another_caller.until(2) == [2]
            eventually(lambda: status_of_a_new_stream(stack, game) == 200)

            supervisor, [postgres, *_] = (
                psutil.Process(stack.process.pid),
                stack.service("postgres"),
            )
            supervisor.suspend()  # or it would have Postgres back before the outage is seen
            try:
                postgres.send_signal(signal.SIGQUIT)
                eventually(lambda: ada.get("/me").status_code == 503)
                with Stream(stack.port, game) as during_outage:
                    assert during_outage.status == 200
                    assert during_outage.response.read() == b"retry: 1000\n\n"
            finally:
                supervisor.resume()
            eventually(lambda: ada.get("/me").status_code == 200)
            game = ada.play_turn(game)
            assert lasting.until(game["version"]) == [2, 3, 4]

            stack.stop()
            assert lasting.response.read().strip() == b""  # a dropped connection would raise


def status_of_a_new_stream(stack, game):
    with Stream(stack.port, game) as stream:
        return stream.status
