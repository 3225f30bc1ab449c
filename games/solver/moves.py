"""A move, with the points still to come if it is made and perfect play follows."""

from msgspec import Struct

# Far finer than any real difference, but coarse enough that equal moves come out equal.
DECIMALS = 9


class ScoreMove(Struct, frozen=True, tag_field="action", tag="score"):
    category: str
    expected_remaining: float


class RollMove(Struct, frozen=True, tag_field="action", tag="roll"):
    keep: tuple[int, ...]
    loaded_face: int | None
    expected_remaining: float


Move = ScoreMove | RollMove
