import json
from functools import lru_cache
from random import Random

import pytest

from games.rules import RULESETS
from games.rules.card import Card
from games.rules.dice import HANDS, is_five_of_a_kind
from games.solver.advice import advise
from games.solver.induction import solve
from games.solver.moves import ScoreMove
from games.solver.tables import VARIANTS
from tests.rules.freeze import VALUES
from tests.solver.brute_force import BruteForce
from tests.solver.fixtures import solved
from tests.solver.play import EVERY_VARIANT, SHORT_HIZEE, random_card, random_positions
from tests.table import hand

# The first five come from other programs. `make rulesets` adds those of a new ruleset.
PERFECT_PLAY = {
    (ruleset, dice == "loaded"): value
    for ruleset, values in json.loads(VALUES.read_text()).items()
    for dice, value in values.items()
}
every_variant = pytest.mark.parametrize(
    ("ruleset", "loaded_dice"), VARIANTS, ids=lambda value: getattr(value, "id", None)
)


@lru_cache(maxsize=8)
def endgame(ruleset, loaded_dice):
    return solve(ruleset, loaded_dice, rounds=2)


def assert_matches_brute_force(ruleset, loaded_dice, card, positions):
    brute_force = BruteForce(ruleset, loaded_dice)
    for dice, rolls_left in positions:
        moves = advise(endgame(ruleset, loaded_dice), card, dice, rolls_left).moves
        values = {
            move.category
            if isinstance(move, ScoreMove)
            else (tuple(sorted(dice[n] for n in move.keep)), move.loaded_face): (
                move.expected_remaining
            )
            for move in moves
        }
        assert len(values) == len(moves)
        assert values == pytest.approx(brute_force.moves(card, dice or (), rolls_left), abs=1e-8)


@pytest.mark.parametrize(("ruleset", "loaded_dice"), EVERY_VARIANT)
def test_perfect_play_is_worth_its_known_value(tables, ruleset, loaded_dice):
    value = solved(tables, ruleset, loaded_dice).expected_remaining(Card())
    assert value == pytest.approx(PERFECT_PLAY[ruleset, loaded_dice], abs=1e-7)


def test_every_variant_has_a_known_value():
    assert sorted((rules.id, loaded) for rules, loaded in VARIANTS) == sorted(PERFECT_PLAY)


@every_variant
def test_late_positions_match_a_brute_force(ruleset, loaded_dice):
    random = Random(5)
    for open_boxes in (1, 1, 2):
        card = random_card(ruleset, open_boxes, random)
        assert_matches_brute_force(ruleset, loaded_dice, card, random_positions(ruleset, random))


@pytest.mark.parametrize(
    ("ruleset", "open_boxes", "written"),
    [
        ("classic", "fours large_straight", {"five_of_a_kind": 50}),  # the forced joker
        ("classic", "ones large_straight", {"five_of_a_kind": 0}),  # a joker with no bonus
        ("classic", "fours five_of_a_kind", {}),  # the bonus is still to unlock
        ("lucky_dice", "fours full_house", {"five_of_a_kind": 0}),  # any box unlocks it
        ("hizee", "fours large_straight", {"five_of_a_kind": 55, "sixes": 30}),  # three tiers
    ],
)
def test_jokers_and_bonuses_match_a_brute_force(ruleset, open_boxes, written):
    ruleset = RULESETS[ruleset]
    upper = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18}
    boxes = dict.fromkeys(ruleset.category_ids, 0) | upper | written
    boxes = {box: points for box, points in boxes.items() if box not in open_boxes.split()}
    card = Card(boxes, upper_bonus=ruleset.upper_bonus(Card(boxes).upper_subtotal))
    positions = [(hand("44444"), 2), (hand("22222"), 0)]
    assert_matches_brute_force(ruleset, False, card, positions)


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_only_five_alike_score_differently_from_card_to_card(ruleset):
    """The solver relies on this of every ruleset."""
    random = Random(5)
    for open_boxes in range(1, ruleset.rounds):
        card = random_card(ruleset, open_boxes, random)
        allowed = ruleset.next_boxes(card.boxes)
        for dice in (dice for dice in HANDS if not is_five_of_a_kind(dice)):
            fresh = ruleset.placements((), dice, any_box=True)
            expected = {box: points for box, points in fresh.items() if box in allowed}
            assert ruleset.placements(card.boxes, dice) == expected


def test_progress_climbs_to_its_total():
    reports = []
    solve(SHORT_HIZEE, False, lambda *report: reports.append(report))
    done, totals = zip(*reports, strict=True)
    assert len(done) > SHORT_HIZEE.rounds
    assert list(done) == sorted(set(done))
    assert set(totals) == {done[-1]}
