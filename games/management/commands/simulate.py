from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connection
from tqdm import tqdm

from games.management.garbage import collect_rarely
from games.projections.tables import tables
from games.simulation import filling
from games.simulation.cheats import GAMES, KINDS
from games.solver.tables import VARIANTS

_LIMITS = {"games": 100_000_000, "players": 1_000_000, "days": 10_000}
_MOST_CHEATS = 100


class Command(BaseCommand):
    help = "Fill the database with made-up players and their games, played through the engine."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--games", type=int, default=1000, help="default: %(default)s")
        parser.add_argument("--players", type=int, help="default: a tenth as many as games")
        parser.add_argument(
            "--days", type=int, default=90, help="the span up to now (default: %(default)s)"
        )
        parser.add_argument(
            "--cheats", type=int, default=0, help="also plant so many cheats of each kind"
        )
        parser.add_argument("--seed", type=int, help="the same seed plays the same games")
        parser.add_argument(
            "--force", action="store_true", help="go ahead though the database holds real players"
        )

    def handle(
        self, *args: Any, force: bool, verbosity: int, cheats: int = 0, **options: Any
    ) -> None:
        if options["players"] is None:
            options["players"] = min(max(options["games"] // 10, 2), _LIMITS["players"])
        sizes = {name: options[name] for name in _LIMITS}
        for name, most in _LIMITS.items():
            if not 1 <= sizes[name] <= most:
                raise CommandError(f"--{name} must be from 1 to {most:,}.")
        if not 0 <= cheats <= _MOST_CHEATS:
            raise CommandError(f"--cheats must be from 0 to {_MOST_CHEATS}.")
        if cheats and not all(tables().get(*variant) for variant in VARIANTS):
            raise CommandError("--cheats needs the solver's tables; run `rollbook solve` first.")
        if not connection.introspection.table_names():
            call_command("migrate", verbosity=0)
        if filling.holds_real_players() and not force:
            raise CommandError(
                "This database holds real players, and games can never be deleted. "
                "Set ROLLBOOK_DATA_DIR to a new folder, or pass --force."
            )
        collect_rarely()
        hidden = not verbosity or None  # With None, tqdm shows the bar only on a terminal.
        total = sizes["games"] + cheats * len(KINDS) * GAMES
        with tqdm(desc="Playing", total=total, unit=" games", disable=hidden) as bar:
            filling.simulate(**sizes, seed=options["seed"], cheats=cheats, progress=bar.update)
        self.stdout.write("Games: {games}. Players: {players}. Days: {days}.".format(**sizes))
        if cheats:
            self.stdout.write(f"Cheats' games besides: {total - sizes['games']}.")
