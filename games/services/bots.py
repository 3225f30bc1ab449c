"""Moving for bots. Each move is stored before the next is chosen, so a crash rerolls nothing."""

from games.engine.commands import Command
from games.engine.state import Game
from games.engine.terms import BotLevel, By
from games.models import Game as GameRow
from games.projections.tables import table_for, tables, waits_for_table
from games.services.server import command_each
from games.solver import bots
from games.solver.tables import VARIANTS


def move_bots() -> None:
    due = GameRow.objects.filter(turn_bot_level__isnull=False).order_by("last_event_at")
    for ruleset, loaded_dice in VARIANTS:
        if not tables().path(ruleset, loaded_dice).exists():
            due = due.exclude(
                turn_bot_level=BotLevel.PERFECT, ruleset=ruleset.id, loaded_dice=loaded_dice
            )
    command_each(due.values_list("id", flat=True), By.BOT, _next_move)


def _next_move(game: Game) -> Command | None:
    level = game.on_turn.level if game.on_turn else None
    if level is None or waits_for_table(game):
        return None
    table = table_for(game) if bots.needs_table(level) else None
    return bots.choose(level, bots.Position.from_game(game), table)
