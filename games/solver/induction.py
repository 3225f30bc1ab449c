"""Filling a table, from the full card back to the empty one."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from games.rules.ruleset import Ruleset
from games.solver.layout import CardStates
from games.solver.rolls import keep_values
from games.solver.scoring import scoring_for
from games.solver.table import Table

Progress = Callable[[int, int], None]

BATCH = 256  # enough cards to hide Python's overhead, and few enough to stay in the CPU's cache
MAX_THREADS = 4  # more would only queue for the interpreter lock


def solve(
    ruleset: Ruleset,
    loaded_dice: bool,
    progress: Progress | None = None,
    *,
    rounds: int | None = None,
) -> Table:
    """Solve the game, or only its last `rounds`. `progress` is told standings done and in all."""
    layout = scoring_for(ruleset).layout
    table = Table(ruleset, loaded_dice, np.full(layout.shape, np.nan))
    table.values[layout.with_boxes_filled(ruleset.rounds)] = 0
    layers = [layout.with_boxes_filled(count) for count in reversed(range(ruleset.rounds))][:rounds]
    work_through(layers, partial(_solve_turn, table), progress)
    return table


def work_through(
    layers: Sequence[CardStates], work: Callable[[CardStates], None], progress: Progress | None
) -> None:
    """Do each layer in batches, on several threads, and all of it before the next."""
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
    afterwards = table.remaining(table.scoring.successors(standings))
    final = table.scoring.final_values(standings, afterwards)
    *_, first_roll = keep_values(final, table.loaded_dice)
    table.values[standings] = first_roll.max(axis=(0, 1))


def _keep_freed_memory() -> None:
    # glibc would hand each batch's arrays back to the kernel and fault them in again, which more
    # than doubles a build. Freeing one large block raises its threshold for that: see mallopt(3).
    np.empty(30 << 20, dtype=np.uint8)
