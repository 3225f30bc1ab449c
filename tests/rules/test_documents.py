from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.rules import RULESETS, classic
from games.rules.card import Card
from games.rules.dice import HANDS
from games.rules.document import Label
from games.rules.interpreter import interpret
from games.rules.positions import card_with
from games.rules.starting_points import STARTING_POINTS
from tests.rules.documents import CHANCE, FIVE_ALIKE, STRAIGHT, house, random_document
from tests.table import hand

COLORS = ["black", "red", "green", "green", "red", "black"]


def is_match(pattern, dice, whole, colors):
    """Whether exactly these dice of the whole hand are what a pattern asks for."""
    if "sets" in pattern:
        has_shape = sorted(Counter(dice).values()) == sorted(pattern["sets"])
    elif "run" in pattern:
        has_shape = dice == tuple(range(dice[0], dice[0] + pattern["run"]))
    else:
        has_shape = list(dice) == sorted(pattern.get("faces", whole))
    return (
        has_shape
        and pattern.get("sum_at_least", 0) <= sum(whole) <= pattern.get("sum_at_most", 30)
        and not (pattern.get("one_color") and len({colors[die - 1] for die in dice}) > 1)
    )


def plain_score(box, whole, colors):
    """Score a hand by trying every choice of its dice, sharing nothing with the interpreter."""
    choices = {dice for count in range(1, 6) for dice in combinations(whole, count)}
    patterns = box["needs"] or [{}]
    sums = [sum(dice) for dice in choices for p in patterns if is_match(p, dice, whole, colors)]
    if not sums:
        return 0
    return box["points"] + {"nothing": 0, "all": sum(whole), "matched": max(sums)}[box["adds"]]


@pytest.mark.parametrize("seed", range(10))
def test_a_random_card_scores_as_its_document_says_and_is_described(seed):
    document = random_document(Random(seed))
    ruleset = house(**document)
    for box, category in zip(document["boxes"], ruleset.categories[6:], strict=True):
        expected = [plain_score(box, dice, document["colors"]) for dice in HANDS]
        assert [category.score(dice[::-1]) for dice in HANDS] == expected
        assert category.fits(category.example)
        assert category.description.endswith(".")
    assert len({box.short for box in ruleset.categories}) == ruleset.rounds


@pytest.mark.parametrize(
    ("needs", "dice", "points"),
    [
        ([{"sets": [3]}], "44441", 12),
        ([{"sets": [2, 2]}], "44441", 0),
        ([{"sets": [2]}, {"run": 3}], "12355", 10),
        ([{"run": 2}], "12456", 11),
        ([{"faces": [6, 6]}], "66612", 12),
        ([{"sets": [2], "sum_at_most": 10}], "22116", 0),
        ([{"sets": [1, 1], "one_color": True}], "16255", 7),
    ],
)
def test_the_highest_matched_dice_count(needs, dice, points):
    ruleset = house({"id": "ours", "needs": needs, "adds": "matched"}, colors=COLORS)
    assert ruleset.placements((), hand(dice))["ours"] == points


def test_a_joker_matches_all_five_dice_once_both_its_boxes_are_filled():
    pair = {"id": "pair", "needs": [{"sets": [2]}], "adds": "matched", "takes_joker": True}
    ruleset = house(FIVE_ALIKE, pair, joker="free")
    assert ruleset.placements({"five_of_a_kind"}, hand("44444"))["pair"] == 8
    assert ruleset.placements({"five_of_a_kind", "fours"}, hand("44444"))["pair"] == 20
    assert {8, 20} <= ruleset.possible_points["pair"]


@pytest.mark.parametrize(("order", "allowed"), [("down", "twos"), ("up", "chance")])
def test_an_order_allows_one_box_even_to_a_forced_joker(order, allowed):
    ruleset = house(CHANCE, FIVE_ALIKE, order=order, joker="forced")
    for dice in ("12345", "44444"):
        assert list(ruleset.placements({"ones", "five_of_a_kind"}, hand(dice))) == [allowed]


def test_any_box_ignores_the_order_and_where_a_joker_must_go():
    ruleset = house(**classic.DOCUMENT, order="down")
    card = card_with(ruleset, {"five_of_a_kind": 50, "fours": 12})
    options = {each.category: each for each in ruleset.options(card, hand("44444"), any_box=True)}
    assert len(options) == 11
    assert [options[box].gain for box in ("ones", "large_straight")] == [100, 140]
    assert len(ruleset.options(Card(), hand("12345"), any_box=True)) == 13


def test_text_is_generated_unless_a_label_is_given():
    needs = [{"sets": [2, 3], "one_color": True}, {"faces": [6, 1], "sum_at_least": 20}]
    rules = house(
        {"id": "odd_one", "needs": needs, "points": 5, "adds": "all"}, colors=COLORS
    ).rules
    labels = {"ones": Label("Aces", "A")}
    aces, *_, odd = interpret(
        id="x", name="", description="", rules=rules, labels=labels
    ).categories
    assert (aces.label, aces.short, odd.label, odd.short) == ("Aces", "A", "Odd one", "OO")
    assert odd.description == (
        "Any one of these will do. (1) Three of one face and two of another. Those dice must be of "
        "one colour. (2) The hand must include 1-6. The five dice must add up to 20 or more. "
        "It scores 5 plus all five dice."
    )


def test_documents_that_say_the_same_have_one_hash():
    one = house(
        {"id": "a", "needs": [{"sets": [2, 3]}, {"one_color": True}], "takes_joker": True},
        {"id": "b", "needs": [{"run": 3}, {}]},
        colors=COLORS,
        five_of_a_kind_bonus={"points": 0, "after": "first"},
    )
    other = house(
        {"id": "a", "needs": [{"one_color": True}, {"sets": [3, 2]}, {"sets": [3, 2]}]},
        {"id": "b", "needs": [{}, {"run": 3}]},
        id="theirs",
        colors=["blue", "yellow", "red", "red", "yellow", "blue"],
        rolls_per_turn=3,
    )
    assert one.plays_like(other)
    assert house(**classic.DOCUMENT).plays_like(RULESETS["classic"])


def test_every_rule_changes_the_hash():
    flush = {"id": "flush", "needs": [{"one_color": True}], "points": 9}
    base = {"boxes": [FIVE_ALIKE, flush], "colors": COLORS, "joker": "free"}
    changes = [
        {},
        {"rolls_per_turn": 4},
        {"order": "up"},
        {"joker": "forced"},
        {"allows_loaded_dice": True},
        {"colors": sorted(COLORS)},
        {"upper_bonus": [{"threshold": 63, "points": 1}]},
        {"five_of_a_kind_bonus": {"points": 1, "after": "box"}},
        {"five_of_a_kind_bonus": {"points": 1, "after": "first"}},
        {"boxes": [flush, FIVE_ALIKE]},
        *(
            {"boxes": [FIVE_ALIKE, flush | change]}
            for change in [{"id": "x"}, {"points": 8}, {"adds": "all"}, {"takes_joker": True}]
        ),
        {"boxes": [FIVE_ALIKE, flush | {"needs": STRAIGHT["needs"]}]},
    ]
    assert len({house(**base | change).digest for change in changes}) == len(changes)


def test_a_hash_stays_the_same_between_releases():
    """Table files are named by it. A new field must leave the hash of older rules alone."""
    assert RULESETS["hizee"].digest[:16] == "fe9fdf9ac9dd290c"


def test_each_starting_point_is_a_game_of_its_own():
    every = [*RULESETS.values(), *STARTING_POINTS]
    assert len({each.digest for each in every}) == len({each.id for each in every}) == len(every)
