"""Estimate the points still to come without a table. The medium bot plays by this estimate."""

import numpy as np

from games.rules.ruleset import Ruleset
from games.solver.arrays import Values
from games.solver.keeps import WHOLE_HANDS
from games.solver.layout import CardStates
from games.solver.sharing import per_ruleset
from games.solver.table import Forecast


class Par(Forecast):
    """Value each open box at its *par*: the mean score of a turn spent on that box alone.

    This ignores future bonuses. A bot that uses it still takes a bonus that the current turn can
    reach.
    """

    def __init__(self, ruleset: Ruleset, loaded_dice: bool) -> None:
        super().__init__(ruleset, loaded_dice)
        bits = self.scoring.layout.bits
        hands = [ruleset.placements((), hand, any_box=True) for hand in WHOLE_HANDS]
        points = np.array([[hand[box] for box in bits] for hand in hands], dtype=float)
        *_, first_roll = self.keep_values(points)
        self._pars = first_roll.max(axis=(0, 1))
        self._bits = np.array(list(bits.values()))

    def remaining(self, standings: CardStates) -> Values:
        is_open = (self.scoring.layout.filled(standings)[..., None] & self._bits) == 0
        remaining: Values = (is_open * self._pars).sum(axis=-1)
        return remaining


@per_ruleset
def par_for(ruleset: Ruleset, loaded_dice: bool) -> Par:
    return Par(ruleset, loaded_dice)
