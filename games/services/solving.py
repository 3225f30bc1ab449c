"""Build the solver's tables that this host lacks."""

import os
import subprocess
from contextlib import suppress

from config.commands import ROLLBOOK
from games.projections.tables import tables
from games.solver.tables import VARIANTS

_LOWEST_PRIORITY = 19


def build_missing_tables() -> None:
    """Build in a separate, low-priority process, which frees its memory when it ends."""
    found = (tables().get(ruleset, loaded_dice) for ruleset, loaded_dice in VARIANTS)
    if all(table and tables().spreads(table) for table in found):
        return
    solver = subprocess.Popen([*ROLLBOOK, "solve", "--verbosity=0"])
    with suppress(ProcessLookupError):
        os.setpriority(os.PRIO_PROCESS, solver.pid, _LOWEST_PRIORITY)
    if solver.wait() > 0:
        raise subprocess.CalledProcessError(solver.returncode, solver.args)
