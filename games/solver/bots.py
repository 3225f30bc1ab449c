"""Choose a bot's move. The same position always gets the same move."""

from typing import Self

from msgspec import Struct

from games.engine.commands import Roll, Score
from games.engine.state import Game
from games.engine.terms import BotLevel
from games.engine.turns import current_turn
from games.rules.card import Card
from games.rules.categories import upper_box
from games.rules.dice import DICE, FACES, POSITIONS, Hand
from games.rules.document import Order
from games.rules.ruleset import Ruleset
from games.solver.moves import ScoreMove
from games.solver.par import par_for
from games.solver.table import Forecast, Table
from games.solver.turns import solve_turns

GOOD_ENOUGH = 25  # The easy bot stops rolling once a box offers this many points.


class Position(Struct, frozen=True, kw_only=True):
    """Everything that a bot may know when it chooses a move."""

    ruleset: Ruleset
    loaded_dice: bool
    card: Card
    dice: Hand | None
    rolls_left: int

    @classmethod
    def from_game(cls, game: Game) -> Self:
        """Build the position of the seat whose turn it is."""
        turn = current_turn(game)
        return cls(
            ruleset=game.ruleset,
            loaded_dice=game.loaded_dice,
            card=game.seat(turn.seat).card,
            dice=turn.dice,
            rolls_left=turn.rolls_left,
        )


def needs_table(level: BotLevel) -> bool:
    return level is BotLevel.PERFECT


def choose(level: BotLevel, position: Position, table: Table | None) -> Roll | Score:
    """Return the bot's next command. `table` may be None unless `needs_table(level)`."""
    if level is BotLevel.EASY:
        return _chase_the_commonest_face(position)
    if level is BotLevel.MEDIUM:
        return _best_by(par_for(position.ruleset, position.loaded_dice), position)
    if not table or not table.suits(position.ruleset, position.loaded_dice):
        raise ValueError("A perfect bot needs the table for its game's ruleset and dice.")
    return _best_by(table, position)


def _best_by(forecast: Forecast, position: Position) -> Roll | Score:
    [turn] = solve_turns(forecast, [position.card], position.rolls_left)
    move = turn.best(position.dice, position.rolls_left)
    if isinstance(move, ScoreMove):
        return Score(move.category)
    return Roll(move.keep, move.loaded_face)


def _chase_the_commonest_face(position: Position) -> Roll | Score:
    """Play as the easy bot: keep the commonest face until some box scores enough."""
    dice = position.dice
    if dice is None:
        return Roll()
    best = max(position.ruleset.options(position.card, dice), key=lambda option: option.gain)
    face = max(dice, key=lambda face: (dice.count(face), face))
    if position.ruleset.order is not Order.FREE:  # Only one box is allowed, and it may name a face.
        face = next((each for each in FACES if upper_box(each).id == best.category), face)
    keep = tuple(n for n in POSITIONS if dice[n] == face)
    if not position.rolls_left or best.gain >= GOOD_ENOUGH or len(keep) == DICE:
        return Score(best.category)
    return Roll(keep, face if position.loaded_dice else None)
