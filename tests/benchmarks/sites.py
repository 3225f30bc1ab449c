"""Large sites, which are kept in `.cache/` for the next run."""

import resource
import secrets
import shutil
import time
from contextlib import contextmanager

from tests.benchmarks import copies
from tests.benchmarks.bench import KEPT, report
from tests.stack import Stack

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
        if not (loaded := stack.data.path / "loaded").exists():
            shutil.rmtree(stack.data.path, ignore_errors=True)
            times = timed_with_children(lambda: copies.fill(stack, games, veteran_games))
            report_times(f"loading {games:,} games", *times)
            loaded.touch()
        yield stack
    finally:
        stack.remove()


def token_of(stack, username):
    token = secrets.token_hex(16)
    stack.sql(_TOKEN, [token.encode(), username])
    return token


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
