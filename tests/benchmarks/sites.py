"""Large sites, which are kept in `.cache/` together with the time that each step took."""

import json
import resource
import secrets
import time
from contextlib import contextmanager

from tests.benchmarks import copies
from tests.benchmarks.bench import KEPT, report
from tests.stack import Stack

# With its worker running, a site would set about reviewing every game.
_AFTER_COUNTING = [
    "TRUNCATE games_duereview",
    "VACUUM ANALYZE games_scorecard, games_career, games_standing, games_band, games_tally",
]
_TOKEN = """
    INSERT INTO accounts_token (id, account_id, digest, device, created_at, last_used_at)
    SELECT gen_random_uuid(), id, sha256(%s), '', now(), now()
    FROM accounts_account WHERE username = %s
"""


@contextmanager
def site(games, veteran_games=0):
    """Yield the stack of a site that is loaded and counted. It is not running."""
    name = f"site-{games}" + (f"-{veteran_games}" if veteran_games else "")
    stack = Stack(KEPT / name, ROLLBOOK_TABLES_DIR=str(KEPT / "tables"))
    try:
        once(stack, "load", lambda: copies.fill(stack, games, veteran_games))
        if once(stack, "rebuild all but snapshots", lambda: rebuild(stack, "name <> 'snapshots'")):
            with copies.database_of(stack) as database:
                for statement in _AFTER_COUNTING:
                    database.execute(statement)
        yield stack
    finally:
        stack.remove()


def token_of(stack, username):
    token = secrets.token_hex(16)
    stack.sql(_TOKEN, [token.encode(), username])
    return token


def rebuild(stack, projections):
    """Rebuild the projections that meet an SQL condition, and return what the command said."""
    with copies.database_of(stack) as database:
        database.execute(f"UPDATE games_projectionversion SET version = 0 WHERE {projections}")
    done = stack.run("rebuild", "--stale")
    assert done.returncode == 0, done.stderr
    return done.stdout


def once(stack, step, work):
    """Do and time a step, unless an earlier run has. Return whether it was done now."""
    timings = _timings(stack)
    if is_new := step not in timings:
        timings[step] = timed_with_children(work)
        (stack.data.path / "timings.json").write_text(json.dumps(timings))
    return is_new


def report_steps(stack):
    for step, times in _timings(stack).items():
        report_times(step, *times)


def report_times(step, wall, cpu):
    report(step, f"{wall:,.0f} s, with {cpu:,.0f} s of CPU")


def timed_with_children(work):
    """Seconds, and the seconds of CPU in the processes that it ran, Postgres among them."""
    wall, cpu = time.perf_counter(), _childrens_cpu()
    work()
    return time.perf_counter() - wall, _childrens_cpu() - cpu


def _childrens_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _timings(stack):
    file = stack.data.path / "timings.json"
    return json.loads(file.read_text()) if file.exists() else {}
