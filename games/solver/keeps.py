"""The 462 sets of up to five dice, numbered from the empty one up to the 252 whole hands."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, combinations_with_replacement, product

import numpy as np

from games.rules.dice import DICE, FACES, POSITIONS, Hand
from games.solver.arrays import Indexes

# Within a size, those with the most different faces come first: see `with_one_fewer`.
_BY_SIZE = [
    sorted(combinations_with_replacement(FACES, size), key=lambda dice: -len(set(dice)))
    for size in range(DICE + 1)
]
KEEPS: list[Hand] = [dice for level in _BY_SIZE for dice in level]
_NUMBERS = {dice: number for number, dice in enumerate(KEEPS)}

OF_SIZE = [slice(_NUMBERS[level[0]], _NUMBERS[level[-1]] + 1) for level in _BY_SIZE]
WHOLE = OF_SIZE[DICE]
PARTIAL = slice(0, WHOLE.start)
WHOLE_HANDS = KEEPS[WHOLE]


def keep_number(dice: Iterable[int]) -> int:
    return _NUMBERS[tuple(sorted(dice))]


def hand_number(dice: Hand) -> int:
    """Where the dice stand in `WHOLE_HANDS`."""
    return keep_number(dice) - len(KEEPS) + len(WHOLE_HANDS)


def with_more(size: int, count: int) -> Indexes:
    """[face, keep of this size]: that keep with `count` more dice of that face."""
    return np.array(
        [[keep_number(dice + (face,) * count) for dice in _BY_SIZE[size]] for face in FACES]
    )


def with_one_fewer(size: int, nth: int) -> Indexes:
    """Each keep of this size without one die of its nth face, until the keeps have no such face."""
    fewer = []
    for dice in _BY_SIZE[size]:
        if nth < len(faces := sorted(set(dice))):
            position = dice.index(faces[nth])
            fewer.append(keep_number(dice[:position] + dice[position + 1 :]))
    return np.array(fewer)


@lru_cache(maxsize=1024)
def distinct_keeps(dice: Hand) -> tuple[list[tuple[int, ...]], list[int]]:
    """The positions and the number of each keep that leaves a die to throw, largest first.

    Of equal faces, the lowest positions are the ones kept.
    """
    groups = [[n for n in POSITIONS if dice[n] == face] for face in sorted(set(dice))]
    choices = product(*([group[:count] for count in range(len(group) + 1)] for group in groups))
    keeps = [tuple(sorted(chain(*choice))) for choice in choices]
    keeps = sorted(keeps, key=len, reverse=True)[1:]
    return keeps, [keep_number([dice[n] for n in keep]) for keep in keeps]
