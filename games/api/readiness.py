"""Get the solver's precomputed data for a request, or raise a 503 while it is being built.

The tables of house rules are built on demand, so these functions also queue the build. They do so
only for a request that has a token, or that is about a game on those rules.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from uuid import uuid5

from django.utils.translation import gettext_lazy
from rest_framework.request import Request

from accounts.authentication import caller_or_none
from config.api.problems import Problem
from config.api.scopes import key_or_none
from config.api.throttling import address, count, count_for
from games.engine.state import Game
from games.projections import reviews, rulesets, tables
from games.projections.queries.selection import Selection
from games.projections.tables import BUILD_LIMIT, Wanted
from games.rules.ruleset import Ruleset
from games.solver.sharing import is_house
from games.solver.spreads import Spreads
from games.solver.tables import Table
from games.solver.totals import Contender, in_last_turns

_NO_TABLE = gettext_lazy(
    "The solver's table for this ruleset is still being built; try again shortly."
)
_NO_SPREADS = gettext_lazy(
    "The chances before the last turns are still being built; try again shortly."
)
_NO_TOKEN = gettext_lazy(
    "This is not built yet for these house rules. Send a token to have it built."
)


def ready_table(
    ruleset: Ruleset, loaded_dice: bool, request: Request | None = None, game: Game | None = None
) -> Table:
    if table := tables.table_of(ruleset, loaded_dice):
        return table
    raise _not_ready(Wanted(ruleset, loaded_dice), request, game)


def ready_spreads(
    table: Table, players: Iterable[Contender], request: Request | None = None
) -> Spreads | None:
    """Return the score distributions that win chances need, or None if these players need none.

    They need none when every card is in its last turns.
    """
    if all(in_last_turns(table.ruleset, each.card) for each in players):
        return None
    if spreads := tables.spreads_of(table):
        return spreads
    raise _not_ready(Wanted(table.ruleset, table.loaded_dice, spreads=True), request)


def spreads_if_ready(table: Table, request: Request, game: Game | None = None) -> Spreads | None:
    """Return the spreads for an answer that can do without them. Queue them if they are missing."""
    if (spreads := tables.spreads_of(table)) is None:
        with suppress(Problem):
            _order(Wanted(table.ruleset, table.loaded_dice, spreads=True), request, game)
    return spreads


def request_reviews(request: Request, selection: Selection) -> None:
    """Raise a 503 if the selection names house rules whose games wait for a table, and queue it.

    The worker reviews those games once it has the table.
    """
    ruleset = rulesets.get(selection.ruleset) if selection.ruleset else None
    if ruleset is None or not is_house(ruleset):
        return
    missing = [
        _not_ready(Wanted(ruleset, loaded_dice), request)
        for loaded_dice in (False, True)
        if selection.loaded_dice in (None, loaded_dice)
        and reviews.any_due(ruleset.id, loaded_dice)
        and not tables.is_solved(ruleset, loaded_dice)
    ]
    if missing:
        raise missing[0]


def _not_ready(wanted: Wanted, request: Request | None, game: Game | None = None) -> Problem:
    """Queue the build if the request may, and return the error to raise meanwhile."""
    detail = _NO_SPREADS if wanted.spreads else _NO_TABLE
    if request and is_house(wanted.ruleset) and not _order(wanted, request, game):
        detail = _NO_TOKEN
    return Problem(503, "solver_not_ready", str(detail), retry_after=5)


def _order(wanted: Wanted, request: Request, game: Game | None) -> bool:
    """Queue the build, or return False if the request may not. Raise a 429 past the rate limit."""
    if key := key_or_none(request):
        tables.order(wanted, key.id, partial(count_for, BUILD_LIMIT, key))
    elif me := caller_or_none(request):
        tables.order(wanted, me.pk, partial(count, BUILD_LIMIT, str(me.pk)))
    elif game:
        # The spectators of one creator's games share a turn, so they never use up the creator's.
        spectators = uuid5(game.creator_id, "spectators")
        tables.order(wanted, spectators, partial(count, BUILD_LIMIT, address(request)))
    else:
        return False
    return True
