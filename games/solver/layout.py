"""Cards between turns, reduced to what bears on the points still to come."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from games.rules.card import Card
from games.rules.categories import UPPER_IDS, UPPER_SECTION
from games.rules.ruleset import Ruleset
from games.solver.arrays import Flags, Indexes
from games.solver.upper import UpperStates

UNLOCKED = 1  # the lowest bit of `lower`
UPPER_BITS = (1 << len(UPPER_SECTION)) - 1


class CardStates(NamedTuple):
    """Many cards' places in a table.

    `lower` has a bit for each filled lower box, above one that says whether five alike would now
    earn their bonus. `upper` is a number from `UpperStates`.
    """

    lower: Indexes
    upper: Indexes

    def at(self, *where: Indexes | Flags | slice) -> "CardStates":
        return CardStates(self.lower[where], self.upper[where])


class Layout:
    """Where a ruleset's cards stand in its table."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.upper = UpperStates(ruleset)
        lower = [box for box in ruleset.category_ids if box not in UPPER_IDS]
        boxes = [box.id for box in UPPER_SECTION] + lower
        self.bits = {box: 1 << n for n, box in enumerate(boxes)}
        self.shape = (2 << len(lower), len(self.upper))

    def standings(self, cards: Iterable[Card]) -> CardStates:
        return CardStates(*np.array([self._place(card) for card in cards]).T)

    def filled(self, standings: CardStates) -> Indexes:
        """The `bits` of each card's filled boxes."""
        return standings.lower >> 1 << len(UPPER_SECTION) | self.upper.filled[standings.upper]

    def open_boxes(self, standings: CardStates) -> Indexes:
        return self.ruleset.rounds - np.bitwise_count(self.filled(standings)).astype(np.intp)

    def places(self, standings: CardStates) -> Indexes:
        """One number for each standing: where it is in a flattened table."""
        return standings.lower * self.shape[1] + standings.upper

    def boxes(self, filled: int) -> set[str]:
        return {box for box, bit in self.bits.items() if filled & bit}

    def with_boxes_filled(self, count: int) -> CardStates:
        """Every standing that a game can reach after so many rounds."""
        lower = np.array([n for n in range(self.shape[0]) if self.is_possible(n)])
        counts = np.bitwise_count(lower >> 1)[:, None] + np.bitwise_count(self.upper.filled)
        rows, upper = np.nonzero(counts == count)
        return CardStates(lower[rows], upper)

    def _place(self, card: Card) -> tuple[int, int]:
        filled = sum(self.bits[box] for box in card.boxes)
        lower = lower_bits(filled, self.ruleset.bonus_for_five_of_a_kind(card) > 0)
        return lower, self.upper.number(filled & UPPER_BITS, card.upper_subtotal)

    def is_possible(self, lower: int) -> bool:
        """A bonus can be unlocked only if the best card with these lower boxes unlocks it."""
        boxes = self.boxes(lower >> 1 << len(UPPER_SECTION) | UPPER_BITS)
        best = {box: max(self.ruleset.possible_points[box]) for box in boxes}
        bonus = self.ruleset.bonus_for_five_of_a_kind(Card(best, had_five_of_a_kind=True))
        return bonus > 0 or not lower & UNLOCKED


def lower_bits(filled: int, unlocked: bool) -> int:
    return filled >> len(UPPER_SECTION) << 1 | unlocked
