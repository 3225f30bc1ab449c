"""Rank every move in a position by its exact expected score."""

from msgspec import Struct

from games.rules.card import Card
from games.rules.dice import Hand
from games.solver.moves import Move
from games.solver.table import Table
from games.solver.turns import solve_turns


class Advice(Struct, frozen=True):
    """Every distinct move, best first, and the points still to come under perfect play."""

    expected_remaining: float
    moves: list[Move]


def advise(table: Table, card: Card, dice: Hand | None, rolls_left: int) -> Advice:
    """List the moves in a position, best first. A full card has none.

    Before a turn's first roll, pass `dice=None` and the ruleset's `rolls_per_turn`. After it, pass
    the dice and the number of rolls that are left.
    """
    rolls = table.ruleset.rolls_per_turn
    if rolls_left not in (range(rolls) if dice else [rolls]):
        raise ValueError(
            f"A turn has {rolls} rolls left before there are dice, and 0 to {rolls - 1} after."
        )
    if len(card.boxes) == table.ruleset.rounds:
        return Advice(0.0, [])
    [turn] = solve_turns(table, [card], rolls_left)
    moves = turn.moves(dice, rolls_left)
    return Advice(moves[0].expected_remaining, moves)
