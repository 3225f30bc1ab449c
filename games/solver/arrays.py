"""The solver's array types. Where there are many cards, each is a column: the last axis."""

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float64]
Indexes = NDArray[np.intp]
