"""Choose the advice to show beside one mistake.

A habit's own `advice` has to suit every mistake of that habit, so it is general. A tip says more,
and is given only when the card, the dice and the two moves bear it out.
"""

from enum import StrEnum

from games.rules.card import Card
from games.rules.categories import UPPER_IDS, upper_box
from games.rules.dice import FACES, Hand, has_alike
from games.rules.messages import gettext_noop
from games.rules.ruleset import Ruleset
from games.solver.habits import Habit, collected_face, is_chance, kept_faces
from games.solver.moves import Move, RollMove, ScoreMove

_USUAL_DICE = 3  # Three dice in each upper box are the usual way to the upper bonus.
_HOPEFUL_DICE = 4  # A bonus that needs more than this in every open box counts as out of reach.


class Tip(StrEnum):
    TAKE_THE_POINTS = gettext_noop(
        "These dice still score in another box. Take those points, and keep this box for later."
    )
    KEEP_PACE = gettext_noop(
        "So few dice in an upper box leave you behind for the upper bonus. Put a poor hand where "
        "it does less harm."
    )
    GO_FOR_THE_BONUS = gettext_noop(
        "Three or more alike are often worth most in their upper box, for the bonus they bring."
    )
    COMPARE_LOWER_BOXES = gettext_noop(
        "When the dice make two lower boxes, weigh what each pays now against how hard it is to "
        "make later."
    )
    BUILD_ON_A_SET = gettext_noop(
        "A straight that needs particular faces seldom comes. Build on the dice that match."
    )
    COLLECT_THE_COMMONEST = gettext_noop(
        "Go for the face that you have more of, even if it is low."
    )
    LOAD_A_FACE = gettext_noop(
        "A roll with no face loaded wastes the load. Load the face you most want to see."
    )
    LOAD_NO_FACE = gettext_noop(
        "Loading one face makes the others rarer. When several would do, load none."
    )


def advice_for(
    habit: Habit, ruleset: Ruleset, card: Card, dice: Hand | None, chosen: Move, best: Move
) -> str:
    """Return the tip that fits a mistake, or else its habit's general advice.

    `card` and `dice` are as the player faced them.
    """
    tip = None
    if isinstance(chosen, ScoreMove) and isinstance(best, ScoreMove):
        tip = _tip_for_box(habit, ruleset, card, dice or (), chosen.category, best.category)
    elif isinstance(chosen, RollMove) and isinstance(best, RollMove):
        tip = _tip_for_roll(habit, dice or (), chosen, best)
    return tip.value if tip else habit.advice


def _tip_for_box(
    habit: Habit, ruleset: Ruleset, card: Card, dice: Hand, chosen: str, best: str
) -> Tip | None:
    points = ruleset.placements(card.boxes, dice)

    def subtotal(box: str, dice_in_each: int) -> int:
        """Project the upper subtotal, if `box` is filled now and each open box gets so many."""
        boxes = card.boxes | {box: points[box]}
        return sum(boxes.get(upper_box(face).id, face * dice_in_each) for face in FACES)

    bonus_in_reach = ruleset.upper_bonus(subtotal(best, _HOPEFUL_DICE))
    bonus_is_at_stake = ruleset.upper_bonus(subtotal(chosen, 0)) < bonus_in_reach
    pace = subtotal(chosen, _USUAL_DICE)
    fell_behind = pace < subtotal(best, _USUAL_DICE) and ruleset.upper_bonus(pace) < bonus_in_reach
    match habit:
        case Habit.WRONG_ZERO if points[best]:
            return Tip.TAKE_THE_POINTS
        case Habit.SHORT_UPPER if fell_behind:
            return Tip.KEEP_PACE
        case Habit.NEGLECTS_UPPER if bonus_is_at_stake:
            return Tip.GO_FOR_THE_BONUS
        case Habit.PASSES_LOWER if points[chosen] and chosen not in UPPER_IDS:
            return None if is_chance(ruleset, chosen) else Tip.COMPARE_LOWER_BOXES
    return None


def _tip_for_roll(habit: Habit, dice: Hand, chosen: RollMove, best: RollMove) -> Tip | None:
    kept, better = kept_faces(dice, chosen), kept_faces(dice, best)
    match habit:
        case Habit.CHASES_STRAIGHT if has_alike(better, 2):
            return Tip.BUILD_ON_A_SET
        case Habit.KEEPS_HIGH:
            had_more = dice.count(collected_face(better)) > dice.count(collected_face(kept))
            return Tip.COLLECT_THE_COMMONEST if had_more else None
        case Habit.WASTES_LOAD if chosen.loaded_face is None:
            return Tip.LOAD_A_FACE
        case Habit.WASTES_LOAD if best.loaded_face is None:
            return Tip.LOAD_NO_FACE
    return None
