"""Read and write the solver's files.

A table's file holds its values as little-endian doubles, followed by a SHA-256 checksum of the
rules' fingerprint and the values. A spreads file has the same layout, with 16-bit integers.
"""

import mmap
import os
from hashlib import sha256
from math import prod
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.rules.ruleset import Ruleset
from games.solver.anchors import Anchors
from games.solver.fingerprint import fingerprint
from games.solver.scoring import scoring_for
from games.solver.spreads import SCORES, Spreads
from games.solver.table import Table

_DOUBLE = "<f8"
_SHORT = "<i2"


def write(table: Table, path: Path) -> None:
    """Write a table's file atomically. The caller must be the only writer in that folder."""
    label = fingerprint(table.ruleset, table.loaded_dice)
    _write(path, label, table.values.astype(_DOUBLE, copy=False))


def read(ruleset: Ruleset, loaded_dice: bool, path: Path) -> Table | None:
    """Memory-map a table's file and verify it. Return None if it is damaged or for other rules."""
    shape = scoring_for(ruleset).layout.shape
    values = _read(path, fingerprint(ruleset, loaded_dice), _DOUBLE, shape)
    return None if values is None else Table(ruleset, loaded_dice, values)


def write_spreads(spreads: Spreads, path: Path) -> None:
    _write(path, _label(spreads.table, spreads.anchors), spreads.scores.astype(_SHORT, copy=False))


def read_spreads(table: Table, path: Path) -> Spreads | None:
    anchors = Anchors(table)
    scores = _read(path, _label(table, anchors), _SHORT, (anchors.count, SCORES))
    return None if scores is None else Spreads(table, anchors, scores)


def _label(table: Table, anchors: Anchors) -> str:
    """Return the text that ties a spreads file's checksum to its rules and its anchors."""
    return (
        f"{fingerprint(table.ruleset, table.loaded_dice)} {np.flatnonzero(anchors.chosen).tolist()}"
    )


def _write(path: Path, label: str, values: NDArray[Any]) -> None:
    # The temporary name is fixed, so the next write replaces any file that a killed one left.
    partial = path.with_name(".partial")
    try:
        with partial.open("wb") as file:
            file.write(values.data)
            file.write(_checksum(label, values))
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _read(path: Path, label: str, kind: str, shape: tuple[int, ...]) -> NDArray[Any] | None:
    try:
        with path.open("rb") as file:
            mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        values = np.frombuffer(mapped, kind, prod(shape)).reshape(shape)
    except ValueError:  # The file is empty or too short.
        return None
    if mapped[values.nbytes :] != _checksum(label, values):
        return None
    # The checksum read every page into memory. Release them, since play needs only a few.
    mapped.madvise(mmap.MADV_DONTNEED)
    return values


def _checksum(label: str, values: NDArray[Any]) -> bytes:
    digest = sha256(label.encode())
    digest.update(values.data)
    return digest.digest()
