"""Outages, stalls and restores, as the clocks and the dice meet them."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from games import tasks
from games.engine.audit import audit
from games.models import Uptime
from games.services import bots
from games.store import appending, history, snapshots
from games.store.interruptions import note_restore, note_uptime


@pytest.fixture
def clock(db):
    with time_machine.travel(datetime(2026, 3, 1, tzinfo=UTC), tick=False) as traveller:
        note_uptime()
        Uptime.objects.update(outage_began_at=datetime(2026, 3, 1, tzinfo=UTC))
        yield traveller


def run_for(clock, seconds, up=True):
    for _ in range(seconds):
        clock.shift(1)
        if up:
            note_uptime()
        tasks.expire_deadlines()


def types(api, game):
    return [event["type"] for event in api.read(f"/games/{game['id']}/events", after=2)["results"]]


@pytest.mark.parametrize("down", [5, 9, 30])
def test_after_an_outage_a_player_has_a_whole_turn_and_no_more(clock, ada, down):
    game = ada.create(turn_seconds=10)
    run_for(clock, down, up=False)
    run_for(clock, 10)
    assert types(ada, game) == ["turn_extended"]
    run_for(clock, 1)
    assert types(ada, game)[:2] == ["turn_extended", "turn_timed_out"]
    stored = snapshots.load(game["id"]).game
    assert audit(history.events(stored)) == stored


def test_a_restart_early_in_a_long_turn_changes_nothing(clock, ada):
    game = ada.create(turn_seconds=90)
    run_for(clock, 10, up=False)
    run_for(clock, 80)
    assert types(ada, game)[0] == "turn_timed_out"


def test_a_score_that_is_held_up_leaves_the_next_seat_its_whole_turn(clock, ada, monkeypatch):
    game, write = ada.do(ada.create(seats="me local", turn_seconds=10), "roll"), appending._write

    def slowly(*arguments):
        for _ in range(12):
            clock.shift(1)
            note_uptime()
        return write(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(appending, "_write", slowly)
        ada.do(game, "score", category="chance")
    run_for(clock, 9)
    assert types(ada, game)[-1] == "turn_extended"
    run_for(clock, 1)
    assert "turn_timed_out" in types(ada, game)


def restore_by_other_means(clock):
    Uptime.objects.update(lineage="another database")
    clock.shift(timedelta(minutes=1))
    note_uptime()


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("restore", [lambda clock: note_restore(), restore_by_other_means])
def test_after_a_restore_the_secret_no_longer_tells_the_dice_to_come(clock, ada, restore):
    game = ada.do(ada.create(seats="me easy"), "roll", entropy="mine")
    restore(clock)
    ada.play_turn(ada.do(game, "roll", entropy="mine"))
    bots.move_bots()
    later = ada.do(ada.create(), "roll", entropy="mine")

    events = history.events(snapshots.load(ada.do(game, "resign")["id"]).game)
    before, after, *by_bot = (e.data.entropy for e in events if e.type == "dice_rolled")
    assert (before, after[:5], len(after)) == ("mine", "mine.", 21)
    assert len({after[-16:], *(each[-16:] for each in by_bot)}) == 1 + len(by_bot) > 1
    assert audit(events).is_over
    assert history.events(snapshots.load(later["id"]).game)[-1].data.entropy == "mine"


def test_a_mere_outage_is_no_restore(clock, ada):
    game = ada.create()
    run_for(clock, 5, up=False)
    note_uptime()
    assert not snapshots.load(game["id"]).is_restored


def test_a_relapse_adds_to_the_outage_before_it(clock, ada):
    game = ada.create(turn_seconds=120)
    run_for(clock, 100, up=False)
    run_for(clock, 5)
    run_for(clock, 5, up=False)
    run_for(clock, 100)
    assert types(ada, game) == ["turn_extended"]


def test_a_restore_is_noticed_with_no_gap_in_the_heartbeat(clock, ada):
    game = ada.create(turn_seconds=10)
    run_for(clock, 9)
    Uptime.objects.update(lineage="another database")
    run_for(clock, 5)
    assert snapshots.load(game["id"]).is_restored
    assert types(ada, game) == ["turn_extended"]
