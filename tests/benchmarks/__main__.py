"""`make bench`: every benchmark, or the named ones. docs/performance.md has the method."""

import argparse
import inspect
import pkgutil
from importlib import import_module

from tests import benchmarks

MODULES = {
    found.name: import_module(f"tests.benchmarks.{found.name}")
    for found in pkgutil.iter_modules(benchmarks.__path__)
    if found.name != "__main__"
}
# A benchmark is a module here with a `main`, whose parameters name the sizes that it takes.
BENCHMARKS = {name: module.main for name, module in MODULES.items() if hasattr(module, "main")}
SIZES = {
    "--games": (10_000, "stored games"),
    "--bot-games": (1000, "games for each bot and ruleset"),
    "--soak": (600, "seconds of the long run"),
    "--streams": (20_000, "open streams in `audience`"),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(BENCHMARKS)}")
    for flag, (default, meaning) in SIZES.items():
        parser.add_argument(flag, type=int, default=default, help=f"{meaning} (default: {default})")
    chosen = parser.parse_args()
    if unknown := set(chosen.names) - set(BENCHMARKS):
        parser.error(f"no benchmark {min(unknown)}; these exist: {', '.join(BENCHMARKS)}")
    for name in chosen.names or BENCHMARKS:
        print(name, flush=True)
        sizes = inspect.signature(BENCHMARKS[name]).parameters
        BENCHMARKS[name](**{size: getattr(chosen, size) for size in sizes})
