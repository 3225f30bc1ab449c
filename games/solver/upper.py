"""Number the states of the upper section that matter for the upper bonus."""

from collections.abc import Iterable

import numpy as np

from games.rules.categories import UPPER_SECTION
from games.rules.ruleset import Ruleset
from games.solver.arrays import Indexes, Values


class UpperStates:
    """Give a number to each pair of filled upper boxes and subtotal that a card can have.

    `filled` is always a mask with one bit for each upper box. Once no further bonus tier can be
    reached, the subtotal stops mattering, so all such subtotals of the same boxes share one number.
    """

    def __init__(self, ruleset: Ruleset) -> None:
        points = [ruleset.possible_points[box.id] for box in UPPER_SECTION]
        most = sum(map(max, points))
        self._bonuses = np.array([ruleset.upper_bonus(n) for n in range(most + 1)], dtype=float)
        self._numbers = np.full((1 << len(points), most + 1), -1, dtype=np.intp)
        states: dict[tuple[int, int | None], tuple[int, int]] = {}
        for filled in range(len(self._numbers)):
            boxes = [each for bit, each in enumerate(points) if filled >> bit & 1]
            room = most - sum(map(max, boxes))
            for subtotal in _sums(boxes):
                settled = self._bonuses[subtotal + room] == self._bonuses[subtotal]
                key = filled, None if settled else subtotal
                self._numbers[filled, subtotal] = states.setdefault(key, (len(states), subtotal))[0]
        self.filled: Indexes = np.array([filled for filled, _ in states])
        self._subtotals = np.array([subtotal for _, subtotal in states.values()])

    def __len__(self) -> int:
        return len(self.filled)

    def number(self, filled: int, subtotal: int) -> int:
        if subtotal not in range(self._numbers.shape[1]) or self._numbers[filled, subtotal] < 0:
            raise ValueError(f"These upper boxes cannot add up to {subtotal}.")
        return int(self._numbers[filled, subtotal])

    def by_subtotal(self, filled: int) -> tuple[Indexes, Values]:
        """Return the state and the bonus earned for each possible subtotal, in rising order."""
        possible = self._numbers[filled] >= 0
        return self._numbers[filled, possible], self._bonuses[possible]

    def after(self, bit: int, points: int) -> tuple[Indexes, Values]:
        """Write `points` in box `bit` of each state. Return the new states and added bonuses."""
        subtotals = self._subtotals + np.where(self.filled & bit, 0, points)
        added = self._bonuses[subtotals] - self._bonuses[self._subtotals]
        return self._numbers[self.filled | bit, subtotals], added


def _sums(boxes: Iterable[Iterable[int]]) -> list[int]:
    """Return every total that can be made by taking one score from each box, in rising order."""
    sums = {0}
    for box in boxes:
        sums = {subtotal + points for subtotal in sums for points in box}
    return sorted(sums)
