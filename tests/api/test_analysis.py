"""Scores and advice for a position, reviews, and bots."""

import pytest

from games.rules import RULESETS
from games.services.bots import move_bots
from tests.api_client import invalid_fields, ok, refused

ADVICE = "/rulesets/lucky_dice/advice"


@pytest.fixture
def solved(tables):
    tables.build(RULESETS["lucky_dice"], False)


@pytest.fixture
def unsolved(settings, tmp_path):
    settings.SOLVER_TABLES_DIR = tmp_path


def test_scoring_a_position(anyone):
    boxes = {"Sixes": 24, "fives": 20, "five_of_a_kind": 50}
    answer = ok(anyone.post("/rulesets/lucky_dice/score", {"dice": [4] * 5, "boxes": boxes}))
    assert len(answer["options"]) == 10
    assert answer["options"][3] == {
        "category": "fours",
        "points": 20,
        "upper_bonus": 35,
        "five_of_a_kind_bonus": 100,
    }


def test_advice_from_the_start(anyone, solved):
    advice = ok(anyone.post(ADVICE))
    assert advice["expected_remaining"] == pytest.approx(254.1191, abs=0.001)
    assert [(move["action"], move["keep"]) for move in advice["moves"]] == [("roll", [])]


def test_having_had_five_of_a_kind_is_worth_something(anyone, solved):
    after = [
        ok(anyone.post(ADVICE, {"boxes": {"ones": 5}, "had_five_of_a_kind": had}))
        for had in (False, True)
    ]
    assert after[1]["expected_remaining"] > after[0]["expected_remaining"] + 20


def test_advice_for_a_last_chance_box(anyone, solved):
    boxes = dict.fromkeys(set(RULESETS["lucky_dice"].category_ids) - {"chance"}, 0)
    position = {"dice": [1, 6, 2, 4, 3], "boxes": boxes, "rolls_left": 1}
    moves = ok(anyone.post(ADVICE, position))["moves"]
    assert (moves[0]["keep"], moves[0]["expected_remaining"]) == ([1, 3], pytest.approx(20.5))
    assert len(moves) == 32


@pytest.mark.parametrize(
    ("position", "field"),
    [
        ({"dice": [1, 2, 3, 4]}, "dice"),
        ({"dice": [1, 2, 3, 4, 7], "rolls_left": 0}, "dice.4"),
        ({"dice": [1, 2, 3, 4, 5]}, "rolls_left"),
        ({"rolls_left": 1}, "dice"),
        ({"boxes": {"twos": 3}}, "boxes.twos"),
        ({"boxes": {"flush": 35}}, "boxes.flush"),
        ({"boxes": {"ones": 1, "ONES": 2}}, "boxes"),
        ({"loaded_dice": True}, "loaded_dice"),
    ],
)
def test_impossible_positions(anyone, position, field):
    assert invalid_fields(anyone.post(ADVICE, position)) == [field]


def test_a_review_adds_up(ada, solved):
    game = ada.create()
    assert refused(ada.get(f"/games/{game['id']}/review")) == (409, "game_not_over")
    game = ada.play_out(game)
    [seat] = ada.read(f"/games/{game['id']}/review")["seats"]
    explained = seat["expected_start"] + seat["luck"] - seat["points_lost"]
    assert explained == pytest.approx(game["seats"][0]["scorecard"]["total"])
    assert [decision["seq"] for decision in seat["decisions"]] == list(range(4, 29, 2))


def test_without_its_table_the_solver_says_to_wait(ada, unsolved):
    game = ada.do(ada.create(), "resign")
    for response in (ada.post(ADVICE), ada.get(f"/games/{game['id']}/review")):
        assert refused(response) == (503, "solver_not_ready")
        assert response.headers["Retry-After"] == "5"


def test_bots_play_their_turns_and_no_more(ada, solved):
    game = ada.create(seats="easy medium perfect me")
    while game["turn"]:
        move_bots()
        game = ada.read(f"/games/{game['id']}")
        assert game["turn"]["seat"] == 4
        game = ada.play_turn(game)
    events = ada.read(f"/games/{game['id']}/record")["events"]
    assert {event["by"] for event in events if event["seat"] in (1, 2, 3)} == {"bot"}
    assert game["status"] == "finished"


def test_a_perfect_bot_waits_for_its_table_and_the_game_says_so(ada, unsolved):
    game = ada.create(seats="easy perfect me")
    move_bots()
    turn = ada.read(f"/games/{game['id']}")["turn"]
    assert (turn["seat"], turn["dice"], turn["waiting_for"]) == (2, None, "solver")
