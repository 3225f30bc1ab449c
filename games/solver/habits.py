"""Classify mistakes into habits that a player can learn to drop.

A mistake's habit is worked out by comparing the move made with the best move. docs/coaching.md says
how the habits were chosen.

Under house rules, a habit about Chance or the straights needs a box that is defined as in a
built-in ruleset. Under a forced order, no habit is named that assumes a choice of boxes.
"""

from collections import Counter
from enum import StrEnum
from typing import Self

from games.rules import RULESETS
from games.rules.canonical import scores_alike
from games.rules.card import Card
from games.rules.categories import CHANCE, UPPER_IDS, upper_box
from games.rules.dice import Hand, has_alike, has_run
from games.rules.document import Order
from games.rules.messages import gettext_noop
from games.rules.ruleset import Ruleset
from games.solver.grades import LIMITS, Grade
from games.solver.moves import RollMove
from games.solver.review import DecisionReview
from games.solver.sharing import per_ruleset

SMALLEST_MISTAKE = LIMITS[Grade.GOOD]  # A loss of this many points is graded an inaccuracy.

_STRAIGHTS = frozenset({"small_straight", "large_straight"})
_PAR = 3  # Three dice in each upper box are just enough for the upper bonus.


class Habit(StrEnum):
    """A kind of mistake."""

    label: str
    advice: str

    def __new__(cls, value: str, label: str = "", advice: str = "") -> Self:
        habit = str.__new__(cls, value)
        habit._value_, habit.label, habit.advice = value, label, advice
        return habit

    STOPS_EARLY = (
        "stops_early",
        gettext_noop("Scoring with rolls to spare"),
        gettext_noop(
            "A roll that is not used is lost. Before you fill a box, see what another throw could "
            "do."
        ),
    )
    SPENDS_CHANCE = (
        "spends_chance",
        gettext_noop("Spending Chance early"),
        gettext_noop("Save Chance for a late hand that fits nowhere else."),
    )
    WRONG_ZERO = (
        "wrong_zero",
        gettext_noop("Giving up a box too soon"),
        gettext_noop("Before you take a 0, ask which of your open boxes you would miss least."),
    )
    SHORT_UPPER = (
        "short_upper",
        gettext_noop("Filling an upper box with too few dice"),
        gettext_noop(
            "One or two dice make poor use of an upper box. See where the hand would do less harm."
        ),
    )
    NEGLECTS_UPPER = (
        "neglects_upper",
        gettext_noop("Passing up a good upper box"),
        gettext_noop(
            "Three or more alike fill their upper box well, and leave your other boxes open."
        ),
    )
    PASSES_LOWER = (
        "passes_lower",
        gettext_noop("Passing up a lower box"),
        gettext_noop("Look at every lower box that the dice make: such a hand may not come again."),
    )
    BREAKS_STRAIGHT = (
        "breaks_straight",
        gettext_noop("Breaking up a made straight"),
        gettext_noop("While its box is open, do not throw a die that the straight needs."),
    )
    BREAKS_HAND = (
        "breaks_hand",
        gettext_noop("Rolling on with a made hand"),
        gettext_noop("Before you throw again, see what the dice score as they lie."),
    )
    IGNORES_STRAIGHT = (
        "ignores_straight",
        gettext_noop("Overlooking a draw to a straight"),
        gettext_noop(
            "With a straight open, it often pays to keep three or four of its faces and nothing "
            "else."
        ),
    )
    CHASES_STRAIGHT = (
        "chases_straight",
        gettext_noop("Chasing an unlikely straight"),
        gettext_noop(
            "A straight that needs particular faces seldom comes. See what else the dice could "
            "become."
        ),
    )
    KEEPS_FILLED = (
        "keeps_filled",
        gettext_noop("Collecting a face whose box is filled"),
        gettext_noop("Look at your card first: a face is worth less once its upper box is filled."),
    )
    KEEPS_LOW = (
        "keeps_low",
        gettext_noop("Keeping low dice over high ones"),
        gettext_noop(
            "High faces score more in most boxes, so they are often better even when there are "
            "fewer."
        ),
    )
    KEEPS_HIGH = (
        "keeps_high",
        gettext_noop("Keeping high dice over better ones"),
        gettext_noop(
            "The highest face is not always the one to collect. See which one your open boxes need."
        ),
    )
    KEEPS_TOO_MANY = (
        "keeps_too_many",
        gettext_noop("Holding on to spare dice"),
        gettext_noop(
            "Each die that you hold is one fewer to throw. Keep only those that your plan needs."
        ),
    )
    KEEPS_TOO_FEW = (
        "keeps_too_few",
        gettext_noop("Throwing away useful dice"),
        gettext_noop("Before you throw a die, see whether one of your open boxes could use it."),
    )
    WASTES_LOAD = (
        "wastes_load",
        gettext_noop("Not loading the face you need"),
        gettext_noop(
            "Choose the load for every roll, the first included, by what your open boxes need."
        ),
    )


def habit_of(ruleset: Ruleset, card: Card, decision: DecisionReview) -> Habit | None:
    """Return the habit that a decision shows, or None if it is no mistake or fits no habit.

    `card` is the card as it was before the decision.
    """
    if decision.points_lost < SMALLEST_MISTAKE:
        return None
    dice, move, best = decision.dice or (), decision.move, decision.best
    if isinstance(move, RollMove):
        kept = kept_faces(dice, move)
        if isinstance(best, RollMove):
            return _of_keep(ruleset, card, kept, kept_faces(dice, best))
        if not ruleset.placements(card.boxes, dice)[best.category]:
            return None
        is_straight = best.category in _STRAIGHTS & familiar_boxes(ruleset)
        return Habit.BREAKS_STRAIGHT if is_straight else Habit.BREAKS_HAND
    is_early = ruleset.order is Order.FREE and decision.round <= ruleset.rounds * 2 / 3
    if is_early and is_chance(ruleset, move.category):
        return Habit.SPENDS_CHANCE
    if isinstance(best, RollMove):
        return Habit.STOPS_EARLY
    return _of_box(ruleset, card, dice, move.category, best.category)


@per_ruleset
def familiar_boxes(ruleset: Ruleset) -> frozenset[str]:
    """Return the ids of the lower boxes that some built-in ruleset has too, defined alike."""
    if ruleset.rules is None:  # It was built by hand, so its ids are all there is to go by.
        return frozenset(ruleset.category_ids) - UPPER_IDS
    known = [box for each in RULESETS.values() if each.rules for box in each.rules.boxes]
    return frozenset(
        box.id
        for box in ruleset.rules.boxes
        if any(box.id == other.id and scores_alike(box, other) for other in known)
    )


def is_chance(ruleset: Ruleset, box: str) -> bool:
    return box == CHANCE.id and box in familiar_boxes(ruleset)


def _of_box(ruleset: Ruleset, card: Card, dice: Hand, chosen: str, better: str) -> Habit | None:
    """Classify filling the box `chosen` when the box `better` was best."""
    points = ruleset.placements(card.boxes, dice)
    alike = {upper_box(face).id: count for face, count in Counter(dice).items()}
    if alike.get(better, 0) >= _PAR:
        return Habit.NEGLECTS_UPPER
    if better not in UPPER_IDS and not is_chance(ruleset, better) and points[better]:
        return Habit.PASSES_LOWER
    if not points[chosen]:
        return Habit.WRONG_ZERO
    return Habit.SHORT_UPPER if alike.get(chosen, _PAR) < _PAR else None


def _of_keep(ruleset: Ruleset, card: Card, kept: Hand, better: Hand) -> Habit | None:
    """Classify a roll that kept the faces `kept` when keeping `better` was best."""
    if kept == better:
        return Habit.WASTES_LOAD
    open_straights = _STRAIGHTS.intersection(
        familiar_boxes(ruleset), ruleset.next_boxes(card.boxes)
    )
    if open_straights and _is_draw(better) != _is_draw(kept):
        if _is_draw(kept):
            return Habit.CHASES_STRAIGHT
        is_made = any(_makes(ruleset, box, better) for box in open_straights)
        return Habit.BREAKS_STRAIGHT if is_made else Habit.IGNORES_STRAIGHT
    if Counter(kept) < Counter(better):
        return Habit.KEEPS_TOO_FEW
    is_free = ruleset.order is Order.FREE
    if is_free and _collects_filled(card, kept) and not _collects_filled(card, better):
        return Habit.KEEPS_FILLED
    if Counter(kept) > Counter(better):
        return Habit.KEEPS_TOO_MANY
    if not is_free or _is_draw(kept) or collected_face(kept) == collected_face(better):
        return None
    return Habit.KEEPS_LOW if collected_face(kept) < collected_face(better) else Habit.KEEPS_HIGH


def kept_faces(dice: Hand, move: RollMove) -> Hand:
    """Return the faces that a roll keeps, in rising order."""
    return tuple(sorted(dice[position] for position in move.keep))


def _is_draw(kept: Hand) -> bool:
    """Say whether the dice are a draw to a straight: three or more different faces of one run."""
    return len(kept) >= 3 and not has_alike(kept, 2) and kept[-1] - kept[0] < 5


def _makes(ruleset: Ruleset, straight: str, kept: Hand) -> bool:
    """Say whether the kept dice already make this straight, whatever the fifth die shows."""
    box = ruleset.categories[ruleset.category_ids.index(straight)]
    return has_run(kept, 4) and box.fits((*kept, kept[-1]))


def collected_face(kept: Hand) -> int:
    """Return the face that a keep is collecting: its commonest, or the highest of those."""
    return max(kept, key=lambda face: (kept.count(face), face))


def _collects_filled(card: Card, kept: Hand) -> bool:
    """Say whether the kept dice all show one face whose upper box is already filled."""
    return len(set(kept)) == 1 and upper_box(kept[0]).id in card.boxes
