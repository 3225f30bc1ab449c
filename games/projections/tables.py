"""Give access to the solver's tables in this host's `SOLVER_TABLES_DIR`.

The built-in rulesets' tables are built ahead of time. Those of house rules are built when they are
first needed, by the `Supplier` that a feature gives to `attach`.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, Protocol
from uuid import UUID

from django.conf import settings
from django.db.models import Q

from config.api.problems import Problem
from config.api.throttling import count
from games.engine.state import Game
from games.engine.terms import BotLevel
from games.rules.ruleset import Ruleset
from games.solver.sharing import is_house
from games.solver.spreads import Spreads
from games.solver.tables import Table, Tables

BUILD_LIMIT = "table_build"


class Wanted(NamedTuple):
    """One of the solver's files: a table, or the spreads that go with it."""

    ruleset: Ruleset
    loaded_dice: bool
    spreads: bool = False


class Supplier(Protocol):
    """Builds the tables of house rules, and brings them to whichever host needs one."""

    def table(self, ruleset: Ruleset, loaded_dice: bool) -> Table | None:
        """Return the table, fetching it if this host lacks it, or None if it is not built."""

    def spreads(self, table: Table) -> Spreads | None:
        """Return the table's spreads, in the same way."""

    def is_built(self, wanted: Wanted) -> bool:
        """Say whether the file is built, without fetching it."""

    def solved(self) -> Q:
        """Match the rows whose `ruleset` and `loaded_dice` are house rules with a built table."""

    def order(self, wanted: Wanted, requester: UUID | None, admit: Callable[[], None]) -> None:
        """Queue a build for an account, a key or (with None) the site.

        `admit` is called first, unless the requester has already queued it, and may raise.
        """


supplier: Supplier | None = None


def attach(builder: Supplier) -> None:
    global supplier
    supplier = builder


def tables() -> Tables:
    return _tables_in(settings.SOLVER_TABLES_DIR)


def table_of(ruleset: Ruleset, loaded_dice: bool) -> Table | None:
    """Return the table for any ruleset, or None if it is not built yet."""
    if source := _supplier_of(ruleset):
        return source.table(ruleset, loaded_dice)
    return tables().get(ruleset, loaded_dice)


def spreads_of(table: Table) -> Spreads | None:
    source = _supplier_of(table.ruleset)
    return source.spreads(table) if source else tables().spreads(table)


def table_for(game: Game) -> Table | None:
    """Return the table for the game's ruleset and dice mode, or None if it is not built yet."""
    return table_of(game.ruleset, game.loaded_dice)


def is_solved(ruleset: Ruleset, loaded_dice: bool) -> bool:
    """Say whether `table_of` would find the table. This is cheap, since it fetches nothing."""
    if source := _supplier_of(ruleset):
        return source.is_built(Wanted(ruleset, loaded_dice))
    return tables().get(ruleset, loaded_dice) is not None


def waits_for_table(game: Game) -> bool:
    """Say whether it is a perfect bot's turn, and the table that the bot needs is not built yet."""
    seat = game.on_turn
    is_perfect = seat is not None and seat.level is BotLevel.PERFECT
    return is_perfect and not is_solved(game.ruleset, game.loaded_dice)


def solved_house_rules() -> Q:
    """Match the rows whose `ruleset` and `loaded_dice` are house rules with a built table."""
    return supplier.solved() if supplier else Q(pk__in=[])


def order(wanted: Wanted, requester: UUID | None, admit: Callable[[], None]) -> None:
    """Queue a build if the rules are house rules. See `Supplier.order`."""
    if source := _supplier_of(wanted.ruleset):
        source.order(wanted, requester, admit)


def order_table(ruleset: Ruleset, loaded_dice: bool, account_id: UUID | None) -> None:
    """Queue a table's build for work in the background, which must ask again until it has one.

    Nothing is queued while the account is over its rate limit. The site, as None, has no limit.
    """
    admit = partial(count, BUILD_LIMIT, str(account_id)) if account_id else lambda: None
    with suppress(Problem):
        order(Wanted(ruleset, loaded_dice), account_id, admit)


def _supplier_of(ruleset: Ruleset) -> Supplier | None:
    return supplier if is_house(ruleset) else None


@cache
def _tables_in(directory: Path) -> Tables:
    return Tables(directory)
