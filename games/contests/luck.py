"""Measure implausible luck, which suggests that a player knew the dice in advance.

Such a player keeps exactly the dice that the next roll completes, which a review counts as luck.
"""

from collections import defaultdict
from collections.abc import Iterable
from math import comb
from typing import NamedTuple

from games.solver.review import SeatReview

# The share of turns in which an honest player's rerolls beat their expected value. It is under a
# half, because most rerolls fall a little short and a few gain a lot.
USUALLY_LUCKY = 0.42
_MARGIN = 0.07  # That share is this much above the perfect bot's on the built-in rulesets.
BEYOND_BELIEF = 1 / 200


class Luck(NamedTuple):
    """How many of a player's rerolled turns were lucky.

    Counting turns instead of points keeps a single five of a kind from making anyone a suspect.
    """

    lucky_turns: int
    rerolled_turns: int

    @property
    def chance(self) -> float:
        """Return the probability that an honest player would be at least this lucky."""
        return self.chance_given(USUALLY_LUCKY)

    def chance_given(self, usual: float) -> float:
        """Return `chance` for rules under which the share `usual` of honest turns are lucky."""
        lucky, turns = self
        return sum(
            comb(turns, n) * usual**n * (1 - usual) ** (turns - n) for n in range(lucky, turns + 1)
        )


def usual_share(honest: Luck) -> float:
    """Estimate `USUALLY_LUCKY` for other rules, from the luck of honest play under them."""
    share = honest.lucky_turns / max(honest.rerolled_turns, 1)
    return min(max(share + _MARGIN, USUALLY_LUCKY), 1)


def luck_of(cards: Iterable[SeatReview]) -> Luck:
    turns = defaultdict[tuple[int, int], float](float)
    for game, card in enumerate(cards):
        for roll in card.rolls:
            if roll.roll > 1:
                turns[game, roll.round] += roll.luck
    return Luck(sum(luck > 0 for luck in turns.values()), len(turns))
