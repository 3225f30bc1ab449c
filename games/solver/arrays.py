"""Define the solver's NumPy array types.

Docstrings in this package give an array's axes in brackets: [hand, card] has a row for each hand
and a column for each card. When an array covers many cards, they are usually its last axis.
"""

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float64]
Indexes = NDArray[np.intp]
Flags = NDArray[np.bool_]


def tally(rows: Indexes, points: NDArray[np.signedinteger], odds: Values, count: int) -> Values:
    """Build a histogram for each of `count` rows, as an array [row, points].

    Each probability in `odds` is added to the cell named by its `rows` and `points` values.
    """
    width = int(points.max(initial=0)) + 1
    sums = np.bincount((rows * width + points).ravel(), odds, count * width)
    return sums.reshape(count, width).astype(float, copy=False)
