"""Build one file for house rules, as a process of its own: `python -m games.house_rules.solve`.

It takes an `Order` as JSON, and it prints the expected score of perfect play. It does not
import Django, so it starts quickly, and all of its memory is freed when it ends.
"""

import os
import sys
import threading
from pathlib import Path

import msgspec

from games.rules import ruleset_for
from games.rules.card import Card
from games.rules.document import Rules
from games.solver.tables import Tables

LOWEST_PRIORITY = 19


class Order(msgspec.Struct):
    folder: str
    rules: Rules
    loaded_dice: bool
    spreads: bool


def solve(order: Order) -> float:
    folder, ruleset = Tables(Path(order.folder)), ruleset_for("house", order.rules)
    (folder.build_spreads if order.spreads else folder.build)(ruleset, order.loaded_dice)
    if (table := folder.get(ruleset, order.loaded_dice)) is None:
        raise OSError("The table that was just written cannot be read.")
    return table.expected_remaining(Card())


def _end_with_worker() -> None:
    # Nothing is written to this pipe. It closes when the worker gives up, or dies.
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_worker, daemon=True).start()
    os.setpriority(os.PRIO_PROCESS, 0, LOWEST_PRIORITY)
    print(solve(msgspec.json.decode(sys.argv[1], type=Order)))
