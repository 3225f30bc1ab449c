"""What five alike can do beyond their own box: earn a bonus, and stand in as a joker."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.rules.card import Card
from games.rules.categories import FIVE_OF_A_KIND, Category


@dataclass(frozen=True)
class FiveOfAKindBonus:
    points: int
    description: str
    unlocked: Callable[[Card], bool]


@dataclass(frozen=True)
class Joker:
    """Applies to five alike once the five-of-a-kind box is filled.

    The hand is a joker only when the upper box of its face is filled too. `allowed` narrows the
    open boxes to those that five of a face may go in.
    """

    description: str
    allowed: Callable[[Sequence[Category], int], Sequence[Category]] = lambda boxes, face: boxes


def box_is_scored(card: Card) -> bool:
    return card.boxes.get(FIVE_OF_A_KIND, 0) > 0
