"""Give access to the solver's tables in this host's `SOLVER_TABLES_DIR`."""

from functools import cache
from pathlib import Path

from django.conf import settings

from games.engine.state import Game
from games.engine.terms import BotLevel
from games.solver.tables import Table, Tables


def tables() -> Tables:
    return _tables_in(settings.SOLVER_TABLES_DIR)


def table_for(game: Game) -> Table | None:
    """Return the table for the game's ruleset and dice mode, or None if this host lacks it."""
    return tables().get(game.ruleset, game.loaded_dice)


def waits_for_table(game: Game) -> bool:
    """Say whether it is a perfect bot's turn, and this host lacks the table that the bot needs."""
    seat = game.on_turn
    return seat is not None and seat.level is BotLevel.PERFECT and table_for(game) is None


@cache
def _tables_in(directory: Path) -> Tables:
    return Tables(directory)
