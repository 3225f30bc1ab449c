"""Five dice and the patterns that they can show."""

from collections import Counter
from itertools import combinations_with_replacement

Hand = tuple[int, ...]

DICE = 5
FACES = range(1, 7)
POSITIONS = range(DICE)
ROLLS_PER_TURN = 3

# The 252 hands that differ by more than order.
HANDS: tuple[Hand, ...] = tuple(combinations_with_replacement(FACES, DICE))


def faces_shown(hand: Hand, times: int) -> list[int]:
    """The faces that show at least so many times, highest first."""
    return sorted((face for face, count in Counter(hand).items() if count >= times), reverse=True)


def has_alike(hand: Hand, count: int) -> bool:
    return bool(faces_shown(hand, count))


def is_five_of_a_kind(hand: Hand) -> bool:
    return hand.count(hand[0]) == DICE


def is_full_house(hand: Hand) -> bool:
    return sorted(Counter(hand).values()) == [2, 3]


def has_run(hand: Hand, length: int) -> bool:
    return any(set(range(low, low + length)) <= set(hand) for low in FACES)


def face_odds(loaded_face: int | None = None) -> tuple[float, ...]:
    """The chance of each face, 1 to 6. A loaded face is twice as likely as each other one."""
    weights = [2 if face == loaded_face else 1 for face in FACES]
    return tuple(weight / sum(weights) for weight in weights)
