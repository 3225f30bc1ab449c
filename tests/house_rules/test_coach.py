"""The number of rolls and a forced order reach advice, chances, reviews and insights."""

import pytest

from tests.api_client import invalid_fields, ok
from tests.house_rules.steps import TINY, advice, at, build_tables, post_rules, solved, work
from tests.house_rules.test_everywhere import exported

KEEPS = ["first_keep", "second_keep", "third_keep", "fourth_keep"]
DICE = [1, 2, 3, 4, 6]


def play_with_every_roll(client, ruleset, **settings):
    game = client.create(ruleset["id"], **settings)
    while turn := game["turn"]:
        if turn["rolls_left"]:
            game = client.do(game, "roll", keep=[0] if turn["dice"] else [])
        else:
            game = client.do(game, "score", category=turn["options"][0]["category"])
    return game


@pytest.mark.parametrize(("rolls", "loaded_dice"), [(1, False), (2, True), (5, False)])
def test_each_roll_of_a_turn_is_its_own_kind_of_decision(ada, rolls, loaded_dice):
    rules = TINY | {"rolls_per_turn": rolls, "allows_loaded_dice": loaded_dice}
    ruleset = post_rules(ada, rules)
    play_with_every_roll(ada, ruleset, loaded_dice=loaded_dice)
    work()
    ada.get("/me/mistakes", ruleset=ruleset["id"])
    work()

    kinds = ["load"] * loaded_dice + KEEPS[: rolls - 1] + ["box"]
    rows = exported(ada, "decisions", ruleset=ruleset["id"])
    assert [row["decision_kind"] for row in rows] == kinds * 7
    insights = ada.read("/players/me/insights", ruleset=ruleset["id"])
    assert [each["kind"] for each in insights["by_kind"]] == kinds
    by_kind = sum(each["points_lost_per_game"] for each in insights["by_kind"])
    assert by_kind == pytest.approx(insights["points_lost_per_game"], abs=0.05)
    exported_kinds = {row["seq"]: row["decision_kind"] for row in rows}
    for mistake in ada.read("/me/mistakes", ruleset=ruleset["id"], limit=5)["results"]:
        assert mistake["kind"] == exported_kinds[mistake["seq"]]
        best = ok(advice(ada, ruleset, **mistake["position"]))
        assert best["expected_remaining"] == mistake["best"]["expected_remaining"]


def test_rolls_left_follows_the_ruleset(ada):
    ruleset = post_rules(ada, TINY | {"rolls_per_turn": 4, "order": "up"})
    assert solved(ada, ruleset) == ok(advice(ada, ruleset, rolls_left=4))
    moves = ok(advice(ada, ruleset, dice=DICE, rolls_left=3))["moves"]
    assert [move["category"] for move in moves if move["action"] == "score"] == ["pot_luck"]
    for position, field in [
        ({"dice": DICE}, "rolls_left"),
        ({"dice": DICE, "rolls_left": 4}, "rolls_left"),
        ({"rolls_left": 5}, "rolls_left"),
        ({"rolls_left": 3}, "dice"),
        ({"opponents": [{"rolls_left": 3}]}, "opponents.0.dice"),
    ]:
        assert invalid_fields(advice(ada, ruleset, **position)) == [field]

    players = {"players": [{}, {"rolls_left": 4}]}
    assert ada.post(at(ruleset, "chances"), players).status_code == 503
    build_tables()
    assert ok(ada.post(at(ruleset, "chances"), players))["chances"] == pytest.approx([0.5, 0.5])
