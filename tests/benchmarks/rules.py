"""The costliest table that any rules can need, and the error of chances on house rules."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from games.rules import classic
from games.rules.starting_points import STARTING_POINTS
from games.solver.tables import Tables
from tests.benchmarks.bench import KEPT, report
from tests.benchmarks.processes import in_new_process
from tests.rules.documents import COSTLIEST, house
from tests.solver.exact_totals import errors

CARDS = {4: 80, 5: 40, 6: 20}  # how many, by their open boxes
LARGE_BONUS = {"upper_bonus": [{"threshold": 63, "points": 500}]}
MEASURED = [
    *(each for each in STARTING_POINTS if each.id in {"yams", "forced_yatzy"}),
    house(**classic.DOCUMENT, id="classic with four rolls", rolls_per_turn=4),
    house(**classic.DOCUMENT | LARGE_BONUS, id="classic, bonus of 500"),
]


def main():
    costliest(COSTLIEST)
    for ruleset in MEASURED:
        accuracy(ruleset)


def costliest(document):
    with TemporaryDirectory() as folder:
        wall, cpu, peak = in_new_process(build, folder, document)
        size = Tables(Path(folder)).path(house(**document), True).stat().st_size / 1e6
    figure = f"{wall:.0f} s, {cpu:.0f} s of CPU, {size:.0f} MB on disk"
    report("the costliest table", figure, "at most 300 s", wall <= 300)
    report("its peak memory", f"{peak:.0f} MB", "at most 1,500 MB", peak <= 1500)


def build(folder, document):
    Tables(Path(folder)).build(house(**document), True)


def accuracy(ruleset):
    tables = Tables(KEPT / "house-tables")
    tables.build_spreads(ruleset, False)
    spreads = tables.spreads(tables.get(ruleset, False))
    found = [
        errors(spreads, n, count, Random(n), ruleset.total_bound) for n, count in CARDS.items()
    ]
    finished, in_games = map(max, zip(*found, strict=True))
    figure = f"{finished:.3f} against any total, {in_games:.3f} in games"
    report(f"worst error, {ruleset.id}", figure)
