"""Define the two special rules for five alike: the bonus for repeats, and the joker."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.rules.card import Card
from games.rules.categories import FIVE_OF_A_KIND, Category, Section, upper_box


@dataclass(frozen=True)
class FiveOfAKindBonus:
    """Extra `points` for scoring five alike in any box, paid when `unlocked(card)` is true."""

    points: int
    description: str
    unlocked: Callable[[Card], bool]


@dataclass(frozen=True)
class Joker:
    """The rule for five alike that are rolled after the five-of-a-kind box has been filled.

    `allowed` takes the open boxes and the dice's face, and returns the boxes that they may go in.
    The dice count as a joker, which scores in boxes that it does not fit, only if the upper box of
    their face is filled too.
    """

    description: str
    allowed: Callable[[Sequence[Category], int], Sequence[Category]] = lambda boxes, face: boxes


def box_is_scored(card: Card) -> bool:
    """Say whether the five-of-a-kind box holds more than 0."""
    return card.boxes.get(FIVE_OF_A_KIND, 0) > 0


def had_five_of_a_kind(card: Card) -> bool:
    return card.had_five_of_a_kind


def forced_boxes(open_boxes: Sequence[Category], face: int) -> Sequence[Category]:
    """Return the boxes that five alike may go in under the forced joker rule.

    That is the upper box of their face if it is open, or else any lower box, or else any box.
    """
    own = [box for box in open_boxes if box.id == upper_box(face).id]
    lower = [box for box in open_boxes if box.section is Section.LOWER]
    return own or lower or open_boxes
