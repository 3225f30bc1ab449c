"""Play the bots' turns.

Each move is stored before the next is chosen, so a crash never rerolls dice.
"""

from collections.abc import Callable
from uuid import UUID

from django.db.models import Q, QuerySet

from games.engine.commands import Command
from games.engine.state import Game
from games.engine.terms import BotLevel, By
from games.models import Game as GameRow
from games.projections.listing import playable
from games.projections.tables import solved_house_rules, table_for, tables
from games.rules import RULESETS
from games.services.server import command_each
from games.solver import bots
from games.solver.tables import VARIANTS


def on_turn() -> QuerySet[GameRow]:
    """Return the games in which a bot is on turn, except those that wait for house rules' table."""
    return playable().filter(turn_bot_level__isnull=False).exclude(waiting_for_table())


def waiting_for_table() -> Q:
    """Match the games on house rules whose perfect bot is on turn and has no table yet."""
    has_house_id = ~Q(ruleset__in=list(RULESETS))
    return Q(turn_bot_level=BotLevel.PERFECT.value) & has_house_id & ~solved_house_rules()


def move_bots() -> None:
    """Play every bot that is on turn, sharing the time fairly between the games' creators.

    Each round plays one turn for each creator, in the game that has waited longest, so a player
    with many games cannot hold up the others.
    """
    due = on_turn()
    for ruleset, loaded_dice in VARIANTS:
        if not tables().path(ruleset, loaded_dice).exists():
            due = due.exclude(
                turn_bot_level=BotLevel.PERFECT, ruleset=ruleset.id, loaded_dice=loaded_dice
            )
    one_each = due.order_by("state__creator_id", "last_event_at").distinct("state__creator_id")
    stuck: set[UUID] = set()
    while game_ids := list(one_each.exclude(id__in=stuck).values_list("id", flat=True)):
        for game_id in game_ids:
            if not command_each([game_id], By.BOT, _one_turn()):
                stuck.add(game_id)


def _one_turn() -> Callable[[Game], Command | None]:
    """Return a function that chooses a bot's moves, and returns None once its turn is over."""
    turns = set()

    def next_move(game: Game) -> Command | None:
        turns.add(game.turn and (game.turn.round, game.turn.seat))
        level = game.on_turn.level if game.on_turn and len(turns) == 1 else None
        if level is None:
            return None
        table = None
        if bots.needs_table(level) and (table := table_for(game)) is None:
            return None
        return bots.choose(level, bots.Position.from_game(game), table)

    return next_move
