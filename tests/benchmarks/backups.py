"""How long a backup and a restore take."""

from tests.benchmarks import copies, sites
from tests.benchmarks.bench import report
from tests.stack import Stack

_SIZES = "SELECT (SELECT count(*) FROM games_event), (SELECT count(*) FROM games_scorecard)"


def main(games):
    new = Stack()
    file = new.root / "site.dump"
    try:
        with sites.site(games) as old:
            _time(old, "backup", file)
            report("its size", f"{file.stat().st_size / 1e6:,.0f} MB")
            _time(new, "restore", file)
            assert _sizes(new) == _sizes(old)
    finally:
        new.remove()


def _time(stack, command, file):
    times = sites.timed_with_children(lambda: stack.run(command, file).check_returncode())
    sites.report_times(command, *times)


def _sizes(stack):
    with copies.database_of(stack) as database:
        return database.execute(_SIZES).fetchone()
