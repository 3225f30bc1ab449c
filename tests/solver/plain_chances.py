"""Chances found the slow, plain way, over the brute force: card by card, total by total."""

from collections import Counter
from functools import cache
from itertools import product
from math import prod

from games.rules.dice import DICE
from games.solver.moves import ScoreMove
from games.solver.turns import solve_turns
from tests.solver.brute_force import BruteForce, throws


def plain_totals(table, card, dice=None, rolls_left=None):
    """The odds of each final total, by making the perfect bot's move with every hand."""
    ruleset, remembered, rolls = table.ruleset, {}, table.ruleset.rolls_per_turn
    rolls_left = rolls_left if dice else rolls

    def to_come(card, dice, rolls_left):
        if len(card.boxes) == ruleset.rounds:
            return {0: 1}
        unlocked = ruleset.bonus_for_five_of_a_kind(card)
        key = frozenset(card.boxes), card.upper_subtotal, unlocked, dice, rolls_left
        if key not in remembered:
            odds = remembered[key] = Counter()
            for (option, hand), chance in endings(card, dice, rolls_left).items():
                for points, rest in to_come(card.fill(option, hand), None, rolls).items():
                    odds[option.gain + points] += chance * rest
        return remembered[key]

    def endings(card, dice, rolls_left):
        [turn] = solve_turns(table, [card], rolls)
        ended, hands = Counter(), {dice: 1}
        for left in reversed(range(rolls_left + 1)):
            facing, hands = hands, Counter()
            for hand, chance in facing.items():
                move = turn.best(hand, left)
                if isinstance(move, ScoreMove):
                    options = {each.category: each for each in ruleset.options(card, hand)}
                    ended[options[move.category], hand] += chance
                    continue
                kept = tuple(hand[n] for n in move.keep)
                for thrown, odds in throws(DICE - len(kept), move.loaded_face).items():
                    hands[tuple(sorted(kept + thrown))] += chance * odds
        return ended

    return {card.total + points: odds for points, odds in to_come(card, dice, rolls_left).items()}


def plain_share(total, opponents):
    """Of the win, against the odds of these opponents' totals."""
    lower = [sum(odds for other, odds in each.items() if other < total) for each in opponents]
    share = 0
    for tied in product([False, True], repeat=len(opponents)):
        each = zip(tied, opponents, lower, strict=True)
        odds = prod(totals.get(total, 0) if tie else below for tie, totals, below in each)
        share += odds / (1 + sum(tied))
    return share


def plain_chances(everyone):
    return [
        sum(
            odds * plain_share(total, everyone[:n] + everyone[n + 1 :])
            for total, odds in own.items()
        )
        for n, own in enumerate(everyone)
    ]


class PlainWinner(BruteForce):
    """The brute force, for which a full card is worth its share of the win and points nothing."""

    def __init__(self, table, opponents):
        super().__init__(table.ruleset, table.loaded_dice)
        self.share = cache(lambda total: plain_share(total, opponents))

    def worth(self, card, option, dice):
        card = card.fill(option, dice)
        is_full = len(card.boxes) == self.ruleset.rounds
        return self.share(card.total) if is_full else self.remaining(card)

    def key(self, card):
        unlocked = self.ruleset.bonus_for_five_of_a_kind(card)
        return frozenset(card.boxes), card.upper_subtotal, card.total, unlocked
