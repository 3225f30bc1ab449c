"""How much of what made-up players lose each habit accounts for."""

import math
from collections import Counter
from itertools import accumulate
from random import Random
from uuid import uuid4

from msgspec.structs import astuple

from games.engine.commands import Roll, Score
from games.engine.events import CategoryScored
from games.engine.terms import BotLevel
from games.rules.card import Card
from games.simulation import playing
from games.solver.advice import advise
from games.solver.habits import SMALLEST_MISTAKE, habit_of
from games.solver.moves import ScoreMove
from games.solver.review import review
from games.solver.tables import VARIANTS, Tables
from tests.benchmarks.bench import KEPT, report
from tests.solver.play import new_game, play_as_bot
from tests.table import NOON

GAMES = 300  # of each kind of player, over all variants
BLUR = 2.0  # points: a move that loses so many more is chosen e times less often


def main():
    tables = Tables(KEPT / "tables")
    for variant in VARIANTS:
        tables.build(*variant)
    players = {"simulated": simulated, "easy": bot(BotLevel.EASY), "medium": bot(BotLevel.MEDIUM)}
    costs = {name: cost(play, tables) for name, play in (players | {"blurred": blurred}).items()}
    report("share of points lost to mistakes", "".join(f"{name:>11}" for name in costs))
    shares = [{habit: n / each.total() for habit, n in each.items()} for each in costs.values()]
    for habit, _ in sum(map(Counter, shares), Counter()).most_common():
        report(habit or "no habit", "".join(f"{each.get(habit, 0):11.0%}" for each in shares))
    report("points a game", "".join(f"{each.total() / GAMES:11.0f}" for each in costs.values()))


def cost(play, tables):
    costs = Counter()
    for seed in range(GAMES):
        played = play(tables.get(*VARIANTS[seed % len(VARIANTS)]), seed)
        ruleset = played.game.ruleset
        scores = [e.data for e in played.events if e.seat == 1 and type(e.data) is CategoryScored]
        cards = list(accumulate(scores, lambda c, s: c.fill(s.option, s.dice), initial=Card()))
        for each in review(tables.get(ruleset, played.game.loaded_dice), played.events)[
            0
        ].decisions:
            if each.points_lost >= SMALLEST_MISTAKE:
                costs[habit_of(ruleset, cards[each.round - 1], each)] += each.points_lost
    return costs


def simulated(table, seed):
    """A player of `rollbook simulate`, who chooses the variant."""
    player = playing.SimulatedPlayer(uuid4(), "AB", haste=Random(-seed).random() ** 2)
    return playing.play(playing.Sitting([player], NOON, seed))


def bot(level):
    return lambda table, seed: play_as_bot(
        level, new_game(table.ruleset.id, table.loaded_dice, seed)
    )


def blurred(table, seed):
    """A player with no blind spot, who cannot tell close moves apart."""
    play, random = new_game(table.ruleset.id, table.loaded_dice, seed), Random(seed)
    while turn := play.game.turn:
        best, moves = astuple(advise(table, play.game.seat(1).card, turn.dice, turn.rolls_left))
        [move] = random.choices(
            moves, [math.exp((m.expected_remaining - best) / BLUR) for m in moves]
        )
        is_score = isinstance(move, ScoreMove)
        play.do(Score(move.category) if is_score else Roll(move.keep, move.loaded_face))
    return play
