"""Lobbies that last only while their creator is there."""

import asyncio
import threading
from contextlib import suppress
from datetime import timedelta
from functools import partial
from uuid import UUID

import pytest
import time_machine
from django.db.models import F
from django.db.models.functions import Now
from django.utils import timezone

from accounts.models import Account
from accounts.presence.models import Sighting
from accounts.presence.tasks import clear_old_sightings
from accounts.presence.tracker import tracker
from config.models import Job
from games.api.live import feed
from games.consumers import follow_attendance
from games.models import Game, Uptime
from games.projections import fast_games
from games.services import attendance, reading
from games.store.interruptions import note_uptime
from tests.api_client import Api, invalid_fields, ok, refused
from tests.friends.people import block, id_of, invite
from tests.live.streams import Stream
from tests.racing import held, race, statuses
from tests.stack import eventually

FAST = {"turn_seconds": 10, "while_present": True}


@pytest.fixture
def clock(db):
    """Give a function that lets time pass, while the web process and the worker do their jobs."""

    def let_pass(seconds, *, is_up=True):
        tracker.flush()
        work()
        traveller.shift(seconds)
        if is_up:
            Uptime.objects.update(seen_at=timezone.now())
        # Postgres's clock does not travel, so make the jobs due that would be due by ours.
        Job.objects.filter(run_at__lte=timezone.now()).update(run_at=Now())
        work()

    with time_machine.travel(timezone.now()) as traveller:
        note_uptime()
        yield let_pass


def work():
    follow_attendance.drain(50)
    attendance.CHECKS.drain(50)
    attendance.CANCELLATIONS.drain(50)


def status(game):
    return Game.objects.get(id=game["id"]).status


def test_a_lobby_is_cancelled_a_minute_after_its_creator_last_read_it(clock, ada, bob):
    game, lasting = ada.create(seats="me open", **FAST), ada.create(seats="me open")
    assert (game["while_present"], lasting["while_present"]) == (True, False)
    for _ in range(3):
        clock(50)
        assert ada.read(f"/games/{game['id']}")["status"] == "waiting"
    clock(50)
    assert bob.read(f"/games/{game['id']}")["status"] == "waiting"  # Only the creator's count.
    clock(15)
    assert bob.read(f"/games/{game['id']}")["end_reason"] == "creator_left"
    assert (status(lasting), Job.objects.exists()) == ("waiting", False)


def test_a_game_that_has_started_is_left_alone(clock, ada, bob):
    game = bob.do(ada.create(seats="me open", **FAST), "join")
    clock(70)
    assert (status(game), Job.objects.exists()) == ("active", False)


def test_a_rematch_lasts_only_while_present_if_it_asks_to(clock, ada, bob):
    def rematch(body):
        game = ada.do(
            bob.do(bob.do(ada.create(seats="me open", **FAST), "join"), "resign"), "claim"
        )
        return partial(ada.post, f"/games/{game['id']}/rematch", body)

    asks = [rematch({"while_present": True}), rematch(None), rematch({"while_present": "x"})]
    assert invalid_fields(asks.pop()()) == ["while_present"]
    games = [ok(ask(), 201) for ask in asks]
    clock(70)
    assert list(map(status, games)) == ["abandoned", "waiting"]


def test_an_outage_gives_the_creator_a_new_minute(clock, ada):
    game = ada.create(seats="me open", **FAST)
    clock(50)
    clock(600, is_up=False)
    note_uptime()
    clock(55)
    assert status(game) == "waiting"
    clock(10)
    assert status(game) == "abandoned"


def test_reads_write_nothing_until_they_are_flushed_together(ada, django_assert_num_queries):
    game = ada.create(seats="me open", **FAST)
    tracker.flush()
    with django_assert_num_queries(0):
        tracker.flush()
    for _ in range(5):
        ada.read(f"/games/{game['id']}")
    assert not Sighting.objects.filter(place_id=game["id"]).exists()
    with django_assert_num_queries(1):
        tracker.flush()
    assert Sighting.objects.filter(place_id=game["id"]).count() == 1


def test_a_stream_stops_counting_once_the_game_starts(ada, bob, monkeypatch):
    game = ada.create(seats="me open", **FAST)
    waiting = reading.load(UUID(game["id"])).game
    bob.do(game, "join")
    started = reading.load(waiting.id).game
    batches = (feed.Batch(b"frame", state, True, state) for state in (waiting, started))
    monkeypatch.setattr(feed, "_read", lambda *_: next(batches))

    async def stays():
        stream = aiter(feed.Feed(waiting.id, 1, id_of(ada), waiting))
        found = []
        for _ in range(3):
            await anext(stream)
            found.append((id_of(ada), waiting.id) in tracker._staying)
        await stream.aclose()
        return found

    assert asyncio.run(stays()) == [False, True, False]


def test_starting_a_fast_game_cancels_the_lobbies_that_were_open(ada, bob):
    mine, lasting = ada.create(seats="me open", **FAST), ada.create(seats="me open")
    theirs = ada.do(bob.create(seats="me open open", **FAST), "join")
    ada.create(turn_seconds=301), ada.create(), work()
    assert status(mine) == "waiting"
    ada.create(seats="me easy", turn_seconds=300)
    later = ada.create(seats="me open", **FAST)
    work()
    assert list(map(status, (mine, lasting, theirs, later))) == ["abandoned", *["waiting"] * 3]


@pytest.mark.django_db(transaction=True)
def test_of_three_fast_invitations_accepted_at_once_one_starts(ada):
    guests = [Api().as_guest() for _ in range(3)]
    games = [ok(invite(ada, guest, **FAST), 201) for guest in guests]
    answers = race(
        *(
            partial(guest.post, f"/games/{game['id']}/join")
            for guest, game in zip(guests, games, strict=True)
        )
    )
    assert statuses(answers) == [200, 409, 409]
    assert {refused(each)[1] for each in answers if each.is_error} == {"game_not_waiting"}
    assert sorted(map(status, games)) == ["abandoned", "abandoned", "active"]


@pytest.mark.django_db(transaction=True)
def test_of_two_crossed_invitations_accepted_at_once_one_starts(ada, bob, monkeypatch, settings):
    settings.GAME_LOCK_MS = 20_000  # The second join must outwait the first on a busy machine too.
    games = [ok(invite(ada, bob, **FAST), 201), ok(invite(bob, ada, **FAST), 201)]
    both_have_checked = threading.Barrier(2)
    has_started_since = fast_games.has_started_since

    def check_then_pause(*args):
        # Without the locks, both joins would get here before either had started its game. With
        # them the second is still waiting, so the first goes on after a moment.
        answer = has_started_since(*args)
        with suppress(threading.BrokenBarrierError):
            both_have_checked.wait(0.3)
        return answer

    monkeypatch.setattr(fast_games, "has_started_since", check_then_pause)
    answers = race(
        partial(bob.post, f"/games/{games[0]['id']}/join"),
        partial(ada.post, f"/games/{games[1]['id']}/join"),
    )
    assert statuses(answers) == [200, 409]
    assert [refused(each)[1] for each in answers if each.is_error] == ["game_not_waiting"]
    assert sorted(map(status, games)) == ["abandoned", "active"]


def test_a_block_that_is_found_at_the_start_still_withdraws_a_player(ada, bob, cy, monkeypatch):
    game = bob.do(ada.create(seats="me open open", **FAST), "join")
    monkeypatch.setattr("accounts.contact.parted.send", lambda *_, **__: None)
    block(bob, ada)
    seats = cy.do(game, "join")["seats"]
    assert {seat["account"]["username"] for seat in seats if seat["account"]} == {"ada", "cyd"}


@pytest.mark.django_db(transaction=True)
def test_a_locked_lobby_delays_only_its_own_cancellation(ada, bob, settings):
    settings.GAME_LOCK_MS = 50
    locked, free = (ada.create(seats="me open", **FAST) for _ in range(2))
    ada.create(turn_seconds=10)
    with held(Game.objects.get(id=locked["id"])):
        work()
        assert (status(locked), status(free)) == ("waiting", "abandoned")
        assert refused(bob.post(f"/games/{locked['id']}/join")) == (503, "game_busy")
    Job.objects.update(retry_at=Now())
    work()
    assert status(locked) == "abandoned"


def test_presence_is_exported_shown_to_staff_and_erased(ada, client):
    game = ada.create(seats="me open", **FAST)
    ada.read(f"/games/{game['id']}"), tracker.flush()
    assert [each["place_id"] for each in ada.read("/me/export")["presence"]] == [game["id"]]
    client.force_login(Account.objects.create_superuser("root", "five alike at last"))
    assert client.get("/admin/presence/sighting/?q=ada").context["cl"].result_count == 1
    ada.send("DELETE", "/me")
    assert not Sighting.objects.filter(account=id_of(ada)).exists()


def test_old_sightings_are_cleared(ada):
    old, new = (Sighting.objects.create(account_id=id_of(ada), place_id=id_of(ada)) for _ in "12")
    Sighting.objects.filter(id=old.pk).update(at=F("at") - timedelta(minutes=4))
    clear_old_sightings()
    assert Sighting.objects.get() == new


@pytest.mark.slow
def test_on_the_real_stack_a_stream_or_a_poll_keeps_a_lobby(stack):
    ada = stack.api().sign_up()
    streamed, polled, left = (ada.create(seats="me open", **FAST) for _ in range(3))
    anyone = stack.api()

    def has_gone():
        ada.read(f"/games/{polled['id']}")
        return anyone.read(f"/games/{left['id']}")["status"] == "abandoned"

    port = int(stack.url.rpartition(":")[2])
    with Stream(port, streamed, headers={"Authorization": f"Bearer {ada.token}"}):
        eventually(has_gone, seconds=150)
        # Let the stream's opening grow older than the limit too, so that only holding it counts.
        until = timezone.now() + timedelta(seconds=8)
        eventually(lambda: has_gone() and timezone.now() > until)
        kept = [anyone.read(f"/games/{game['id']}")["status"] for game in (streamed, polled)]
    assert kept == ["waiting", "waiting"]
