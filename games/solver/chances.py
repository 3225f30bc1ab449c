"""Compute each player's chance of winning, assuming that all play for the highest mean score."""

from collections.abc import Sequence

import numpy as np

from games.engine.state import MAX_SEATS
from games.solver.arrays import Values
from games.solver.moves import DECIMALS
from games.solver.spreads import Spreads
from games.solver.table import Table
from games.solver.totals import Contender, final_totals

# Splitting a shared win gives the same chances as breaking the tie at random, with each player
# drawing a number between 0 and 1, called their lot. A player's chance is a polynomial in their
# lot, so Gauss-Legendre quadrature gives its exact mean from just these few sample lots.
_NODES, _WEIGHTS = np.polynomial.legendre.leggauss((MAX_SEATS + 1) // 2)
_LOTS = (_NODES[:, None] + 1) / 2


def chances(
    table: Table, players: Sequence[Contender], spreads: Spreads | None = None
) -> list[float]:
    """Return each player's chance of winning. A shared win is split, so the chances sum to 1.

    `spreads` may be None if `in_last_turns` is true of every card.
    """
    return chances_from(final_totals(table, players, spreads))


def chances_from(totals: Values) -> list[float]:
    """Return each player's chance of winning, given the odds of their totals: [player, total]."""
    totals = totals[:, totals.any(axis=0)]
    beaten, players = _beaten(totals), np.arange(len(totals))
    return [
        round(float(own @ _share(beaten[players != n])), DECIMALS) for n, own in enumerate(totals)
    ]


def shares(opponents: Values) -> Values:
    """Return the chance of winning with each final total, against opponents' [player, total] odds.

    The last item is 1. Use it for that total and for every higher one.
    """
    return np.append(_share(_beaten(opponents)), 1)


def _beaten(totals: Values) -> Values:
    """Return the chance that a total and a tie-breaker beat a player: [player, lot, total]."""
    beaten: Values = (totals.cumsum(axis=1) - totals)[:, None] + _LOTS * totals[:, None]
    return beaten


def _share(beaten: Values) -> Values:
    """Return the chance that each total beats all these players, averaged over the tie-breakers."""
    share: Values = _WEIGHTS / 2 @ beaten.prod(axis=0)
    return share
