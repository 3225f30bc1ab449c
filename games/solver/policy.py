"""Where a turn of perfect play leads, and how often."""

from functools import cache
from typing import NamedTuple

import numpy as np

from games.rules.dice import ROLLS_PER_TURN
from games.solver.arrays import Flags, Indexes, Values
from games.solver.entries import entries_for
from games.solver.keeps import KEEPS, PARTIAL, WHOLE, WHOLE_HANDS
from games.solver.layout import CardStates
from games.solver.moves import DECIMALS
from games.solver.rolls import keep_the_best, keep_values, throws
from games.solver.table import Table

# A choice is packed beneath its rounded worth, so that a plain maximum finds the best choice and
# breaks ties as the advice does. A double holds both exactly, up to 4,000 points.
_ROOM = 2048
_STAY = _ROOM - 1
_PARTIAL_KEEPS = np.array(sorted(range(PARTIAL.stop), key=lambda n: (-len(KEEPS[n]), KEEPS[n])))


class Branches(NamedTuple):
    """Ways that play may go: each from its `source`, to a standing, gaining `points`."""

    source: Indexes
    standings: CardStates
    points: Indexes
    odds: Values

    def at(self, where: Indexes | Flags) -> "Branches":
        return Branches(
            self.source[where], self.standings.at(where), self.points[where], self.odds[where]
        )


class Policy:
    """The moves of the `perfect` bot in one turn, for many cards, none of them full."""

    def __init__(self, table: Table, standings: CardStates) -> None:
        self._entries = entries = entries_for(table.ruleset)
        self._throws, preference = _rolls(table.loaded_dice)
        self._cards = np.arange(len(standings.lower))
        self._successors = table.scoring.successors(standings)
        self._gains = entries.gains(standings)
        # Only an entry that is not allowed can lead to a standing that has no value.
        afterwards = np.nan_to_num(table.remaining(self._successors))
        worth = self._gains + afterwards.take(entries.steps, axis=0)

        by_box = np.argsort(entries.on_card, kind="stable")
        final = entries.best(_packed(worth, _STAY - np.argsort(by_box)[:, None]))
        self._boxes = by_box[_unpacked(final)]

        scored = entries.best(worth)
        *rerolls, first = keep_values(scored, table.loaded_dice)
        self._first = _unpacked(_packed(first, preference[:, :1]).max(axis=(0, 1)))
        self._rerolls = []
        for rolls in rerolls:
            choices = np.empty((len(KEEPS), len(self._cards)))
            choices[WHOLE] = _packed(scored, np.array(_STAY))
            _packed(rolls, preference).max(axis=0, out=choices[PARTIAL])
            keep_the_best(choices)
            self._rerolls.append(_unpacked(choices[WHOLE]))

    def first_hands(self) -> Values:
        """[hand, card]: the odds of what the turn's first roll shows."""
        return self._throws.take(self._first - 1, axis=1)

    def whole_turn(self) -> Branches:
        return self.play(self.first_hands(), np.full(len(self._cards), ROLLS_PER_TURN - 1))

    def play(self, hands: Values, rolls_left: Indexes) -> Branches:
        """End each card's turn, from the odds of its dice: [hand, card]. In order of card."""
        scored = np.zeros_like(hands)
        rolled = np.zeros_like(hands)
        for left in reversed(range(1, ROLLS_PER_TURN)):
            facing, choices = rolled + hands * (rolls_left == left), self._rerolls[left - 1]
            scored += facing * (choices == 0)
            rolls = self._tally(choices, facing, 1 + self._throws.shape[1])[1:]
            made = np.flatnonzero(rolls.any(axis=1))
            rolled = self._throws[:, made] @ rolls[made]
        scored += rolled + hands * (rolls_left == 0)

        odds = self._tally(self._boxes, scored, len(self._gains))
        cards, entries = np.nonzero(odds.T)
        standings = self._successors.at(self._entries.steps[entries], cards)
        points = self._gains[entries, cards].astype(np.intp)
        return Branches(cards, standings, points, odds[entries, cards])

    def _tally(self, choices: Indexes, odds: Values, count: int) -> Values:
        """[choice, card]: the odds of all the hands that make each choice."""
        cells = choices * len(self._cards) + self._cards
        tally = np.bincount(cells.ravel(), odds.ravel(), count * len(self._cards))
        return tally.reshape(count, -1).astype(float, copy=False)


@cache
def _rolls(loaded_dice: bool) -> tuple[Values, Indexes]:
    """[hand, roll] odds, with the rolls in order of preference, and [loading, keep, 1] to pack."""
    odds = throws(loaded_dice)
    in_order = odds[:, _PARTIAL_KEEPS].transpose(2, 1, 0).reshape(len(WHOLE_HANDS), -1)
    numbers = np.argsort(_PARTIAL_KEEPS) * len(odds) + np.arange(len(odds))[:, None]
    return in_order, _STAY - 1 - numbers[..., None]


def _packed(worth: Values, preference: Indexes) -> Values:
    packed: Values = worth * 10**DECIMALS
    np.rint(packed, out=packed)
    packed *= _ROOM
    packed += preference
    return packed


def _unpacked(packed: Values) -> Indexes:
    """The choice's place in the order of preference. For a hand with a roll left, 0 is to score."""
    return _STAY - (packed.astype(np.intp) & _STAY)
