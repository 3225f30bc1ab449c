"""Build a table by backward induction: solve the last turn first, then each earlier one."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from games.rules.ruleset import Ruleset
from games.solver.layout import CardStates
from games.solver.scoring import scoring_for
from games.solver.table import Table

Progress = Callable[[int, int], None]

# A batch has enough cards to make Python's overhead small, and few enough to fit the CPU's cache.
BATCH = 256
MAX_THREADS = 4  # More threads would only wait for the GIL.


def solve(
    ruleset: Ruleset,
    loaded_dice: bool,
    progress: Progress | None = None,
    *,
    rounds: int | None = None,
) -> Table:
    """Build the table for a ruleset and dice mode, or only for its last `rounds`.

    `progress` is called with the number of card states solved so far and the number in all.
    """
    layout = scoring_for(ruleset).layout
    table = Table(ruleset, loaded_dice, np.full(layout.shape, np.nan))
    table.values[layout.with_boxes_filled(ruleset.rounds)] = 0
    layers = [layout.with_boxes_filled(count) for count in range(ruleset.rounds)[::-1][:rounds]]
    work_through(layers, partial(_solve_turn, table), progress)
    return table


def work_through(
    layers: Sequence[CardStates], work: Callable[[CardStates], None], progress: Progress | None
) -> None:
    """Call `work` on batches of card states in a thread pool, one layer at a time.

    A layer holds the card states of one round. It depends on the layer before it in the list, so
    each is finished before the next starts.
    """
    _keep_freed_memory()
    done, total = 0, sum(len(layer.lower) for layer in layers)
    with ThreadPoolExecutor(min(os.cpu_count() or 1, MAX_THREADS)) as pool:
        for layer in layers:
            batches = [layer.at(some) for some in in_batches(len(layer.lower))]
            for batch, _ in zip(batches, pool.map(work, batches), strict=True):
                done += len(batch.lower)
                if progress:
                    progress(done, total)


def in_batches(count: int, size: int = BATCH) -> list[slice]:
    return [slice(start, start + size) for start in range(0, count, size)]


def _solve_turn(table: Table, standings: CardStates) -> None:
    """Fill in the table for these card states, from the values of the states one turn later."""
    afterwards = table.remaining(table.scoring.successors(standings))
    final = table.scoring.final_values(standings, afterwards)
    *_, first_roll = table.keep_values(final)
    table.values[standings] = first_roll.max(axis=(0, 1))


def _keep_freed_memory() -> None:
    # By default glibc returns each batch's arrays to the kernel, and the next batch page-faults
    # them in again, which more than doubles a build's time. Allocating and freeing one large block
    # raises the size at which glibc does that. See M_MMAP_THRESHOLD in mallopt(3).
    np.empty(30 << 20, dtype=np.uint8)
