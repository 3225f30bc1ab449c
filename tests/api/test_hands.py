"""The table of hands gives the same points as the route that scores one hand."""

import pytest

from games.rules import RULESETS
from tests.api_client import ok, refused


def points_of(table, dice, part=lambda hand: hand):
    hand = next(hand for hand in table["hands"] if hand["dice"] == dice)
    return dict(zip(table["categories"], part(hand)["points"], strict=True))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_hand_is_listed_with_the_points_that_it_scores(anyone, ruleset):
    table = anyone.read(f"/rulesets/{ruleset}/hands")
    assert len({tuple(hand["dice"]) for hand in table["hands"]}) == 252
    for dice in ([1, 2, 3, 4, 5], [2, 2, 5, 5, 5], [6] * 5):
        options = ok(anyone.post(f"/rulesets/{ruleset}/score", {"dice": dice}))["options"]
        assert points_of(table, dice) == {each["category"]: each["points"] for each in options}


def test_only_five_alike_under_a_joker_rule_have_a_joker(anyone):
    table = anyone.read("/rulesets/classic/hands")
    jokers = {hand["dice"][0]: hand["joker"] for hand in table["hands"] if hand["joker"]}
    assert sorted(jokers) == [1, 2, 3, 4, 5, 6]
    assert jokers[4]["when_filled"] == ["five_of_a_kind", "fours"]
    assert points_of(table, [4] * 5)["large_straight"] == 0
    assert points_of(table, [4] * 5, lambda hand: hand["joker"])["large_straight"] == 40
    assert not any(hand["joker"] for hand in anyone.read("/rulesets/yatzy/hands")["hands"])


def test_an_unknown_ruleset_has_no_hands(anyone):
    assert refused(anyone.get("/rulesets/nothing/hands")) == (404, "not_found")
