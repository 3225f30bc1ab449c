"""Every move in a position, with its exact worth."""

from msgspec import Struct

from games.rules.card import Card
from games.rules.dice import ROLLS_PER_TURN, Hand
from games.solver.moves import Move
from games.solver.table import Table
from games.solver.turns import solve_turns


class Advice(Struct, frozen=True):
    expected_remaining: float
    moves: list[Move]


def advise(table: Table, card: Card, dice: Hand | None, rolls_left: int) -> Advice:
    """`dice` is None exactly when all three rolls are left. A full card has no moves."""
    if rolls_left not in (range(ROLLS_PER_TURN) if dice else [ROLLS_PER_TURN]):
        raise ValueError("A turn has 3 rolls left before there are dice, and 0 to 2 after.")
    if len(card.boxes) == table.ruleset.rounds:
        return Advice(0.0, [])
    [turn] = solve_turns(table, [card], rolls_left)
    moves = turn.moves(dice, rolls_left)
    return Advice(moves[0].expected_remaining, moves)
