"""The American game: the boxes of Lucky Dice, with the forced joker."""

from collections.abc import Sequence
from dataclasses import replace

from games.rules.categories import Category, Section, upper_box
from games.rules.five_of_a_kind import FiveOfAKindBonus, Joker, box_is_scored
from games.rules.lucky_dice import LUCKY_DICE
from games.rules.ruleset import Ruleset


def _forced(open_boxes: Sequence[Category], face: int) -> Sequence[Category]:
    """Return the boxes that five alike may go in under the forced joker rule.

    That is the upper box of their face if it is open, or else any lower box, or else any box.
    """
    own = [box for box in open_boxes if box.id == upper_box(face).id]
    lower = [box for box in open_boxes if box.section is Section.LOWER]
    return own or lower or open_boxes


CLASSIC = Ruleset(
    id="classic",
    name="Classic",
    description="Thirteen rounds of the familiar American game, with the forced joker.",
    upper_bonus_tiers={63: 35},
    five_of_a_kind_bonus=FiveOfAKindBonus(
        points=100,
        description="While the five-of-a-kind box holds 50, each further five of a kind pays 100.",
        unlocked=box_is_scored,
    ),
    joker=Joker(
        description=(
            "With the five-of-a-kind box filled, five alike must take the upper box of their face. "
            "If that is filled they must take a lower box, where the full house and the straights "
            "count in full. With no lower box left they take an upper one for 0."
        ),
        allowed=_forced,
    ),
    categories=tuple(
        replace(box, takes_joker=box.id in {"full_house", "small_straight", "large_straight"})
        for box in LUCKY_DICE.categories
    ),
)
