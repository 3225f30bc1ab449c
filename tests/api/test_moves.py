from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.models import Outbox
from games.rules import RULESETS
from tests.api_client import invalid_fields, ok, refused


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_whole_game_on_one_device(ada, ruleset):
    game = ada.play_out(ada.create(ruleset, "local me"))
    totals = [seat["scorecard"]["total"] for seat in game["seats"]]
    assert game["status"] == "finished"
    assert game["winners"] == [n for n, total in enumerate(totals, 1) if total == max(totals)]
    assert list(game["seats"][0]["scorecard"]["boxes"]) == list(RULESETS[ruleset].category_ids)
    assert str(Outbox.objects.get().game_id) == game["id"]
    assert refused(ada.post(f"/games/{game['id']}/roll")) == (409, "game_not_active")


def test_each_roll_shows_the_potential_scores(ada):
    turn = ada.do(ada.create("hizee"), "roll")["turn"]
    assert (
        turn["options"] == ok(ada.post("/rulesets/hizee/score", {"dice": turn["dice"]}))["options"]
    )


def test_reloading_never_rerolls(ada):
    game = ada.do(ada.do(ada.create(), "roll"), "keep", keep=[4, 1])
    assert game["turn"]["kept"] == [1, 4]
    assert [ada.read(f"/games/{game['id']}") for _ in range(2)] == [game, game]


def test_checks_run_in_order(ada, bob, anyone):
    hidden, shown = ada.create(visibility="private"), ada.create()
    bad = b"{not json"
    assert refused(anyone.post(f"/games/{hidden['id']}/score", bad)) == (401, "not_authenticated")
    assert refused(bob.post(f"/games/{hidden['id']}/score", bad)) == (404, "not_found")
    assert refused(bob.post(f"/games/{shown['id']}/score", bad)) == (403, "not_a_player")
    score = f"/games/{shown['id']}/score"
    assert invalid_fields(ada.post(score, {"category": "x", "expected_version": 9})) == ["category"]
    stale = ada.post(score, {"category": "ones", "expected_version": 9})
    assert (*refused(stale), stale.json()["version"]) == (409, "stale_version", 2)
    assert refused(ada.post(score, {"category": " ONES "})) == (409, "must_roll_first")


def test_a_refused_roll_does_not_keep_either(ada):
    game = ada.do(ada.create(), "roll")
    response = ada.post(f"/games/{game['id']}/roll", {"keep": [0, 1, 2, 3, 4]})
    assert refused(response) == (409, "nothing_to_roll")
    assert ada.read(f"/games/{game['id']}") == game


def test_entropy_and_the_loaded_face_are_recorded(ada):
    game = ada.do(ada.create("hizee", loaded_dice=True), "roll", entropy="a-Z_9", loaded_face=6)
    [rolled] = ada.read(f"/games/{game['id']}/events", after=2)["results"]
    assert rolled["data"] == {
        "round": 1,
        "roll": 1,
        "dice": game["turn"]["dice"],
        "kept": [],
        "loaded_face": 6,
        "entropy": "a-Z_9",
    }


def test_a_move_takes_one_statement_however_long_the_game(ada, django_assert_num_queries):
    def move(statements, command, **body):
        with django_assert_num_queries(statements):
            key = {"Idempotency-Key": f"{game['id']}-{game['version']}"}
            return ok(ada.post(f"/games/{game['id']}/{command}", body, headers=key))

    game = ada.create("hizee", "me local")
    while game["turn"]:
        game = move(1, "roll")
        game = move(1, "keep", keep=[0])
        game = move(1, "roll", keep=[1])
        game = move(1, "score", category=game["turn"]["options"][0]["category"])
    game = ada.create()
    with time_machine.travel(timezone.now() + timedelta(days=1)):
        move(3, "roll")  # the one that slides the token's expiry
