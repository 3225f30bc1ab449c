"""Grade a decision by the expected points that it lost."""

from enum import StrEnum


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# A decision gets the first grade whose limit its loss, in expected points, is under.
LIMITS = {Grade.BEST: 0.001, Grade.GOOD: 0.5, Grade.INACCURACY: 2.0, Grade.MISTAKE: 5.0}


def grade(points_lost: float) -> Grade:
    return next((name for name, limit in LIMITS.items() if points_lost < limit), Grade.BLUNDER)
