"""Load and build the tables and spreads that are stored in one folder."""

import fcntl
import os
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Generic, TypeVar

from games.rules import RULESETS
from games.rules.ruleset import Ruleset
from games.solver import files
from games.solver.fingerprint import fingerprint
from games.solver.induction import Progress, solve
from games.solver.sharing import CACHED_HOUSE_RULES, is_house, stand_in
from games.solver.spreads import Spreads, solve_spreads
from games.solver.table import Table

__all__ = ["VARIANTS", "Table", "Tables"]

Contents = TypeVar("Contents")

HOUSE_PREFIX = "house-"  # The files of house rules have names that start with this.

# Every built-in ruleset and dice mode, with the quickest to build first.
VARIANTS: tuple[tuple[Ruleset, bool], ...] = tuple(
    (ruleset, loaded_dice)
    for loaded_dice in (False, True)
    for ruleset in sorted(
        RULESETS.values(), key=lambda rules: (rules.rounds, bool(rules.five_of_a_kind_bonus))
    )
    if ruleset.allows_loaded_dice or not loaded_dice
)


class _Checked(Generic[Contents]):
    """A cache of verified files. One is read again when its inode, size or timestamps change.

    Of the files of house rules, it keeps only the most recently used.
    """

    def __init__(self) -> None:
        self._seen: OrderedDict[Path, tuple[tuple[int, ...], Contents | None]] = OrderedDict()
        self._lock = Lock()

    def get(self, path: Path, read: Callable[[Path], Contents | None]) -> Contents | None:
        try:
            stat = path.stat()
            version = (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
            with self._lock:
                if seen := self._seen.get(path):
                    self._seen.move_to_end(path)
            if seen is None or seen[0] != version:
                # Reading is slow, so it takes no lock. At worst, two threads verify the same file.
                seen = version, read(path)
                with self._lock:
                    self._seen[path] = seen
                    self._evict()
        except OSError:
            self.forget(path)
            # The failure is not cached, because it may clear up without the file changing.
            return None
        return seen[1]

    def forget(self, path: Path) -> None:
        with self._lock:
            self._seen.pop(path, None)

    def _evict(self) -> None:
        # A deleted file is dropped too, because its disk space is not freed while it is mapped.
        house = [path for path in reversed(self._seen) if path.name.startswith(HOUSE_PREFIX)]
        for age, path in enumerate(house):
            if age >= CACHED_HOUSE_RULES or not path.exists():
                del self._seen[path]


class Tables:
    """One folder of tables. Threads may share an instance, and processes may share the folder."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self._tables = _Checked[Table]()
        self._spreads = _Checked[Spreads]()

    def path(self, ruleset: Ruleset, loaded_dice: bool) -> Path:
        """Return the table's file. Rulesets with equal rules have the same one."""
        prefix = HOUSE_PREFIX if is_house(ruleset) else f"{stand_in(ruleset).id}-"
        dice = "loaded" if loaded_dice else "fair"
        return self.directory / f"{prefix}{dice}-{fingerprint(ruleset, loaded_dice)}.table"

    def spreads_path(self, ruleset: Ruleset, loaded_dice: bool) -> Path:
        return self.path(ruleset, loaded_dice).with_suffix(".spreads")

    def get(self, ruleset: Ruleset, loaded_dice: bool) -> Table | None:
        """Return the table, or None if its file is missing or damaged.

        The whole file is verified on first use and whenever it has changed. Any other call costs
        one `stat`. Equal rules share a table, so its `ruleset` may not be the object passed here.
        """
        return self._tables.get(
            self.path(ruleset, loaded_dice),
            lambda path: files.read(stand_in(ruleset), loaded_dice, path),
        )

    def spreads(self, table: Table) -> Spreads | None:
        """Return the table's spreads, or None. The file is cached and verified as in `get`."""
        path = self.spreads_path(table.ruleset, table.loaded_dice)
        return self._spreads.get(path, partial(files.read_spreads, table))

    def is_sound(self, ruleset: Ruleset, loaded_dice: bool) -> bool:
        """Say whether the table's file is intact, verifying it again even if it looks unchanged."""
        self._tables.forget(self.path(ruleset, loaded_dice))
        return self.get(ruleset, loaded_dice) is not None

    def build(self, ruleset: Ruleset, loaded_dice: bool, progress: Progress | None = None) -> None:
        """Build and store the table, unless its file is intact. Wait for any other build first."""
        with self._sole_builder():
            self._sound_table(ruleset, loaded_dice, progress)

    def build_spreads(
        self, ruleset: Ruleset, loaded_dice: bool, progress: Progress | None = None
    ) -> None:
        """Build and store the table and then its spreads, skipping whichever is already intact."""
        path = self.spreads_path(ruleset, loaded_dice)
        with self._sole_builder():
            table = self._sound_table(ruleset, loaded_dice, progress)
            self._spreads.forget(path)
            if self.spreads(table) is None:
                files.write_spreads(solve_spreads(table, progress), path)

    def _sound_table(self, ruleset: Ruleset, loaded_dice: bool, progress: Progress | None) -> Table:
        path = self.path(ruleset, loaded_dice)
        self._tables.forget(path)
        if (table := self.get(ruleset, loaded_dice)) is None:
            table = solve(stand_in(ruleset), loaded_dice, progress)
            files.write(table, path)
        return table

    @contextmanager
    def _sole_builder(self) -> Iterator[None]:
        """Hold the folder's lock, so that only one build runs at a time across all processes."""
        # Locking the folder itself leaves no lock file, and the lock ends if the process dies.
        self.directory.mkdir(parents=True, exist_ok=True)
        folder = os.open(self.directory, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            yield
        finally:
            os.close(folder)
