"""Get the solver's precomputed data for a request, or raise a 503 while it is being built."""

from collections.abc import Iterable

from config.api.problems import Problem
from games.projections.tables import tables
from games.rules.ruleset import Ruleset
from games.solver.spreads import Spreads
from games.solver.tables import Table
from games.solver.totals import Contender, in_last_turns


def ready_table(ruleset: Ruleset, loaded_dice: bool) -> Table:
    if table := tables().get(ruleset, loaded_dice):
        return table
    raise _not_ready(f"The table for {ruleset.name} is")


def ready_spreads(table: Table, players: Iterable[Contender]) -> Spreads | None:
    """Return the score distributions that win chances need, or None if these players need none.

    They need none when every card is in its last turns.
    """
    if all(in_last_turns(table.ruleset, each.card) for each in players):
        return None
    if spreads := tables().spreads(table):
        return spreads
    raise _not_ready(f"The chances before {table.ruleset.name}'s last turns are")


def _not_ready(what_is: str) -> Problem:
    detail = f"{what_is} still being built; try again shortly."
    return Problem(503, "solver_not_ready", detail, retry_after=5)
