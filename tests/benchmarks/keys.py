"""How soon a revoked key stops, and what a studio's calls take, while games are being played."""

import statistics
import time
from functools import partial
from itertools import pairwise

from tests.benchmarks.bench import default_stack, other_games, report
from tests.keys.steps import make_game, sign_in, stack_key
from tests.live.streams import Stream

REVOCATIONS = 10
CALLS = 100


def seconds_to_stop(stack, game):
    key = stack_key(stack, "read")
    with Stream(stack.port, game, headers={"Authorization": f"Bearer {key.token}"}) as stream:
        assert stream.status == 200
        started = time.perf_counter()
        stack.sql("UPDATE keys_apikey SET revoked_at = now() WHERE name = %s", [key.key_name])
        list(stream)
        return time.perf_counter() - started


def report_median(name, calls):
    results, times = [], []
    for call in calls:
        started = time.perf_counter()
        results.append(call())
        times.append(1000 * (time.perf_counter() - started))
    report(name, f"{statistics.median(times):.1f} ms")
    return results


def main():
    with default_stack() as stack, other_games(stack):
        key = stack_key(stack, "players")
        calls = [partial(sign_in, key, f"user-{n}") for n in range(CALLS)]
        users = report_median("signing in a new user, median", calls)
        calls = [partial(make_game, key, *pair) for pair in pairwise(users)]
        games = report_median("making a game for two, median", calls)
        worst = max(seconds_to_stop(stack, game) for game in games[:REVOCATIONS])
        report("a revoked key's stream stops, at worst", f"{worst:.2f} s", "2 s", worst <= 2)
