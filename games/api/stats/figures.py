"""Compute the figures in the stats responses from the stored sums."""

import math
from bisect import bisect_right
from collections import Counter
from itertools import accumulate
from typing import Any

from games.api.stats import answers
from games.projections import rulesets
from games.projections.sums import Sums
from games.rules.dice import FACES, face_odds

# The chi-square test needs five expected throws of each face, even when one face is loaded.
FEWEST_DICE_FOR_TEST = 35


def scores(sums: Sums, bin_width: int) -> dict[str, Any]:
    cards, totals = sums.scored, sorted(sums.totals)
    mean = sums.total_points / cards
    squares = sum(count * (total - mean) ** 2 for total, count in sums.totals.items())
    bins: Counter[int] = Counter()
    for total, count in sums.totals.items():
        bins[total - total % bin_width] += count
    return {
        "cards": cards,
        "resigned": sums.resigned,
        "average": round(mean, 2),
        "standard_deviation": round(math.sqrt(squares / max(cards - 1, 1)), 2),
        "min": totals[0],
        "max": totals[-1],
        "percentiles": _percentiles(totals, list(accumulate(map(sums.totals.__getitem__, totals)))),
        "histogram": [
            answers.ScoreBin(low, low + bin_width - 1, bins[low])
            for low in range(min(bins), max(bins) + 1, bin_width)
        ],
    }


def boxes(sums: Sums, ruleset: str) -> dict[str, Any]:
    cards = sums.scored or 1  # Rates are 0 if every card was claimed.
    ids = rulesets.get(ruleset).category_ids
    columns = zip(ids, sums.filled, sums.points, sums.zeros, strict=True)
    return {
        "upper_bonus_rate": round(sums.upper_bonuses / cards, 4),
        "five_of_a_kind_rate": round(sums.five_of_a_kinds / cards, 4),
        "five_of_a_kind_bonus_rate": round(sums.five_of_a_kind_bonuses / cards, 4),
        "categories": [
            answers.BoxStats(
                category=category,
                filled=filled,
                average=round(points / filled, 2) if filled else None,
                zero_rate=round(zeros / filled, 4) if filled else None,
            )
            for category, filled, points, zeros in columns
        ],
    }


def dice(sums: Sums) -> dict[str, Any]:
    thrown = sum(sums.shown)
    by_load = zip([None, *FACES], [thrown - sum(sums.loaded), *sums.loaded], strict=True)
    shares = ([count * odds for odds in face_odds(load)] for load, count in by_load)
    faces = list(zip(FACES, sums.shown, map(sum, zip(*shares, strict=True)), strict=True))
    chi_square = sum((shown - expected) ** 2 / expected for _, shown, expected in faces)
    return {
        "thrown": thrown,
        "faces": [answers.FaceStats(face, shown, round(due, 2)) for face, shown, due in faces],
        "chi_square": round(chi_square, 4),
        "degrees_of_freedom": len(FACES) - 1,
        "p_value": p_value(chi_square) if thrown >= FEWEST_DICE_FOR_TEST else None,
    }


def p_value(chi_square: float) -> float:
    """Return the chi-square p-value for five degrees of freedom, by its closed form."""
    density = math.sqrt(2 * chi_square / math.pi) * math.exp(-chi_square / 2)
    return min(1.0, math.erfc(math.sqrt(chi_square / 2)) + density * (1 + chi_square / 3))


def _percentiles(totals: list[int], running_counts: list[int]) -> answers.ScorePercentiles:
    def at(percent: int) -> float:
        place = (running_counts[-1] - 1) * percent / 100
        low, high = (totals[bisect_right(running_counts, n)] for n in (place, math.ceil(place)))
        return round(low + (high - low) * (place % 1), 2)

    names = answers.ScorePercentiles.__struct_fields__
    return answers.ScorePercentiles(*(at(int(name.removeprefix("p"))) for name in names))
