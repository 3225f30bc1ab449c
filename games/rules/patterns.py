"""Find the hands that fit a box's patterns, and the dice that they match."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import permutations

from games.rules.dice import FACES, HANDS, Hand
from games.rules.document import Color, Pattern

_COUNTS = {hand: Counter(hand) for hand in HANDS}


@lru_cache(maxsize=512)
def matched_sums(
    needs: tuple[Pattern, ...], colors: tuple[Color, ...] | None
) -> Mapping[Hand, int]:
    """Map each sorted hand that fits one of the patterns to the highest sum of matched dice."""
    sums: dict[Hand, int] = {}
    for pattern in needs or (Pattern(),):
        least, most = pattern.sum_at_least, pattern.sum_at_most
        for hand in HANDS:
            if (least and sum(hand) < least) or (most and sum(hand) > most):
                continue
            for dice in _matches(pattern, hand):
                if not (pattern.one_color and colors) or len({colors[n - 1] for n in dice}) == 1:
                    sums[hand] = max(sums.get(hand, 0), sum(dice))
    return sums


def _matches(pattern: Pattern, hand: Hand) -> Iterator[Hand]:
    """Yield each choice of dice from the hand that has the pattern's sets, run or faces."""
    counts = _COUNTS[hand]
    if pattern.sets:
        for faces in permutations(counts, len(pattern.sets)):
            sets = list(zip(faces, pattern.sets, strict=True))
            if all(counts[face] >= size for face, size in sets):
                yield tuple(face for face, size in sets for _ in range(size))
    elif pattern.run:
        for low in FACES:
            run = tuple(range(low, low + pattern.run))
            if all(face in counts for face in run):
                yield run
    elif pattern.faces:
        if all(counts[face] >= pattern.faces.count(face) for face in pattern.faces):
            yield pattern.faces
    else:
        yield hand
