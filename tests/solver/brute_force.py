"""The game searched the plain way, sharing nothing with the solver but the rules."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from math import prod

from games.rules.dice import DICE, FACES, face_odds


@cache
def throws(count, loaded_face):
    odds, chances = face_odds(loaded_face), Counter()
    for dice in product(FACES, repeat=count):
        chances[tuple(sorted(dice))] += prod(odds[die - 1] for die in dice)
    return chances


@cache
def keeps(dice):
    return {kept for count in range(DICE) for kept in combinations(dice, count)}


class BruteForce:
    def __init__(self, ruleset, loaded_dice):
        self.ruleset = ruleset
        self.faces = [None, *FACES] if loaded_dice else [None]
        self.remembered = {}

    def key(self, card):
        return frozenset(card.boxes.items()), card.had_five_of_a_kind

    def worth(self, card, option, dice):
        return option.gain + self.remaining(card.fill(option, dice))

    def remaining(self, card):
        if len(card.boxes) == self.ruleset.rounds:
            return 0
        key = self.key(card)
        if key not in self.remembered:
            self.remembered[key] = max(self.moves(card, (), self.ruleset.rolls_per_turn).values())
        return self.remembered[key]

    def moves(self, card, dice, rolls_left):
        """Each move's worth, by category or by (kept faces, loaded face)."""

        def moves(dice, rolls_left):
            options = self.ruleset.options(card, dice) if dice else []
            rolls = product(keeps(dice), self.faces) if rolls_left else []
            scores = {option.category: self.worth(card, option, dice) for option in options}
            return scores | {(kept, face): roll(kept, face, rolls_left) for kept, face in rolls}

        @cache
        def roll(kept, face, rolls_left):
            return sum(
                chance * best(tuple(sorted(kept + thrown)), rolls_left - 1)
                for thrown, chance in throws(DICE - len(kept), face).items()
            )

        @cache
        def best(dice, rolls_left):
            return max(moves(dice, rolls_left).values())

        return moves(tuple(sorted(dice)), rolls_left)
