"""The few standings that stand in for all the others."""

from math import ceil

import numpy as np

from games.solver.arrays import Flags, Indexes, Values
from games.solver.layout import UPPER_BITS, CardStates
from games.solver.table import Table

# By open boxes: how many more points the upper bonus is worth at one anchor than at the last.
# The fewer are open, the lumpier the odds, and the closer the anchors have to be.
GAPS = (1, 1, 1, 1, 4, 4, 5, 6, 9, 12)


class Anchors:
    """Every standing lies between two that differ from it only in the upper subtotal.

    An anchor is both of its own. Which subtotals have one depends on the *stage*: how many lower
    boxes are filled.
    """

    def __init__(self, table: Table) -> None:
        self._table, layout = table, table.scoring.layout
        rows, states = np.arange(layout.shape[0]), np.arange(layout.shape[1])
        self._stages = np.bitwise_count(rows >> 1)
        stages = range(self._stages[-1] + 1)
        self._sides = np.empty((2, len(stages), len(states)), dtype=np.intp)
        self._shifts = np.empty_like(self._sides)
        for stage in stages:
            # Rounded, so that every host chooses alike.
            typical = table.values[rows[self._stages == stage][[0, -2]]].mean(axis=0).round(6)
            for filled in range(UPPER_BITS + 1):
                self._choose(stage, filled, typical)
        self.chosen: Flags = self._sides[0] == states  # [stage, upper state]
        self._numbers = self.chosen.cumsum(axis=1) - 1
        counts = self.chosen.sum(axis=1)[self._stages] * list(
            map(layout.is_possible, rows.tolist())
        )
        self._firsts = counts.cumsum() - counts
        self.count = int(counts.sum())

    def among(self, standings: CardStates) -> CardStates:
        return standings.at(self.chosen[self._stages[standings.lower], standings.upper])

    def numbers(self, anchors: CardStates) -> Indexes:
        """From 0 to `count`."""
        in_row = self._numbers[self._stages[anchors.lower], anchors.upper]
        numbers: Indexes = self._firsts[anchors.lower] + in_row
        return numbers

    def around(self, standings: CardStates) -> tuple[CardStates, Indexes]:
        """[side, card]: the two anchors, and how much more upper bonus each has earned."""
        stages = self._stages[standings.lower]
        uppers = self._sides[:, stages, standings.upper]
        anchors = CardStates(np.broadcast_to(standings.lower, uppers.shape), uppers)
        return anchors, self._shifts[:, stages, standings.upper]

    def _choose(self, stage: int, filled: int, typical: Values) -> None:
        open_boxes = self._table.ruleset.rounds - stage - filled.bit_count()
        states, earned = self._table.scoring.layout.upper.by_subtotal(filled)
        worth, each = typical[states] + earned, np.arange(len(states))
        gaps = ceil((worth[-1] - worth[0]) / GAPS[min(open_boxes, len(GAPS) - 1)])
        marks = np.linspace(worth[0], worth[-1], gaps + 1)[1:-1]
        chosen = np.unique([0, *np.abs(worth[:, None] - marks).argmin(axis=0), each[-1]])
        around = chosen[[chosen.searchsorted(each, "right") - 1, chosen.searchsorted(each)]]
        sides, shifts = self._sides[:, stage], self._shifts[:, stage]
        sides[:, states], shifts[:, states] = states[around], earned[around] - earned
        # Many subtotals share the state whose bonus is settled.
        sides[:, states[chosen]], shifts[:, states[chosen]] = states[chosen], 0
