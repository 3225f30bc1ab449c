"""Chances against what happens when perfect bots play on, through the engine."""

from random import Random
from typing import NamedTuple

import numpy as np

from games.engine.evolve import frames
from games.engine.terms import BotLevel
from games.solver.bots import Position
from games.solver.chances import chances_from
from games.solver.totals import Contender, final_totals
from tests.solver.play import new_game, play_as_bot

MATCHES = 4  # for each card in each round


class Band(NamedTuple):
    given: float
    won: float
    positions: int


def calibration(spreads, cards):
    """Positions given about 10%, 30%... 90%.

    A bot ignores its opponents, so any two of these solo games make a game for two.
    """
    table, random = spreads.table, Random(1)
    plays = [new_game(table.ruleset.id, table.loaded_dice, seed) for seed in range(cards)]
    finals = [play_as_bot(BotLevel.PERFECT, play, table).game.seat(1).card.total for play in plays]
    results = []
    for players in zip(*(_one_in_each_round(play, random) for play in plays), strict=True):
        totals = final_totals(table, players, spreads)
        for _ in range(cards * MATCHES):
            a, b = random.sample(range(cards), 2)
            results.append(
                (chances_from(totals[[a, b]])[0], (1 + np.sign(finals[a] - finals[b])) / 2)
            )
    given, won = np.transpose(results)
    bands = [np.minimum(given * 5 // 1, 4) == band for band in range(5)]
    return [Band(given[band].mean(), won[band].mean(), band.sum()) for band in bands]


def _one_in_each_round(play, random):
    """The moment is drawn before the dice are seen, and a turn that is shorter gives its last."""
    rounds = {}
    for _, game in frames(play.events):
        if game.turn:
            now = Position.from_game(game)
            rounds.setdefault(game.turn.round, []).append(
                Contender(now.card, now.dice, now.rolls_left)
            )
    return [turn[: random.randint(1, 4)][-1] for turn in rounds.values()]
