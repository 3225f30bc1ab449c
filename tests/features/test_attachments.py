"""The other points at which a feature attaches."""

from dataclasses import replace
from functools import partial
from uuid import UUID, uuid4

import pytest
from django.core.management import call_command
from django.db.models.functions import Now

from accounts import personal_data
from accounts.api.answers import Player
from accounts.models import Account, FirstAnswer
from config.changes import numbering
from config.schedule import schedule
from games.engine import fairness
from games.engine.audit import audit
from games.engine.commands import Create
from games.engine.events import SeatPlan, Source
from games.engine.terms import SeatKind
from games.models import Career, ProjectionVersion, Recomputation
from games.projections import catalog
from games.services import reading
from games.services.creation import create_game
from tests.api_client import ok, refused
from tests.racing import race
from tests.stack import Stack, eventually
from tests.stats.ended import ended, sql

KEY = {"Idempotency-Key": "once"}


def servers_game(*players, **settings):
    ids = [UUID(player.account["id"]) for player in players]
    seats = tuple(SeatPlan(kind=SeatKind.ACCOUNT, initials="P", account_id=who) for who in ids)
    source = Source("match", uuid4())
    return Create(
        game_id=uuid4(), creator_id=ids[0], ruleset="hizee", seats=seats, source=source, **settings
    )


def test_the_server_creates_a_game_as_a_player_does_and_says_why(ada, bob):
    command = servers_game(ada, bob)
    game = ada.play_out(ada.read(f"/games/{create_game(command).game.id}"), bob)
    [created], [own] = (
        ada.read(f"/games/{each['id']}/events", limit=1)["results"] for each in (game, ada.create())
    )
    assert (created["by"], created["data"]["source"]["kind"]) == ("system", "match")
    assert (own["by"], "source" in own["data"], game["rated"]) == ("player", False, True)
    assert audit(reading.events_of([command.game_id])[command.game_id]).source == command.source


def test_dice_are_thrown_and_verified_by_the_recorded_scheme(ada, monkeypatch):
    monkeypatch.setitem(fairness.SCHEMES, 9, lambda secret, *_: (secret[0],) * 5)
    command = servers_game(ada, dice_scheme=9)
    create_game(command, secret=b"\x04" * 32)
    game = ada.do({"id": command.game_id}, "roll")
    assert game["turn"]["dice"] == [4] * 5
    ada.do(game, "resign")
    assert audit(reading.events_of([command.game_id])[command.game_id]).dice_scheme == 9


def test_a_feature_adds_to_the_export_and_to_erasure(ada, monkeypatch):
    erased = []
    monkeypatch.setitem(personal_data.SECTIONS, "pets", None)
    personal_data.exports("pets", Player)(lambda me: [Player(me.pk, "rex"), Player(me.pk, "tom")])
    eraser = personal_data.erases(lambda account: erased.append(account.username))
    try:
        assert [pet["username"] for pet in ada.read("/me/export")["pets"]] == ["rex", "tom"]
        ada.send("DELETE", "/me")
    finally:
        personal_data.ERASERS.remove(eraser)
    assert erased == ["ada"]


@pytest.mark.django_db(transaction=True)
def test_a_post_that_appends_no_event_is_done_once_under_its_key(ada):
    start = partial(ada.post, "/recomputations", headers=KEY)
    assert refused(start()) == (403, "not_staff")  # which does not use the key up
    Account.objects.update(is_staff=True)
    answers = race(start, start, start)
    Recomputation.objects.update(finished_at=Now())
    answers.append(start())
    assert len({(a.status_code, a.text, a.headers["Location"]) for a in answers}) == 1
    assert ok(ada.post("/recomputations"), 202)["id"] != ok(start(), 202)["id"]
    assert refused(start({"another": "request"})) == (422, "idempotency_key_reused")
    ada.send("DELETE", "/me")
    assert not FirstAnswer.objects.exists()


def test_beat_sends_a_sweep_only_while_it_has_work(ada):
    def due():
        return {name for name, (_, _, test) in schedule().items() if sql(f"SELECT {test}")[0][0]}

    numbering.drain()  # The sign-up is in the change log.
    idle = due()
    assert all(schedule()[name][0] >= 15 for name in idle)
    ada.do(ada.create(), "resign")
    ada.create(seats="easy me")
    assert due() - idle == {"games.tasks.drain_outbox", "games.tasks.move_bots"}


@pytest.mark.django_db(transaction=True)
def test_only_stale_projections_are_recounted_and_a_new_one_is_filled_in(monkeypatch):
    def rebuild(*, write, progress):
        runs.append(write)
        if len(runs) == 1:
            catalog.invalidate("streaks")
        yield from ()

    runs = []
    catalog.note_new_projections()
    ended(ann=200)
    Career.objects.update(wins=7)
    new = catalog.Projection("streaks", 1, "Counting", rebuild)
    for projection, expected in [(new, 2), (new, 2), (replace(new, version=2), 3)]:
        monkeypatch.setitem(catalog.PROJECTIONS, "streaks", projection)
        call_command("migrate", verbosity=0)
        while catalog.stale():
            call_command("rebuild", "--stale", verbosity=0)
        assert len(runs) == expected
    assert Career.objects.get().wins == 7
    assert ProjectionVersion.objects.get(name="streaks").version == 2


@pytest.mark.slow
def test_after_an_upgrade_the_worker_recounts_while_the_old_figures_are_served():
    with Stack(ROLLBOOK_WEB_PROCESSES="1") as stack:
        ada = stack.api().as_guest()
        total = ada.play_out(ada.create())["seats"][0]["scorecard"]["total"]
        eventually(lambda: ada.read("/leaderboards/lucky_dice")["results"])
        assert not stack.sql("SELECT FROM games_recomputation")
        stack.sql("""
            UPDATE games_standing SET best = best + 0.25;
            UPDATE games_projectionversion SET version = version - 1 WHERE name = 'aggregates'
        """)
        seen = set()

        def recounted():
            [row] = ada.read("/leaderboards/lucky_dice")["results"]
            seen.add(row["value"])
            return row["value"] == total

        eventually(recounted)
        assert seen == {total + 0.25, total}
        eventually(lambda: stack.sql("SELECT FROM games_recomputation WHERE report <> ''"))
        assert stack.run("rebuild", "--check").stdout.startswith("Games checked: 1. Every")
