"""Hold a ruleset's scores in arrays, to value the end of a turn for many cards at once.

Only five alike may score differently from one card to another. So the ruleset is asked once about
every other hand, and about five alike once for each set of filled boxes. A forced order changes no
score, and is applied by masking the boxes that a card cannot take.
"""

from collections.abc import Hashable
from functools import lru_cache, partial
from typing import TypeVar

import numpy as np

from games.rules.card import Card, Option
from games.rules.dice import DICE, FACES, Hand
from games.rules.ruleset import Ruleset
from games.solver.arrays import Values
from games.solver.keeps import WHOLE_HANDS, hand_number
from games.solver.layout import UNLOCKED, UPPER_BITS, CardStates, Layout, lower_bits
from games.solver.sharing import per_ruleset

FIVE_ALIKE = [(face,) * DICE for face in FACES]
_FIVE_ALIKE_NUMBERS = np.array([hand_number(hand) for hand in FIVE_ALIKE])

Key = TypeVar("Key", bound=Hashable)


class Scoring:
    """The effect of writing each hand in each box.

    A *step* is one way in which a card state can change: the box filled, the points added to the
    upper subtotal, and whether the five-of-a-kind bonus is unlocked. An *entry* is a step together
    with the points written in the box.
    """

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.layout = Layout(ruleset)
        steps: dict[tuple[int, int, bool], int] = {}
        entries: dict[tuple[int, int], int] = {}
        self._entries = np.empty((ruleset.rounds, len(WHOLE_HANDS)), dtype=np.intp)
        for column, hand in enumerate(WHOLE_HANDS):
            placements = ruleset.placements((), hand, any_box=True)
            for row, (box, bit) in enumerate(self.layout.bits.items()):
                points = placements[box]
                step = bit, points if bit & UPPER_BITS else 0, unlocks(ruleset, box, points, hand)
                self._entries[row, column] = _number(entries, (_number(steps, step), points))

        self._entry_steps = np.array([step for step, _ in entries])
        self._entry_points = np.array([[points] for _, points in entries], dtype=float)
        self._steps = self._entry_steps[self._entries]
        self._five_alike_steps = self._steps[:, _FIVE_ALIKE_NUMBERS]
        self._bits = np.array([[bit] for bit, _, _ in steps])
        self._lower_bits = np.array([[lower_bits(bit, unlock)] for bit, _, unlock in steps])
        uppers = [self.layout.upper.after(bit & UPPER_BITS, points) for bit, points, _ in steps]
        # These two are most of this object's memory, so they use small types.
        self._uppers = np.array([upper for upper, _ in uppers], dtype=np.int16)
        self.upper_bonuses = np.array([added for _, added in uppers], dtype=np.float32)
        self.bonus = ruleset.five_of_a_kind_bonus.points if ruleset.five_of_a_kind_bonus else 0
        self.five_alike_points = lru_cache(maxsize=512)(partial(_ask_about_five_alike, self.layout))

    def successors(self, standings: CardStates) -> CardStates:
        """Return the card state that each step leads to: [step, card]."""
        uppers = self._uppers.take(standings.upper, axis=1).astype(np.intp)
        return CardStates(standings.lower | self._lower_bits, uppers)

    def steps(self, hand: Hand) -> dict[str, int]:
        """Return the number of the step that writing this hand in each box would take."""
        return dict(zip(self.layout.bits, self._steps[:, hand_number(hand)].tolist(), strict=True))

    def final_values(self, standings: CardStates, afterwards: Values) -> Values:
        """Return the value of each hand in its best box: [hand, card].

        `afterwards` is the points still to come from each of `successors`: [step, card].
        """
        filled = self.layout.filled(standings)
        barred = self.layout.barred(filled)
        steps = afterwards + self.upper_bonuses.take(standings.upper, axis=1)
        np.putmask(steps, barred & self._bits, -np.inf)
        entries = steps.take(self._entry_steps, axis=0)
        entries += self._entry_points

        cards = filled.tolist()
        sets = {each: number for number, each in enumerate(set(cards))}
        closed = int(np.bitwise_and.reduce(barred))
        first, *others = (box for row, box in enumerate(self._entries) if not closed >> row & 1)
        final: Values = entries.take(first, axis=0)
        for box in others:
            np.maximum(final, entries.take(box, axis=0), out=final)

        points = np.stack([self.five_alike_points(each) for each in sets], axis=-1)
        five_alike = steps.take(self._five_alike_steps, axis=0)
        five_alike += points.take(list(map(sets.__getitem__, cards)), axis=-1)
        bonus = self.bonus * (standings.lower & UNLOCKED)
        final[_FIVE_ALIKE_NUMBERS] = five_alike.max(axis=0) + bonus
        return final


def _ask_about_five_alike(layout: Layout, filled: int) -> Values:
    """Return what five alike score on a card with these filled boxes: [box, face].

    A box that they may not go in gets minus infinity.
    """
    boxes = layout.boxes(filled)
    faces = [layout.ruleset.placements(boxes, hand) for hand in FIVE_ALIKE]
    points = [face.get(box, -np.inf) for box in layout.bits for face in faces]
    return np.array(points, dtype=float).reshape(-1, len(faces))


@per_ruleset
def scoring_for(ruleset: Ruleset) -> Scoring:
    return Scoring(ruleset)


def unlocks(ruleset: Ruleset, box: str, points: int, hand: Hand) -> bool:
    """Say whether writing this hand in this box lets later fives of a kind earn their bonus."""
    return ruleset.bonus_for_five_of_a_kind(Card().fill(Option(box, points), hand)) > 0


def _number(numbers: dict[Key, int], key: Key) -> int:
    """Return the key's number, giving it the next one if it is new."""
    return numbers.setdefault(key, len(numbers))
