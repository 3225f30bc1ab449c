"""The folder of solved tables."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from games.rules import RULESETS
from games.rules.ruleset import Ruleset
from games.solver import files
from games.solver.fingerprint import fingerprint
from games.solver.induction import Progress, solve
from games.solver.table import Table

__all__ = ["VARIANTS", "Table", "Tables"]

# Quickest to build first.
VARIANTS: tuple[tuple[Ruleset, bool], ...] = tuple(
    (ruleset, loaded_dice)
    for loaded_dice in (False, True)
    for ruleset in sorted(
        RULESETS.values(), key=lambda rules: (rules.rounds, bool(rules.five_of_a_kind_bonus))
    )
    if ruleset.allows_loaded_dice or not loaded_dice
)


class Tables:
    """Safe to share between threads, and between processes that use the same folder."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self._checked: dict[Path, tuple[tuple[int, ...], Table | None]] = {}

    def path(self, ruleset: Ruleset, loaded_dice: bool) -> Path:
        dice = "loaded" if loaded_dice else "fair"
        return self.directory / f"{ruleset.id}-{dice}-{fingerprint(ruleset, loaded_dice)}.table"

    def get(self, ruleset: Ruleset, loaded_dice: bool) -> Table | None:
        """The table, or None if it is missing or damaged.

        A file is checked in full when it is first seen and whenever it has changed. Otherwise
        this costs one `stat`.
        """
        path = self.path(ruleset, loaded_dice)
        try:
            stat = path.stat()
            version = (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
            # No lock: threads that race here only repeat the check.
            checked = self._checked.get(path)
            if checked is None or checked[0] != version:
                checked = self._checked[path] = version, files.read(ruleset, loaded_dice, path)
        except OSError:  # not remembered, as the cause may pass with the file unchanged
            return None
        return checked[1]

    def is_sound(self, ruleset: Ruleset, loaded_dice: bool) -> bool:
        """Check the whole file again, even if it seems not to have changed."""
        self._checked.pop(self.path(ruleset, loaded_dice), None)
        return self.get(ruleset, loaded_dice) is not None

    def build(self, ruleset: Ruleset, loaded_dice: bool, progress: Progress | None = None) -> None:
        """Solve and store the table unless it is sound. Waits for any other build in the folder."""
        with self._sole_builder():
            if not self.is_sound(ruleset, loaded_dice):
                files.write(solve(ruleset, loaded_dice, progress), self.path(ruleset, loaded_dice))

    @contextmanager
    def _sole_builder(self) -> Iterator[None]:
        # The lock is on the folder itself: it leaves no file, and it dies with its process.
        self.directory.mkdir(parents=True, exist_ok=True)
        folder = os.open(self.directory, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            yield
        finally:
            os.close(folder)
