"""Reduce a card to its *card state*, which is its index in a table.

Between turns, only three things about a card affect the points still to come: which boxes are
filled, the upper subtotal, and whether five alike would earn their bonus. Throughout the solver, a
variable named `standings` holds card states.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from games.rules.card import Card
from games.rules.categories import UPPER_IDS, UPPER_SECTION
from games.rules.document import Order
from games.rules.ruleset import Ruleset
from games.solver.arrays import Flags, Indexes
from games.solver.upper import UpperStates

UNLOCKED = 1  # The bit of `CardStates.lower` that is set if five alike would earn their bonus.
UPPER_BITS = (1 << len(UPPER_SECTION)) - 1


class CardStates(NamedTuple):
    """The card states of many cards, as two parallel arrays: a table's rows and its columns.

    `lower` is a bit mask. Its lowest bit says whether five alike would now earn their bonus, and
    each higher bit marks a filled lower box. `upper` is a state's number in `UpperStates`.
    """

    lower: Indexes
    upper: Indexes

    def at(self, *where: Indexes | Flags | slice) -> "CardStates":
        """Select some of the card states, by any NumPy index."""
        return CardStates(self.lower[where], self.upper[where])


class Layout:
    """Convert between a ruleset's cards and their places in its table.

    `bits` gives each box a bit, the upper boxes first. A mask of those bits is called `filled`.
    """

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.upper = UpperStates(ruleset)
        lower = [box for box in ruleset.category_ids if box not in UPPER_IDS]
        boxes = [box.id for box in UPPER_SECTION] + lower
        self.bits = {box: 1 << n for n, box in enumerate(boxes)}
        self.shape = (2 << len(lower), len(self.upper))

    def standings(self, cards: Iterable[Card]) -> CardStates:
        """Return the card state of each card."""
        return CardStates(*np.array([self._place(card) for card in cards]).T)

    def filled(self, standings: CardStates) -> Indexes:
        """Return a mask of each card's filled boxes, made of `bits`."""
        return standings.lower >> 1 << len(UPPER_SECTION) | self.upper.filled[standings.upper]

    def barred(self, filled: Indexes) -> Indexes:
        """Return a mask of the boxes that each card cannot take next: filled, or out of order."""
        order, boxes = self.ruleset.order, self.ruleset.category_ids
        if order is Order.FREE:
            return filled
        allowed = np.zeros_like(filled)
        for box in boxes if order is Order.UP else reversed(boxes):  # The last open one wins.
            np.putmask(allowed, filled & self.bits[box] == 0, self.bits[box])
        return ~allowed

    def open_boxes(self, standings: CardStates) -> Indexes:
        """Count each card's open boxes."""
        return self.ruleset.rounds - np.bitwise_count(self.filled(standings)).astype(np.intp)

    def places(self, standings: CardStates) -> Indexes:
        """Return each card state's index in the flattened table."""
        return standings.lower * self.shape[1] + standings.upper

    def boxes(self, filled: int) -> set[str]:
        """Return the ids of the boxes in a mask of `bits`."""
        return {box for box, bit in self.bits.items() if filled & bit}

    def with_boxes_filled(self, count: int) -> CardStates:
        """Return every card state that a game can reach after `count` rounds."""
        lower = np.array([n for n in range(self.shape[0]) if self.is_possible(n)])
        counts = np.bitwise_count(lower >> 1)[:, None] + np.bitwise_count(self.upper.filled)
        rows, upper = np.nonzero(counts == count)
        return CardStates(lower[rows], upper)

    def _place(self, card: Card) -> tuple[int, int]:
        filled = sum(self.bits[box] for box in card.boxes)
        lower = lower_bits(filled, self.ruleset.bonus_for_five_of_a_kind(card) > 0)
        return lower, self.upper.number(filled & UPPER_BITS, card.upper_subtotal)

    def is_possible(self, lower: int) -> bool:
        """Say whether any card can have this value of `lower`.

        It cannot if the five-of-a-kind bonus is marked as unlocked, yet even the best card with
        these lower boxes would not have unlocked it.
        """
        boxes = self.boxes(lower >> 1 << len(UPPER_SECTION) | UPPER_BITS)
        best = {box: max(self.ruleset.possible_points[box]) for box in boxes}
        bonus = self.ruleset.bonus_for_five_of_a_kind(Card(best, had_five_of_a_kind=True))
        return bonus > 0 or not lower & UNLOCKED


def lower_bits(filled: int, unlocked: bool) -> int:
    """Build a value of `CardStates.lower` from a mask of filled boxes and the bonus flag."""
    return filled >> len(UPPER_SECTION) << 1 | unlocked
