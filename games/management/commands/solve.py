from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.projections.tables import tables
from games.rules import RULESETS
from games.solver.induction import Progress
from games.solver.tables import VARIANTS


class Command(BaseCommand):
    help = "Build the solver's tables on this host: those that are missing or damaged."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "rulesets", nargs="*", type=str.lower, help=f"of {', '.join(RULESETS)}; by default all"
        )

    def handle(self, *args: Any, rulesets: list[str], verbosity: int, **options: Any) -> None:
        if unknown := set(rulesets) - set(RULESETS):
            raise CommandError(f"No ruleset {min(unknown)}; these exist: {', '.join(RULESETS)}.")
        variants = [variant for variant in VARIANTS if variant[0].id in (rulesets or RULESETS)]
        folder = tables()
        # Build all the tables before any spreads (score distributions), because advice and bots
        # need only the tables.
        for build, path in (folder.build, folder.path), (folder.build_spreads, folder.spreads_path):
            for ruleset, loaded_dice in variants:
                name = f"{ruleset.id}, loaded dice" if loaded_dice else ruleset.id
                with _progress(name, quiet=verbosity == 0) as progress:
                    build(ruleset, loaded_dice, progress)
                if verbosity:
                    self.stdout.write(f"{name}: {path(ruleset, loaded_dice)}")


@contextmanager
def _progress(name: str, quiet: bool) -> Iterator[Progress]:
    hidden = quiet or None  # With None, tqdm shows the bar only on a terminal.
    with tqdm(desc=name, unit=" states", disable=hidden, leave=False, delay=0.2) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield progress
