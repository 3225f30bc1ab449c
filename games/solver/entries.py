"""Number each (box, score) pair, for code that needs to know which box was filled with what.

`Scoring` is enough to build a table, but it gives only the value of the best box.
"""

import numpy as np

from games.rules.dice import FACES, Hand
from games.rules.ruleset import Ruleset
from games.solver.arrays import Indexes, Values
from games.solver.keeps import WHOLE_HANDS, hand_number
from games.solver.layout import UNLOCKED, CardStates
from games.solver.scoring import FIVE_ALIKE, scoring_for
from games.solver.sharing import per_ruleset


class Entries:
    """Give a number to each *entry*: a box together with a score that it can take.

    What five alike score depends on the card, because of jokers. Their entries are therefore
    numbered separately and come last, ordered by box and then by face.

    `steps` gives each entry's step in `Scoring`, and `on_card` its box's place on the scorecard.
    """

    def __init__(self, ruleset: Ruleset) -> None:
        self._scoring = scoring = scoring_for(ruleset)
        bits = scoring.layout.bits
        self._rows = {box: row for row, box in enumerate(bits)}
        self._numbers = np.empty((len(bits), len(WHOLE_HANDS)), dtype=np.intp)
        ordinary: dict[tuple[str, int, int], int] = {}
        for hand in WHOLE_HANDS:
            if hand not in FIVE_ALIKE:
                steps = scoring.steps(hand)
                for box, points in ruleset.placements((), hand, any_box=True).items():
                    number = ordinary.setdefault((box, steps[box], points), len(ordinary))
                    self._numbers[self._rows[box], hand_number(hand)] = number
        alike = [(box, scoring.steps(hand)[box], hand) for box in bits for hand in FIVE_ALIKE]
        for number, (box, _, hand) in enumerate(alike, len(ordinary)):
            self._numbers[self._rows[box], hand_number(hand)] = number

        every = [*ordinary, *alike]
        self.steps: Indexes = np.array([step for _, step, _ in every])
        self.on_card: Indexes = np.array([ruleset.category_ids.index(box) for box, _, _ in every])
        self._bits = np.array([[bits[box]] for box, _, _ in ordinary])
        self._points = np.array([[points] for _, _, points in ordinary], dtype=float)

    def number(self, box: str, hand: Hand) -> int:
        """Return the number of the entry that writes this hand in this box."""
        return int(self._numbers[self._rows[box], hand_number(hand)])

    def gains(self, standings: CardStates) -> Values:
        """Return what each entry adds to each card's total, bonuses included: [entry, card].

        An entry that the card does not allow gets minus infinity.
        """
        scoring, filled = self._scoring, self._scoring.layout.filled(standings)
        sets, which = np.unique(filled, return_inverse=True)
        alike = np.stack([scoring.five_alike_points(each) for each in sets.tolist()], axis=-1)
        alike = alike.reshape(len(self._rows) * len(FACES), -1).take(which, axis=1)
        alike += scoring.bonus * (standings.lower & UNLOCKED)
        is_barred = scoring.layout.barred(filled) & self._bits
        gains = np.concatenate([np.where(is_barred, -np.inf, self._points), alike])
        gains += scoring.upper_bonuses.take(standings.upper, axis=1).take(self.steps, axis=0)
        return gains

    def best(self, worth: Values) -> Values:
        """Return each hand's value in its best box, [hand, card], from `worth`, [entry, card]."""
        is_open = np.isfinite(worth.max(axis=1)[self._numbers].max(axis=1))
        first, *others = self._numbers[is_open]
        best: Values = worth.take(first, axis=0)
        for box in others:
            np.maximum(best, worth.take(box, axis=0), out=best)
        return best


@per_ruleset
def entries_for(ruleset: Ruleset) -> Entries:
    return Entries(ruleset)
