"""The advice beside a mistake never contradicts it."""

from random import Random

import pytest

from games.rules import RULESETS
from games.rules.categories import UPPER_IDS, upper_box
from games.rules.dice import FACES
from games.rules.positions import card_with
from games.solver.advice import advise
from games.solver.habits import Habit
from games.solver.moves import RollMove, ScoreMove
from games.solver.tips import Tip, advice_for
from tests.solver.fixtures import solved
from tests.solver.play import random_card, random_hand
from tests.solver.test_habits import judged
from tests.table import hand

BONUS_LOST = {"threes": 0, "fours": 0, "fives": 0}
BONUS_EARNED = {"threes": 15, "fours": 20, "fives": 25, "twos": 6}

# The advice or the habit whose general advice is expected, the dice, the move made, and the card.
CASES = [
    (Tip.KEEP_PACE, "11246", "sixes", {}),
    (Habit.SHORT_UPPER, "11246", "sixes", BONUS_LOST),
    (Habit.SHORT_UPPER, "11246", "sixes", BONUS_EARNED),
    (Tip.GO_FOR_THE_BONUS, "66661", "three_of_a_kind", {}),
    (Habit.NEGLECTS_UPPER, "11123", "three_of_a_kind", BONUS_LOST),
    (Habit.NEGLECTS_UPPER, "11123", "three_of_a_kind", BONUS_EARNED),
    (Tip.TAKE_THE_POINTS, "11246", "large_straight", {}),
    (Habit.WRONG_ZERO, "34466", "twos", {"chance": 20, "threes": 9, "fours": 12, "sixes": 18}),
    (Tip.COMPARE_LOWER_BOXES, "23456", "small_straight", {}),
    (Habit.PASSES_LOWER, "23456", "twos", {}),
    (Tip.BUILD_ON_A_SET, "46665", "456", {}),
    (Tip.COLLECT_THE_COMMONEST, "33361", "6", {}),
    (Habit.KEEPS_HIGH, "55661", "166", {"three_of_a_kind": 20, "fours": 12, "sixes": 18}),
]


@pytest.mark.parametrize(("expected", "dice", "made", "boxes"), CASES)
def test_a_tip_is_given_only_where_it_is_true(tables, expected, dice, made, boxes):
    def is_made(move):
        if isinstance(move, ScoreMove):
            return move.category == made
        return sorted(dice[position] for position in move.keep) == sorted(made)

    table, rolls_left = solved(tables), 2 if made.isdigit() else 0
    card = card_with(table.ruleset, boxes)
    moves = advise(table, card, hand(dice), rolls_left).moves
    [move] = filter(is_made, moves)
    habit = judged(table.ruleset, card, hand(dice), rolls_left, move, moves[0])
    advice = advice_for(habit, table.ruleset, card, hand(dice), move, moves[0])
    assert advice == (expected.advice if isinstance(expected, Habit) else expected)


@pytest.mark.parametrize(
    ("loaded", "best", "advice"),
    [(None, 6, Tip.LOAD_A_FACE), (6, None, Tip.LOAD_NO_FACE), (5, 6, Habit.WASTES_LOAD.advice)],
)
def test_a_player_who_loaded_a_face_is_not_told_to_load_one(loaded, best, advice):
    hizee, moves = RULESETS["hizee"], (RollMove((), loaded, 500), RollMove((), best, 505))
    assert advice_for(Habit.WASTES_LOAD, hizee, card_with(hizee, {}), None, *moves) == advice


def test_no_advice_names_a_bonus_that_cannot_change_or_asks_for_the_move_made(tables):
    table, random, seen = solved(tables), Random(1), set()
    ruleset = table.ruleset
    for _ in range(300):
        card, dice = random_card(ruleset, random.randint(2, 13), random), random_hand(random)
        rolls_left = random.choice([0, 0, 1, 2])
        best, *others = advise(table, card, dice, rolls_left).moves
        most = sum(card.boxes.get(upper_box(face).id, 5 * face) for face in FACES)
        for move in others:
            if habit := judged(ruleset, card, dice, rolls_left, move, best):
                seen.add(advice := advice_for(habit, ruleset, card, dice, move, best))
                if "bonus" in habit.label + habit.advice + advice:
                    assert ruleset.upper_bonus(most) > card.upper_bonus
                if "lower boxes" in advice:
                    assert UPPER_IDS.isdisjoint([move.category, best.category])
                if "still score" in advice:
                    points = ruleset.placements(card.boxes, dice)
                    assert points[best.category] > points[move.category] == 0
    assert set(Tip) - seen == {Tip.LOAD_A_FACE, Tip.LOAD_NO_FACE}
