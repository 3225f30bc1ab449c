"""Give a number to each of the 462 *keeps*: the sets of zero to five dice, ignoring order.

The numbers index the solver's arrays. They rise with the size of the keep, so the empty keep is 0
and the 252 whole hands of five dice come last.
"""

from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement

import numpy as np

from games.rules.dice import DICE, FACES, Hand
from games.solver.arrays import Indexes

# Within each size, keeps with more distinct faces come first. `with_one_fewer` relies on that.
_BY_SIZE = [
    sorted(combinations_with_replacement(FACES, size), key=lambda dice: -len(set(dice)))
    for size in range(DICE + 1)
]
KEEPS: list[Hand] = [dice for level in _BY_SIZE for dice in level]
_NUMBERS = {dice: number for number, dice in enumerate(KEEPS)}

# These slices select the keeps of each size, those of five dice, and those of fewer.
OF_SIZE = [slice(_NUMBERS[level[0]], _NUMBERS[level[-1]] + 1) for level in _BY_SIZE]
WHOLE = OF_SIZE[DICE]
PARTIAL = slice(0, WHOLE.start)
WHOLE_HANDS = KEEPS[WHOLE]


def keep_number(dice: Iterable[int]) -> int:
    """Return the number of the keep that has these faces."""
    return _NUMBERS[tuple(sorted(dice))]


def kept_number(dice: Hand | None, positions: Iterable[int]) -> int:
    """Return the number of the keep made by holding the dice at these positions."""
    return keep_number([dice[position] for position in positions] if dice else [])


def hand_number(dice: Hand) -> int:
    """Return the index of five dice in `WHOLE_HANDS`."""
    return keep_number(dice) - len(KEEPS) + len(WHOLE_HANDS)


def with_more(size: int, count: int) -> Indexes:
    """Return the number of each keep of `size` with `count` more dice of a face: [face, keep]."""
    return np.array(
        [[keep_number(dice + (face,) * count) for dice in _BY_SIZE[size]] for face in FACES]
    )


def with_one_fewer(size: int, nth: int) -> Indexes:
    """Return the number of each keep of `size` after removing one die of its `nth` distinct face.

    Keeps with too few distinct faces are left out. They are sorted last, so the result lines up
    with the first keeps of that size.
    """
    fewer = []
    for dice in _BY_SIZE[size]:
        if nth < len(faces := sorted(set(dice))):
            position = dice.index(faces[nth])
            fewer.append(keep_number(dice[:position] + dice[position + 1 :]))
    return np.array(fewer)


def distinct_keeps(dice: Hand | None) -> dict[int, tuple[int, ...]]:
    """Map the number of each keep that can be made from `dice` to the positions that it holds.

    The largest keeps come first. Keeping all five is left out, since it leaves nothing to throw.
    Where several dice show the same face, the lowest positions are kept.
    """
    faces = dice or ()
    positions = sorted(range(len(faces)), key=faces.__getitem__)
    keeps: dict[int, tuple[int, ...]] = {}
    for size in reversed(range(DICE)):
        subsets = zip(combinations(sorted(faces), size), combinations(positions, size), strict=True)
        for kept, where in subsets:
            if (number := _NUMBERS[kept]) not in keeps:
                keeps[number] = tuple(sorted(where))
    return keeps
