"""The solver's speed and memory, and the bots' strength.

Needs the benchmark-only `yatzy-solver`, from requirements/bench.txt.
"""

from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import yatzy_solver

from games.engine.terms import BotLevel
from games.rules import RULESETS
from games.rules.card import Card
from games.solver.advice import advise
from games.solver.review import review
from games.solver.tables import VARIANTS, Tables
from tests.benchmarks.processes import in_new_process, seconds
from tests.solver.play import mean_score, new_game, play_as_bot, random_card, random_hand

PAIRS = 3


def main(bot_games):
    """That many games for each bot and ruleset."""
    compare_with_rust()
    with TemporaryDirectory() as folder:
        for ruleset, loaded_dice in VARIANTS:
            print(f"\n{ruleset.id}, {'loaded' if loaded_dice else 'fair'} dice")
            wall, cpu, peak = in_new_process(build, folder, ruleset.id, loaded_dice)
            table = Tables(Path(folder)).get(ruleset, loaded_dice)
            size, value = table.values.nbytes / 1e6, table.expected_remaining(Card())
            print(f"  build    {wall:.1f} s, {cpu:.1f} s of CPU, peak memory {peak:.0f} MB")
            print(f"  table    {size:.1f} MB, perfect play is worth {value:.7f}")
            time_answers(table)
            for level in BotLevel:
                mean, error = mean_score(level, ruleset.id, loaded_dice, table, bot_games)
                print(f"  {level:8} mean {mean:.1f}, standard error {error:.1f}, {bot_games} games")


def compare_with_rust():
    ours, theirs = [], []
    for _ in range(PAIRS):
        with TemporaryDirectory() as folder:
            ours.append(in_new_process(build, folder, "classic", False))
        theirs.append(in_new_process(build_in_rust))
    print(f"classic against yatzy-solver {yatzy_solver.__version__}, medians of {PAIRS}")
    for column, name in enumerate(["wall", "CPU"]):
        a, b = (median(run[column] for run in runs) for runs in (ours, theirs))
        print(f"  {name:8} {a:.2f} s against {b:.2f} s: {a / b:.2f} of its time")


def time_answers(table):
    random, ruleset = Random(5), table.ruleset
    cards = [random_card(ruleset, random.randint(1, ruleset.rounds), random) for _ in range(500)]
    advice = [seconds(advise, table, card, random_hand(random), 2) for card in cards]
    plays = [new_game(ruleset.id, table.loaded_dice, seed) for seed in range(30)]
    reviews = [seconds(review, table, play_as_bot(BotLevel.EASY, play).events) for play in plays]
    print(f"  advice   {median(advice) * 1000:.2f} ms, the median with two rolls left")
    print(f"  review   {median(reviews) * 1000:.1f} ms, the median for a solo game")


def build(folder, ruleset, loaded_dice):
    Tables(Path(folder)).build(RULESETS[ruleset], loaded_dice)


def build_in_rust():
    yatzy_solver.Solver.build(yatzy_solver.Variant("american"))
