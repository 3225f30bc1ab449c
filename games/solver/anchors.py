"""Choose the anchors: the few card states for which `spreads` stores a score distribution.

Any other card state is estimated by interpolating between two anchors.
"""

from math import ceil

import numpy as np

from games.solver.arrays import Flags, Indexes, Values
from games.solver.layout import UPPER_BITS, CardStates
from games.solver.table import Table

# The spacing of anchors, indexed by the number of open boxes. It is how many more points the upper
# bonus is expected to bring at one anchor than at the one before. With few boxes open the
# distribution changes sharply from one subtotal to the next, so the anchors have to be closer.
GAPS = (1, 1, 1, 1, 4, 4, 5, 6, 9, 12)
# Those gaps suit upper bonuses and tables up to these sizes, which are `hizee`'s. Past either size
# the gaps widen in proportion, so no rules have many more anchors than `hizee` has.
_USUAL_BONUS = 75
_USUAL_ROWS = 768


class Anchors:
    """The anchors of one table, and the two that surround each other card state.

    A state's two anchors differ from it only in the upper subtotal: one is lower and one is higher.
    For an anchor, both are the anchor itself. Which subtotals are anchors depends on the *stage*,
    which is the number of lower boxes filled.
    """

    def __init__(self, table: Table) -> None:
        self._table, layout = table, table.scoring.layout
        rows, states = np.arange(layout.shape[0]), np.arange(layout.shape[1])
        self._stages = np.bitwise_count(rows >> 1)
        is_possible = list(map(layout.is_possible, rows.tolist()))
        bonus = max(table.ruleset.upper_bonus_tiers.values(), default=0)
        self._widening = max(1, bonus / _USUAL_BONUS) * max(1, sum(is_possible) / _USUAL_ROWS)
        stages = range(self._stages[-1] + 1)
        self._sides = np.empty((2, len(stages), len(states)), dtype=np.intp)
        self._shifts = np.empty_like(self._sides)
        for stage in stages:
            # Rounding hides floating-point differences, so every host chooses the same anchors.
            typical = table.values[rows[self._stages == stage][[0, -2]]].mean(axis=0).round(6)
            for filled in range(UPPER_BITS + 1):
                self._choose(stage, filled, typical)
        self.chosen: Flags = self._sides[0] == states  # [stage, upper state]
        self._numbers = self.chosen.cumsum(axis=1) - 1
        counts = self.chosen.sum(axis=1)[self._stages] * is_possible
        self._firsts = counts.cumsum() - counts
        self.count = int(counts.sum())

    def among(self, standings: CardStates) -> CardStates:
        """Return those of the given card states that are anchors."""
        return standings.at(self.chosen[self._stages[standings.lower], standings.upper])

    def numbers(self, anchors: CardStates) -> Indexes:
        """Return each anchor's row in `Spreads.scores`, from 0 up to `count`."""
        in_row = self._numbers[self._stages[anchors.lower], anchors.upper]
        numbers: Indexes = self._firsts[anchors.lower] + in_row
        return numbers

    def around(self, standings: CardStates) -> tuple[CardStates, Indexes]:
        """Find the two anchors around each card state.

        Return the anchors, and how much more upper bonus each has earned than the card state has.
        Both are indexed [side, card], where side 0 is the lower anchor and side 1 the higher.
        """
        stages = self._stages[standings.lower]
        uppers = self._sides[:, stages, standings.upper]
        anchors = CardStates(np.broadcast_to(standings.lower, uppers.shape), uppers)
        return anchors, self._shifts[:, stages, standings.upper]

    def _choose(self, stage: int, filled: int, typical: Values) -> None:
        """Choose the anchors for one stage and one set of filled upper boxes.

        The lowest and highest subtotals are always anchors. The rest are evenly spaced by what the
        subtotal is worth, which is estimated from `typical`, a sample of the table's values.
        """
        open_boxes = self._table.ruleset.rounds - stage - filled.bit_count()
        states, earned = self._table.scoring.layout.upper.by_subtotal(filled)
        worth, each = typical[states] + earned, np.arange(len(states))
        gap = GAPS[min(open_boxes, len(GAPS) - 1)] * self._widening
        gaps = ceil((worth[-1] - worth[0]) / gap)
        marks = np.linspace(worth[0], worth[-1], gaps + 1)[1:-1]
        chosen = np.unique([0, *np.abs(worth[:, None] - marks).argmin(axis=0), each[-1]])
        around = chosen[[chosen.searchsorted(each, "right") - 1, chosen.searchsorted(each)]]
        sides, shifts = self._sides[:, stage], self._shifts[:, stage]
        sides[:, states], shifts[:, states] = states[around], earned[around] - earned
        # Subtotals that can reach no further bonus share one state, so the line above may have
        # overwritten an anchor. Make each anchor point to itself again.
        sides[:, states[chosen]], shifts[:, states[chosen]] = states[chosen], 0
