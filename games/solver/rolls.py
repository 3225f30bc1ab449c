"""Solve the rolls of one turn: given each final hand's value, find the value of each keep."""

from collections.abc import Iterator
from functools import cache
from math import comb

import numpy as np

from games.rules.dice import DICE, FACES, ROLLS_PER_TURN, face_odds
from games.solver.arrays import Values
from games.solver.keeps import (
    KEEPS,
    OF_SIZE,
    PARTIAL,
    WHOLE,
    WHOLE_HANDS,
    with_more,
    with_one_fewer,
)

# A loaded die is modelled as being forced to the loaded face with this probability, and otherwise
# falling fairly.
_BIAS = 1 - len(FACES) * min(face_odds(FACES[0]))

# For each size of keep, the probability that 0, 1, 2... of the thrown dice are forced.
_BIASED = [
    np.array([comb(thrown, n) * _BIAS**n * (1 - _BIAS) ** (thrown - n) for n in range(thrown + 1)])
    for thrown in range(DICE, 0, -1)
]
_MORE = [np.array([with_more(size, n) for n in range(DICE - size + 1)]) for size in range(DICE)]
_FEWER = [[with_one_fewer(size, nth) for nth in range(size)] for size in range(DICE + 1)]


def loadings(loaded_dice: bool) -> tuple[int | None, ...]:
    """Return the choices of face to load for a roll. None, for no face, is always the first."""
    return (None, *FACES) if loaded_dice else (None,)


def keep_values(
    final: Values, loaded_dice: bool, rolls_per_turn: int = ROLLS_PER_TURN
) -> Iterator[Values]:
    """Yield the value of every possible roll with 1 roll left, then 2, up to `rolls_per_turn`.

    `final` is the value of each hand when it has to be scored, [hand, card]. Each array yielded is
    [loading, keep, card], where a loading is an index into `loadings`.
    """
    values = np.empty((len(KEEPS), final.shape[1]))
    values[WHOLE] = final
    for rolls_left in range(1, rolls_per_turn + 1):
        _average_over_throws(values)
        if rolls_left == rolls_per_turn:  # Nothing can be kept before the first roll.
            yield _each_loading(values, loaded_dice, sizes=1)
            return
        rolls = _each_loading(values, loaded_dice, sizes=DICE)
        yield rolls
        if loaded_dice:
            rolls.max(axis=0, out=values[PARTIAL])
        keep_the_best(values)


@cache
def throws(loaded_dice: bool) -> Values:
    """Return the probability that a roll ends in each hand: [loading, keep, hand]."""
    return next(keep_values(np.eye(len(WHOLE_HANDS)), loaded_dice))


def _average_over_throws(values: Values) -> None:
    """Set each keep's value, in place, to its mean after throwing the other dice fairly.

    A keep is worth the mean of the six keeps that adding one die makes, so the largest go first.
    """
    for size in reversed(range(DICE)):
        keeps = values[OF_SIZE[size]]
        np.add.reduce(values.take(_MORE[size][1], axis=0), out=keeps)
        keeps *= 1 / len(FACES)


def _each_loading(fair: Values, loaded_dice: bool, sizes: int) -> Values:
    """Return the value of each keep of fewer than `sizes` dice, for every face that may be loaded.

    In a loaded throw, some dice are forced to the loaded face and the rest fall fairly. So its
    value is a weighted mean of the values in `fair`, of the keep with those forced dice added.
    """
    rolls = np.empty((len(loadings(loaded_dice)), OF_SIZE[sizes].start, fair.shape[1]))
    rolls[0] = fair[: OF_SIZE[sizes].start]
    for size in range(sizes if loaded_dice else 0):
        outcomes = fair.take(_MORE[size], axis=0)
        np.einsum("n,nfkc->fkc", _BIASED[size], outcomes, out=rolls[1:, OF_SIZE[size]])
    return rolls


def keep_the_best(values: Values) -> None:
    """Set each set of dice's value, in place, to that of the best keep that can be made from it."""
    for level, columns in zip(OF_SIZE, _FEWER, strict=True):
        for fewer in columns:
            keeps = values[level.start : level.start + len(fewer)]
            np.maximum(keeps, values.take(fewer, axis=0), out=keeps)
