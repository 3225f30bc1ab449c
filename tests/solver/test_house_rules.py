import gc
import weakref
from random import Random

import numpy as np
import pytest

from games.engine.audit import audit
from games.engine.terms import BotLevel
from games.rules import RULESETS, classic, yatzy
from games.rules.card import Card
from games.rules.starting_points import STARTING_POINTS
from games.solver.advice import advise
from games.solver.anchors import Anchors
from games.solver.habits import Habit
from games.solver.induction import solve
from games.solver.race import review_race
from games.solver.scoring import scoring_for
from games.solver.sharing import CACHED_HOUSE_RULES
from games.solver.spreads import solve_spreads
from games.solver.table import Table
from games.solver.tables import Tables
from games.solver.totals import Contender, final_totals
from tests.rules.documents import CHANCE, COSTLIEST, FIVE_ALIKE, STRAIGHT, house, random_document
from tests.solver.exact_totals import errors
from tests.solver.fixtures import solved
from tests.solver.play import (
    card_with_open,
    new_game,
    play_as_bot,
    play_at_random,
    random_card,
    random_hand,
    random_positions,
)
from tests.solver.test_chances import assert_exact_in_the_last_turns
from tests.solver.test_habits import judged
from tests.solver.test_induction import assert_matches_brute_force
from tests.solver.test_winning import assert_as_the_brute_force

slow = pytest.mark.slow
STARTS = {ruleset.id: ruleset for ruleset in STARTING_POINTS}
UPPER_BONUS = [{"threshold": 42, "points": 35}]

# These come from other programs. test_induction.py has the five values of the built-in documents.
VALUES = [
    pytest.param(STARTS["no_joker"], 245.8707745, id="no joker"),
    pytest.param(STARTS["free_joker"], 254.5896095, id="free joker", marks=slow),
    pytest.param(house(**yatzy.DOCUMENT, order="down"), 122.5585274, id="forced", marks=slow),
    pytest.param(STARTS["forced_yatzy"], 150.2167965, id="forced, bonus at 42", marks=slow),
    pytest.param(
        house(**classic.DOCUMENT, rolls_per_turn=4), 328.9552924, id="4 rolls", marks=slow
    ),
]


def seeds(fast, every):
    return [pytest.param(seed, marks=[slow] * (seed >= fast)) for seed in range(every)]


def game_of(ruleset, loaded_dice=False, seats="me", **settings):
    return new_game(ruleset.id, loaded_dice, 1, seats, rules=ruleset.rules, **settings)


@pytest.mark.parametrize(("ruleset", "value"), VALUES)
def test_perfect_play_is_worth_its_known_value(ruleset, value):
    assert round(solve(ruleset, False).expected_remaining(Card()), 7) == value


@pytest.mark.parametrize("seed", seeds(6, 24))
def test_random_rules_match_a_brute_force_and_their_games_verify(seed):
    random = Random(seed)
    ruleset = house(**random_document(random))
    loaded_dice = ruleset.allows_loaded_dice
    for open_boxes in (1, 1 if loaded_dice else 2):
        card = random_card(ruleset, open_boxes, random)
        positions = [*random_positions(ruleset, random), ((random.randint(1, 6),) * 5, 0)]
        assert_matches_brute_force(ruleset, loaded_dice, card, positions)

    play = play_at_random(game_of(ruleset, loaded_dice, "me local", turn_seconds=60), random)
    assert audit(play.events) == play.game


@pytest.mark.parametrize("seed", seeds(3, 10))
def test_bots_reviews_chances_and_habits_work_on_random_rules(seed):
    random = Random(seed)
    ruleset = house(**random_document(random, most_boxes=2))
    loaded_dice = ruleset.allows_loaded_dice
    table = solve(ruleset, loaded_dice)
    spreads = solve_spreads(table)
    for level in BotLevel:
        play = play_as_bot(level, game_of(ruleset, loaded_dice, "me local"), table)
        for seat in review_race(table, play.events, spreads):
            assert seat.expected_start + seat.luck - seat.points_lost == pytest.approx(seat.total)
            assert level is not BotLevel.PERFECT or seat.points_lost == 0
            assert [sum(each.chances) for each in seat.rolls] == pytest.approx(
                [1] * len(seat.rolls)
            )
    [odds] = final_totals(table, [Contender(Card())], spreads)
    assert odds @ np.arange(len(odds)) == pytest.approx(table.expected_remaining(Card()), rel=0.02)
    has_choices = ruleset.rolls_per_turn > 1 or ruleset.order == "free"
    assert bool(habits_seen(table) - {None}) == has_choices


@pytest.mark.parametrize(("order", "rolls"), [("down", 4), ("up", 1), ("free", 2)])
def test_chances_and_playing_to_win_are_exact_in_the_last_turns(order, rolls):
    ruleset = house(FIVE_ALIKE, CHANCE, order=order, rolls_per_turn=rolls, upper_bonus=UPPER_BONUS)
    table, random = solve(ruleset, False), Random(7)
    assert_exact_in_the_last_turns(table, [3, 2, 1])
    assert_as_the_brute_force(table, random_card(ruleset, 2, random), random)


def test_chances_stay_exact_when_the_points_to_come_are_many():
    tiers = [{"threshold": 1, "points": 500}]
    ruleset = house(**COSTLIEST | {"rolls_per_turn": 2, "upper_bonus": tiers})
    table = solve(ruleset, False, rounds=2)
    # Raising every value alike changes no choice, and stands in for a card with many rich boxes.
    assert_exact_in_the_last_turns(Table(ruleset, False, table.values + 12_000), [2, 1])


@pytest.mark.parametrize("order", ["free", "down"])
def test_earlier_chances_are_close_with_four_rolls(order):
    ruleset = house(STRAIGHT, CHANCE, order=order, rolls_per_turn=4, upper_bonus=UPPER_BONUS)
    assert max(errors(solve_spreads(solve(ruleset, False)), 5, 12, Random(4))) < 0.04


def test_a_large_upper_bonus_makes_no_more_anchors_than_a_usual_one():
    def anchors(points):
        return Anchors(solve(house(upper_bonus=[{"threshold": 63, "points": points}]), False)).count

    assert anchors(500) < 1.1 * anchors(75)


def test_a_card_filled_out_of_order_still_gets_advice():
    table = solve(house(order="down"), False)
    card = card_with_open(table.ruleset, "threes", "chance")
    assert advise(table, card, (1, 2, 4, 5, 6), 0).moves[0].category == "threes"


def habits_seen(table):
    ruleset, random, seen = table.ruleset, Random(1), set()
    for _ in range(80):
        card = random_card(ruleset, random.randint(1, ruleset.rounds), random)
        dice = random.choice([random_hand(random), (2, 3, 4, 5, random.randint(1, 6))])
        left = random.randrange(ruleset.rolls_per_turn)
        moves = advise(table, card, dice, left).moves
        seen |= {judged(ruleset, card, dice, left, move, moves[0]) for move in moves}
    return seen


def test_a_habit_needs_a_box_that_is_defined_as_in_a_built_in():
    of_boxes = {Habit.SPENDS_CHANCE, Habit.BREAKS_STRAIGHT, Habit.IGNORES_STRAIGHT}
    assert of_boxes <= habits_seen(solve(house(STRAIGHT, CHANCE), False))
    changed = house(STRAIGHT | {"needs": [{"run": 3}]}, CHANCE | {"needs": [{"sets": [2]}]})
    assert not (of_boxes | {Habit.CHASES_STRAIGHT}) & habits_seen(solve(changed, False))


def test_no_habit_assumes_a_choice_of_boxes_under_a_forced_order():
    seen = habits_seen(solve(house(STRAIGHT, CHANCE, order="up"), False))
    assert Habit.STOPS_EARLY in seen
    assert not seen & {Habit.SPENDS_CHANCE, Habit.KEEPS_FILLED, Habit.KEEPS_LOW, Habit.WRONG_ZERO}


def test_equal_rules_share_a_table_that_has_neithers_name(tmp_path):
    folder, ours, theirs = Tables(tmp_path), house(id="ours"), house(id="theirs")
    folder.build(ours, False)
    table = folder.get(theirs, False)
    assert table is folder.get(ours, False)
    assert table.ruleset.name == "House rules"
    assert table.suits(theirs, False)
    assert folder.get(ours, True) is None

    other = house(rolls_per_turn=2)
    assert not table.suits(other, False)
    folder.path(ours, False).rename(folder.path(other, False))
    assert folder.get(other, False) is None


def test_a_copy_of_a_built_in_uses_its_table(tables):
    assert solved(tables, "classic") is tables.get(house(**classic.DOCUMENT), False)


def test_the_files_of_the_built_ins_keep_their_names(tables):
    path = tables.path(RULESETS["lucky_dice"], False)
    assert path.name == "lucky_dice-fair-abf452c24c2717dc.table"


def test_old_house_rules_leave_memory_and_built_ins_stay(tmp_path):
    def load(points):
        folder.build(ruleset := house(CHANCE | {"points": points}, rolls_per_turn=1), False)
        table = folder.get(ruleset, False)
        advise(table, Card(), None, 1)
        return [weakref.ref(each) for each in (table, table.scoring, table.ruleset)]

    folder, built_in = Tables(tmp_path), scoring_for(RULESETS["classic"])
    first, *_, last = [load(points) for points in range(CACHED_HOUSE_RULES + 1)]
    gc.collect()
    assert [each() for each in first] == [None] * 3
    assert all(each() for each in last)
    assert scoring_for(RULESETS["classic"]) is built_in
