from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, connection, transaction
from tqdm import tqdm

from games.management.garbage import collect_rarely
from games.models import CardReview, GameKeys
from games.projections import aggregates, catalog, game_recounts, rereviewing
from games.projections.recounting import Difference
from games.projections.statements import execute


class Command(BaseCommand):
    help = "Recreate every projection from the events. Games may go on meanwhile."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--check", action="store_true", help="change nothing, and exit 1 on a difference"
        )
        parser.add_argument(
            "--reviews",
            action="store_true",
            help="with --check, also solve every reviewed game again, which is slow",
        )
        parser.add_argument(
            "--stale", action="store_true", help="only the projections that are due a recount"
        )
        parser.add_argument("--no-progress", action="store_true", help="show no progress bar")

    def handle(self, *args: Any, check: bool, reviews: bool, **options: Any) -> None:
        if reviews and not check:
            raise CommandError("--reviews goes with --check: a rebuild queues every review anyway.")
        if GameKeys._meta.db_table not in connection.introspection.table_names():
            raise CommandError("This database has no games tables; run `rollbook migrate`.")
        self.quiet = options["no_progress"] or options["verbosity"] == 0
        collect_rarely()
        mended = left = 0
        with _one_snapshot() if check else _alone():
            games = GameKeys.objects.count()
            for difference, is_mended in self._differences(not check, reviews, options["stale"]):
                self._say(f"Mended: {difference}." if is_mended else f"Wrong: {difference}.")
                mended, left = mended + is_mended, left + (not is_mended)
            for row in aggregates.set_aside():
                self._say(f"Set aside: game {row.game_id}: {row.error}")
        if left:
            advice = "Run `rollbook rebuild`." if check else "The rest was rebuilt."
            raise CommandError(f"Differences from the events: {left}. {advice}")
        outcome = "Every projection agrees." if check else f"Differences mended: {mended}."
        self._say(f"Games {'checked' if check else 'rebuilt'}: {games}. {outcome}")

    def _differences(self, write: bool, reviews: bool, only_stale: bool) -> Iterator[Difference]:
        if write:
            game_recounts.drain()  # Otherwise a pending void would be reported as damage.
        elif game_recounts.RECOUNTS.queue().exists():
            self._say("The worker has yet to recount some games, so differences are likely.")
        stale = set(catalog.stale().values_list("name", flat=True))
        for name, projection in catalog.PROJECTIONS.items():
            if name in stale and not write:
                self._say(f"The worker has yet to recount {name}, so differences are likely.")
            if name in stale or not only_stale:
                with (
                    catalog.bringing_up_to_date(projection) if write else nullcontext(),
                    self._bar(projection.step, projection.size()) as bar,
                ):
                    yield from projection.rebuild(write=write, progress=bar.update)
        if reviews:
            with self._bar("Reviewing", CardReview.objects.filter(seat=1).count()) as bar:
                yield from rereviewing.check_each(bar.update)

    def _bar(self, step: str, games: int) -> "tqdm[Any]":
        bar = tqdm(desc=step, total=games, unit=" games", disable=self.quiet or None)
        if bar.disable and not self.quiet:  # With no terminal, log one line for each step.
            self.stderr.write(f"{step}: {games} games.")
        return bar

    def _say(self, line: str) -> None:
        with tqdm.external_write_mode():
            self.stdout.write(line)


@contextmanager
def _one_snapshot() -> Iterator[None]:
    """Read the database as it is at one moment, so that play cannot cause false differences."""
    outermost = not connection.in_atomic_block
    with transaction.atomic():
        if outermost:
            execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        yield


@contextmanager
def _alone() -> Iterator[None]:
    """Wait for any other rebuild, which could otherwise overwrite this one with older data."""
    execute("SELECT pg_advisory_lock(hashtext('rebuild'))")
    try:
        yield
    finally:
        with suppress(DatabaseError):
            execute("SELECT pg_advisory_unlock(hashtext('rebuild'))")
