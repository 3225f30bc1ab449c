"""Compute the possible outcomes of one turn of perfect play, and the probability of each."""

from functools import cache, partial
from typing import NamedTuple

import numpy as np

from games.solver.arrays import Flags, Indexes, Values
from games.solver.entries import entries_for
from games.solver.keeps import KEEPS, PARTIAL, WHOLE, WHOLE_HANDS
from games.solver.layout import CardStates
from games.solver.moves import DECIMALS
from games.solver.rolls import keep_the_best, throws
from games.solver.table import Table

# To find which choice is best, and not only its value, the two are packed into one number: the
# rounded value times `_ROOM`, plus a preference below `_ROOM` that identifies the choice. A plain
# maximum then finds the best choice, and breaks ties as the advice does. A double holds the packed
# number exactly for values up to 4,000 points. Rules that can score more get one decimal fewer,
# which is enough for the 13,405 points that the richest document allows.
_EXACT_UP_TO = 4000
_ROOM = 2048
_STAY = _ROOM - 1  # The highest preference, which goes to filling a box instead of rolling.
_PARTIAL_KEEPS = np.array(sorted(range(PARTIAL.stop), key=lambda n: (-len(KEEPS[n]), KEEPS[n])))


class Branches(NamedTuple):
    """Possible outcomes of play, as parallel arrays with one item for each outcome.

    An outcome starts from the card whose index is `source`, ends in the card state in `standings`,
    gains `points`, and has the probability `odds`.
    """

    source: Indexes
    standings: CardStates
    points: Indexes
    odds: Values

    def at(self, where: Indexes | Flags) -> "Branches":
        """Select some of the branches, by index or by mask."""
        return Branches(
            self.source[where], self.standings.at(where), self.points[where], self.odds[where]
        )


class Policy:
    """The choices that the `perfect` bot would make in one turn, for many cards at once.

    None of the cards may be full.
    """

    def __init__(self, table: Table, standings: CardStates) -> None:
        self._entries = entries = entries_for(table.ruleset)
        self._throws, preference = _rolls(table.loaded_dice)
        decimals = DECIMALS if table.ruleset.total_bound <= _EXACT_UP_TO else DECIMALS - 1
        packed = partial(_packed, decimals)
        self._cards = np.arange(len(standings.lower))
        self._successors = table.scoring.successors(standings)
        self._gains = entries.gains(standings)
        # Unreachable card states are NaN in the table. Only forbidden entries lead to them, and
        # those gain minus infinity, so replacing NaN with 0 changes no result.
        afterwards = np.nan_to_num(table.remaining(self._successors))
        worth = self._gains + afterwards.take(entries.steps, axis=0)

        by_box = np.argsort(entries.on_card, kind="stable")
        final = entries.best(packed(worth, _STAY - np.argsort(by_box)[:, None]))
        self._boxes = by_box[_unpacked(final)]

        scored = entries.best(worth)
        *rerolls, first = table.keep_values(scored)
        self._first = _unpacked(packed(first, preference[:, :1]).max(axis=(0, 1)))
        self._rerolls = []
        for rolls in rerolls:
            choices = np.empty((len(KEEPS), len(self._cards)))
            choices[WHOLE] = packed(scored, np.array(_STAY))
            packed(rolls, preference).max(axis=0, out=choices[PARTIAL])
            keep_the_best(choices)
            self._rerolls.append(_unpacked(choices[WHOLE]))

    def first_hands(self) -> Values:
        """Return the probability of each hand after the turn's first roll: [hand, card]."""
        return self._throws.take(self._first - 1, axis=1)

    def whole_turn(self) -> Branches:
        """Return the outcomes of each card's turn, played from before its first roll."""
        return self.play(self.first_hands(), np.full(len(self._cards), len(self._rerolls)))

    def play(self, hands: Values, rolls_left: Indexes) -> Branches:
        """Return the outcomes of playing the rest of each card's turn, ordered by card.

        `hands` is the probability of each hand being on the table, [hand, card]. `rolls_left` has
        one number for each card.
        """
        scored = np.zeros_like(hands)
        rolled = np.zeros_like(hands)
        for left in reversed(range(1, len(self._rerolls) + 1)):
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
        """Add up the odds of the hands that lead to each choice: [choice, card]."""
        cells = choices * len(self._cards) + self._cards
        tally = np.bincount(cells.ravel(), odds.ravel(), count * len(self._cards))
        return tally.reshape(count, -1).astype(float, copy=False)


@cache
def _rolls(loaded_dice: bool) -> tuple[Values, Indexes]:
    """Describe every possible roll, which is a keep together with a face to load.

    Return two arrays. The first is the probability of each hand after each roll, [hand, roll], with
    the rolls in the order that breaks ties. The second is each roll's `preference` for `_packed`,
    [loading, keep, 1].
    """
    odds = throws(loaded_dice)
    in_order = odds[:, _PARTIAL_KEEPS].transpose(2, 1, 0).reshape(len(WHOLE_HANDS), -1)
    numbers = np.argsort(_PARTIAL_KEEPS) * len(odds) + np.arange(len(odds))[:, None]
    return in_order, _STAY - 1 - numbers[..., None]


def _packed(decimals: int, worth: Values, preference: Indexes) -> Values:
    """Pack each value into one number with its `preference`. A higher preference wins a tie."""
    packed: Values = worth * 10**decimals
    np.rint(packed, out=packed)
    packed *= _ROOM
    packed += preference
    return packed


def _unpacked(packed: Values) -> Indexes:
    """Recover a packed choice as its place in the order of preference, where 0 is the first.

    For a hand with a roll left, 0 means filling a box.
    """
    return _STAY - (packed.astype(np.intp) & _STAY)
