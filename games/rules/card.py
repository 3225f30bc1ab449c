"""One player's scorecard."""

from msgspec import Struct

from games.rules.categories import UPPER_IDS
from games.rules.dice import Hand, is_five_of_a_kind


class Option(Struct, frozen=True):
    """A box that the dice may go in, its points, and the bonuses they would add."""

    category: str
    points: int
    upper_bonus: int = 0
    five_of_a_kind_bonus: int = 0

    @property
    def gain(self) -> int:
        return self.points + self.upper_bonus + self.five_of_a_kind_bonus


class Card(Struct, frozen=True):
    boxes: dict[str, int] = {}
    upper_bonus: int = 0
    five_of_a_kind_bonus: int = 0
    had_five_of_a_kind: bool = False

    @property
    def upper_subtotal(self) -> int:
        return sum([self.boxes.get(box, 0) for box in UPPER_IDS])

    @property
    def bonus(self) -> int:
        return self.upper_bonus + self.five_of_a_kind_bonus

    @property
    def total(self) -> int:
        return sum(self.boxes.values()) + self.bonus

    def fill(self, option: Option, hand: Hand) -> "Card":
        """Return a new card with the option written in. The option is not checked or rescored."""
        return Card(
            boxes={**self.boxes, option.category: option.points},
            upper_bonus=self.upper_bonus + option.upper_bonus,
            five_of_a_kind_bonus=self.five_of_a_kind_bonus + option.five_of_a_kind_bonus,
            had_five_of_a_kind=self.had_five_of_a_kind or is_five_of_a_kind(hand),
        )
