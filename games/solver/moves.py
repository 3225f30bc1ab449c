"""Define the two kinds of move that the solver ranks: filling a box, and rolling.

A move's `expected_remaining` is the mean of the points still to come, if the move is made and
perfect play follows. Its `chance`, when set, is the chance of winning if the player then goes on
playing to win.
"""

from msgspec import Struct

# Values are rounded to this many decimals. That keeps every real difference between two moves,
# but removes floating-point noise, so that equally good moves compare as equal.
DECIMALS = 9


class ScoreMove(Struct, frozen=True, tag_field="action", tag="score"):
    category: str
    expected_remaining: float
    chance: float | None = None


class RollMove(Struct, frozen=True, tag_field="action", tag="roll"):
    keep: tuple[int, ...]
    loaded_face: int | None
    expected_remaining: float
    chance: float | None = None


Move = ScoreMove | RollMove
