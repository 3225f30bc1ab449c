"""How the points still to come are spread about their mean, closely but not exactly.

A whole distribution for every standing would take gigabytes. So only the anchors have one, as
equally likely scores, and any other standing is the blend of its two that has its exact mean.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from games.solver.anchors import Anchors
from games.solver.arrays import Indexes, Values, tally
from games.solver.induction import Progress, work_through
from games.solver.layout import CardStates
from games.solver.policy import Branches, Policy
from games.solver.table import Table

SCORES = 32
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True, eq=False)
class Spreads:
    table: Table
    anchors: Anchors
    scores: NDArray[np.int16]  # [anchor, score]

    def played_out(self, branches: Branches, sources: int) -> Values:
        """[source, points]: the odds of each sum of a branch's points and all that follow."""
        anchors, shifts = self.anchors.around(branches.standings)
        low, high = self.table.remaining(anchors) + shifts
        above = self.table.remaining(branches.standings) - low
        blend = np.divide(above, high - low, out=np.zeros_like(low), where=high > low).clip(0, 1)
        odds = np.stack([1 - blend, blend]) * branches.odds / SCORES

        side, branch = np.nonzero(odds)
        scores = self.scores.take(self.anchors.numbers(anchors.at(side, branch)), axis=0)
        points = branches.points[branch, None].astype(np.int16)
        scores += points + shifts[side, branch, None].astype(np.int16)
        np.maximum(scores, points, out=scores)  # a bonus that is earned is not lost again
        each = odds[side, branch].repeat(SCORES)
        return tally(branches.source[branch, None], scores, each, sources)


def solve_spreads(table: Table, progress: Progress | None = None) -> Spreads:
    anchors, layout = Anchors(table), table.scoring.layout
    spreads = Spreads(table, anchors, np.zeros((anchors.count, SCORES), np.int16))

    def solve_turn(standings: CardStates) -> None:
        count = len(standings.lower)
        odds = spreads.played_out(Policy(table, standings).whole_turn(), count)
        # Evenly spaced quantiles, offset differently for each standing so that errors cancel.
        offsets = _scattered(layout.places(standings))
        quantiles = np.arange(count)[:, None] + (np.arange(SCORES) + offsets[:, None]) / SCORES
        scores = odds.cumsum().searchsorted(quantiles) % odds.shape[1]
        spreads.scores[anchors.numbers(standings)] = scores

    layers = [layout.with_boxes_filled(count) for count in reversed(range(table.ruleset.rounds))]
    work_through([anchors.among(layer) for layer in layers], solve_turn, progress)
    return spreads


def _scattered(numbers: Indexes) -> Values:
    """A fraction for each, strictly between 0 and 1, in no pattern."""
    sixteen_bits = numbers.astype(np.uint64) ** 2 * _GOLDEN >> np.uint64(48)
    fractions: Values = (sixteen_bits + 0.5) / 2**16
    return fractions
