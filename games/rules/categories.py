"""Define a box of the scorecard, and the boxes that every ruleset has."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from games.rules.dice import FACES, Hand
from games.rules.messages import Message, english, msg

FIVE_OF_A_KIND = "five_of_a_kind"


class Section(StrEnum):
    UPPER = "upper"
    LOWER = "lower"


@dataclass(frozen=True, kw_only=True)
class Category:
    """One box of a scorecard.

    A hand scores `worth(hand)` if `fits(hand)` is true, and otherwise 0. If the box `takes_joker`,
    a joker scores even though it does not fit: `joker_worth(hand)`, or by default `worth(hand)`.
    """

    id: str
    label: str
    short: str
    description: str
    example: Hand
    worth: Callable[[Hand], int]
    fits: Callable[[Hand], bool] = lambda hand: True
    section: Section = Section.LOWER
    takes_joker: bool = False
    joker_worth: Callable[[Hand], int] | None = None

    def score(self, hand: Hand) -> int:
        return self.worth(hand) if self.fits(hand) else 0

    def score_joker(self, hand: Hand) -> int:
        """Return what five alike score here when they count as a joker."""
        return (self.joker_worth or self.worth)(hand) if self.takes_joker else self.score(hand)


def describe_upper(face: int) -> Message:
    # Translators: {face} is a number from 1 to 6.
    return msg("Add up the dice that show {face}.", face=face)


def _upper(face: int, name: str) -> Category:
    return Category(
        id=name,
        label=name.title(),
        short=f"{face}s",
        description=english(describe_upper(face)),
        example=(face, face, face, face % 6 + 1, (face + 2) % 6 + 1),
        worth=lambda hand: face * hand.count(face),
        section=Section.UPPER,
    )


UPPER_SECTION = tuple(map(_upper, FACES, ("ones", "twos", "threes", "fours", "fives", "sixes")))
UPPER_IDS = frozenset(category.id for category in UPPER_SECTION)

CHANCE_DESCRIPTION = msg("Any hand. Add up all five dice.")
CHANCE = Category(
    id="chance",
    label="Chance",
    short="C",
    description=english(CHANCE_DESCRIPTION),
    example=(2, 3, 5, 6, 6),
    worth=sum,
)


def upper_box(face: int) -> Category:
    return UPPER_SECTION[face - 1]
