"""`make bench`: every benchmark, or the named ones. docs/performance.md has the method."""

import argparse
import subprocess
import sys

from tests.benchmarks import analysis, memory, moves, streams


def on_its_own(name, *arguments):
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}", *arguments], check=True)


BENCHMARKS = {
    "moves": lambda options: moves.main(options.games),
    "streams": lambda options: streams.main(),
    "analysis": lambda options: analysis.main(),
    "stats": lambda options: on_its_own("stats", f"--games={options.games}"),
    "solver": lambda options: on_its_own("solver"),
    "memory": lambda options: memory.main(options.soak),
}

parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
parser.add_argument("names", nargs="*", help=f"of {', '.join(BENCHMARKS)}")
parser.add_argument("--games", type=int, default=10_000, help="stored games (default: %(default)s)")
parser.add_argument("--soak", type=int, default=600, help="the long run's seconds (default: 600)")
chosen = parser.parse_args()
if unknown := set(chosen.names) - set(BENCHMARKS):
    parser.error(f"no benchmark {min(unknown)}; these exist: {', '.join(BENCHMARKS)}")
for name in chosen.names or BENCHMARKS:
    print(name, flush=True)
    BENCHMARKS[name](chosen)
