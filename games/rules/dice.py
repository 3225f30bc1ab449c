"""Five dice and the patterns that they can show."""

from collections import Counter
from itertools import combinations_with_replacement

Hand = tuple[int, ...]

DICE = 5
FACES = range(1, 7)
POSITIONS = range(DICE)
ROLLS_PER_TURN = 3

# The 252 distinct hands, when the order of the dice is ignored.
HANDS: tuple[Hand, ...] = tuple(combinations_with_replacement(FACES, DICE))


def faces_shown(hand: Hand, times: int) -> list[int]:
    """Return the faces that appear on at least `times` dice, highest first."""
    return sorted((face for face, count in Counter(hand).items() if count >= times), reverse=True)


def has_alike(hand: Hand, count: int) -> bool:
    return bool(faces_shown(hand, count))


def is_five_of_a_kind(hand: Hand) -> bool:
    return hand.count(hand[0]) == DICE


def is_full_house(hand: Hand) -> bool:
    return sorted(Counter(hand).values()) == [2, 3]


def has_run(hand: Hand, length: int) -> bool:
    """Say whether the dice include `length` consecutive faces."""
    return any(set(range(low, low + length)) <= set(hand) for low in FACES)


def face_odds(loaded_face: int | None = None) -> tuple[float, ...]:
    """Return the odds of each face, 1 to 6. A loaded face is twice as likely as any other."""
    weights = [2 if face == loaded_face else 1 for face in FACES]
    return tuple(weight / sum(weights) for weight in weights)
