"""How long `rollbook rebuild` takes on a large site. It also checks what the loader made."""

from tests.benchmarks import copies, sites


def main(games):
    with sites.site(games) as stack:
        times = sites.timed_with_children(lambda: _rebuild(stack))
        with copies.database_of(stack) as database:
            database.execute("TRUNCATE games_duereview")  # or a later run would review every game
    sites.report_times(f"rebuild of {games:,} games", *times)


def _rebuild(stack):
    done = stack.run("rebuild")
    assert done.returncode == 0, done.stderr
    *differences, _ = done.stdout.splitlines()
    assert all("no review" in line for line in differences), differences
