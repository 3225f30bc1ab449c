"""Approximate the distribution of the points still to come. A table holds only their mean.

A full distribution for every card state would take gigabytes. So one is stored only for each anchor
(see `anchors`), as a short list of equally likely scores. Any other card state uses a mix of its
two anchors' distributions, weighted so that the mean is exactly the table's.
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

SCORES = 32  # The number of equally likely scores that are stored for each anchor.
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)  # The usual multiplier for Fibonacci hashing.


@dataclass(frozen=True, eq=False)
class Spreads:
    """The stored score distributions of one table's anchors."""

    table: Table
    anchors: Anchors
    scores: NDArray[np.int16]  # [anchor, score]

    def played_out(self, branches: Branches, sources: int) -> Values:
        """Estimate the points at the end of the game, from branches that stop before it.

        Return the probability of each sum of a branch's own points and the points that follow it,
        [source, points]. `sources` is the number of rows.
        """
        anchors, shifts = self.anchors.around(branches.standings)
        low, high = self.table.remaining(anchors) + shifts
        above = self.table.remaining(branches.standings) - low
        blend = np.divide(above, high - low, out=np.zeros_like(low), where=high > low).clip(0, 1)
        odds = np.stack([1 - blend, blend]) * branches.odds / SCORES

        side, branch = np.nonzero(odds)
        scores = self.scores.take(self.anchors.numbers(anchors.at(side, branch)), axis=0)
        points = branches.points[branch, None].astype(np.int16)
        scores += points + shifts[side, branch, None].astype(np.int16)
        np.maximum(scores, points, out=scores)  # A shift must not take away points already won.
        each = odds[side, branch].repeat(SCORES)
        return tally(branches.source[branch, None], scores, each, sources)


def solve_spreads(table: Table, progress: Progress | None = None) -> Spreads:
    """Build a table's spreads, working backwards from the last turn as `solve` does."""
    anchors, layout = Anchors(table), table.scoring.layout
    spreads = Spreads(table, anchors, np.zeros((anchors.count, SCORES), np.int16))

    def solve_turn(standings: CardStates) -> None:
        count = len(standings.lower)
        odds = spreads.played_out(Policy(table, standings).whole_turn(), count)
        # Store evenly spaced quantiles of the distribution. Each card state offsets them by a
        # different amount, so that their errors cancel instead of adding up from turn to turn.
        offsets = _scattered(layout.places(standings))
        quantiles = np.arange(count)[:, None] + (np.arange(SCORES) + offsets[:, None]) / SCORES
        scores = odds.cumsum().searchsorted(quantiles) % odds.shape[1]
        spreads.scores[anchors.numbers(standings)] = scores

    layers = [layout.with_boxes_filled(count) for count in reversed(range(table.ruleset.rounds))]
    work_through([anchors.among(layer) for layer in layers], solve_turn, progress)
    return spreads


def _scattered(numbers: Indexes) -> Values:
    """Hash each number to a fraction strictly between 0 and 1. It is repeatable, not random."""
    sixteen_bits = numbers.astype(np.uint64) ** 2 * _GOLDEN >> np.uint64(48)
    fractions: Values = (sixteen_bits + 0.5) / 2**16
    return fractions
