"""A table on disk: its values as little-endian doubles, then a SHA-256 of its rules and values."""

import mmap
import os
from hashlib import sha256
from math import prod
from pathlib import Path

import numpy as np

from games.rules.ruleset import Ruleset
from games.solver.arrays import Values
from games.solver.fingerprint import fingerprint
from games.solver.scoring import scoring_for
from games.solver.table import Table

_DOUBLE = np.dtype("<f8")


def write(table: Table, path: Path) -> None:
    """Replace the file in one step. The caller must be the only writer in its folder."""
    values = table.values.astype(_DOUBLE, copy=False)
    # Always the same name, so that the next write clears up after one that was killed.
    partial = path.with_name(".partial")
    try:
        with partial.open("wb") as file:
            file.write(values.data)
            file.write(_checksum(table.ruleset, table.loaded_dice, values))
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def read(ruleset: Ruleset, loaded_dice: bool, path: Path) -> Table | None:
    """Map the file and check all of it. None if it is damaged or from other rules."""
    try:
        with path.open("rb") as file:
            mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        shape = scoring_for(ruleset).layout.shape
        values = np.frombuffer(mapped, _DOUBLE, prod(shape)).reshape(shape)
    except ValueError:  # empty, or too short
        return None
    if mapped[values.nbytes :] != _checksum(ruleset, loaded_dice, values):
        return None
    mapped.madvise(mmap.MADV_DONTNEED)  # the check touched every page, and play touches few
    return Table(ruleset, loaded_dice, values)


def _checksum(ruleset: Ruleset, loaded_dice: bool, values: Values) -> bytes:
    digest = sha256(fingerprint(ruleset, loaded_dice).encode())
    digest.update(values.data)
    return digest.digest()
