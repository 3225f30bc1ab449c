"""This host's solved tables."""

from functools import cache
from pathlib import Path

from django.conf import settings

from games.engine.state import Game
from games.engine.terms import BotLevel
from games.solver.tables import Table, Tables


def tables() -> Tables:
    return _tables_in(settings.SOLVER_TABLES_DIR)


def table_for(game: Game) -> Table | None:
    return tables().get(game.ruleset, game.loaded_dice)


def waits_for_table(game: Game) -> bool:
    seat = game.on_turn
    return seat is not None and seat.level is BotLevel.PERFECT and table_for(game) is None


@cache
def _tables_in(directory: Path) -> Tables:
    return Tables(directory)
