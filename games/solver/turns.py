"""Solve one turn for a particular card, to give the value of each move in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

import numpy as np

from games.rules.card import Card
from games.rules.dice import Hand
from games.solver.arrays import Values
from games.solver.keeps import distinct_keeps, kept_number
from games.solver.moves import DECIMALS, Move, RollMove, ScoreMove
from games.solver.rolls import loadings
from games.solver.table import Forecast

_worth = attrgetter("expected_remaining")


@dataclass(frozen=True, slots=True)
class SolvedTurn:
    """The values of all the moves in one card's turn.

    In each method, `dice` is None before the turn's first roll.
    """

    forecast: Forecast
    card: Card
    afterwards: list[float]  # The points still to come after each of `Scoring`'s steps.
    rolls: list[Values]  # The value of each roll: [rolls left - 1][loading, keep].

    def moves(self, dice: Hand | None, rolls_left: int) -> list[Move]:
        """List every distinct move, best first.

        Among moves of equal value, filling a box comes first, then the larger keep, then loading no
        face.
        """
        moves: list[Move] = [*self.scores(dice)]
        if rolls_left:
            keeps, values = self._keeps(dice, rolls_left)
            faces = loadings(self.forecast.loaded_dice)
            moves += [
                RollMove(keep, face, value)
                for keep, row in zip(keeps, values.tolist(), strict=True)
                for face, value in zip(faces, row, strict=True)
            ]
        return sorted(moves, key=_worth, reverse=True)

    def best(self, dice: Hand | None, rolls_left: int) -> Move:
        """Return the move that `moves` would list first, without building the whole list."""
        moves: list[Move] = [*self.scores(dice)]
        if rolls_left:
            keeps, values = self._keeps(dice, rolls_left)
            keep, loading = divmod(int(values.argmax()), values.shape[1])
            face = loadings(self.forecast.loaded_dice)[loading]
            moves.append(RollMove(keeps[keep], face, float(values[keep, loading])))
        return max(moves, key=_worth)

    def scores(self, dice: Hand | None) -> list[ScoreMove]:
        """List a move for each box that the dice may go in."""
        if dice is None:
            return []
        steps = self.forecast.scoring.steps(dice)
        options = self.forecast.ruleset.options(self.card, dice)
        values = [option.gain + self.afterwards[steps[option.category]] for option in options]
        return [
            ScoreMove(option.category, value)
            for option, value in zip(options, _rounded(values).tolist(), strict=True)
        ]

    def score(self, dice: Hand, category: str) -> ScoreMove:
        [move] = [move for move in self.scores(dice) if move.category == category]
        return move

    def roll(
        self, dice: Hand | None, rolls_left: int, keep: tuple[int, ...], loaded_face: int | None
    ) -> RollMove:
        number = kept_number(dice, keep)
        loading = loadings(self.forecast.loaded_dice).index(loaded_face)
        value = self.rolls[rolls_left - 1][loading, number]
        return RollMove(keep, loaded_face, float(_rounded([value])[0]))

    def _keeps(self, dice: Hand | None, rolls_left: int) -> tuple[list[tuple[int, ...]], Values]:
        """Return the positions of each distinct keep, and their values: [keep, loading]."""
        keeps = distinct_keeps(dice)
        values = self.rolls[rolls_left - 1].take(list(keeps), axis=1)
        return list(keeps.values()), _rounded(values.T)


def solve_turns(forecast: Forecast, cards: Sequence[Card], rolls_left: int) -> list[SolvedTurn]:
    """Solve each card's next turn, for positions with up to `rolls_left`. No card may be full."""
    if not cards:
        return []
    scoring = forecast.scoring
    standings = scoring.layout.standings(cards)
    afterwards = forecast.remaining(scoring.successors(standings))
    rolls = []
    if rolls_left:
        each_roll = forecast.keep_values(scoring.final_values(standings, afterwards))
        rolls = [next(each_roll) for _ in range(rolls_left)]
    return [
        SolvedTurn(forecast, card, afterwards[:, n].tolist(), [roll[..., n] for roll in rolls])
        for n, card in enumerate(cards)
    ]


def _rounded(values: Values | list[float]) -> Values:
    return np.asarray(values).round(DECIMALS)
