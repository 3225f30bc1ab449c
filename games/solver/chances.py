"""Each player's chance of winning, if all play on for the highest expected score."""

from collections.abc import Sequence

import numpy as np

from games.engine.state import MAX_SEATS
from games.solver.arrays import Values
from games.solver.moves import DECIMALS
from games.solver.spreads import Spreads
from games.solver.table import Table
from games.solver.totals import Contender, final_totals

# To split a shared win is to break the tie by a lot between 0 and 1. The chance of winning is a
# polynomial in the lot drawn, and Gauss's rule finds the mean of that exactly from these few.
_NODES, _WEIGHTS = np.polynomial.legendre.leggauss((MAX_SEATS + 1) // 2)
_LOTS = (_NODES[:, None] + 1) / 2


def chances(
    table: Table, players: Sequence[Contender], spreads: Spreads | None = None
) -> list[float]:
    """They sum to 1. `spreads` may be None if every card is `in_last_turns`."""
    return chances_from(final_totals(table, players, spreads))


def chances_from(totals: Values) -> list[float]:
    """From [player, total]: the odds of each final total."""
    totals = totals[:, totals.any(axis=0)]
    beaten, players = _beaten(totals), np.arange(len(totals))
    return [
        round(float(own @ _share(beaten[players != n])), DECIMALS) for n, own in enumerate(totals)
    ]


def shares(opponents: Values) -> Values:
    """The share of the win that each total can expect. The last, and any higher, wins outright."""
    return np.append(_share(_beaten(opponents)), 1)


def _beaten(totals: Values) -> Values:
    """[player, lot, total]: the chance that this total, with this lot, beats the player."""
    beaten: Values = (totals.cumsum(axis=1) - totals)[:, None] + _LOTS * totals[:, None]
    return beaten


def _share(beaten: Values) -> Values:
    share: Values = _WEIGHTS / 2 @ beaten.prod(axis=0)
    return share
