"""Durable moves a second, against release 1.1.0 and against what Postgres alone can do."""

import re
import subprocess
import time
from statistics import mean, stdev

from config.stack.binaries import postgres_bin
from tests.benchmarks import load
from tests.benchmarks.bench import default_stack, report, settle
from tests.benchmarks.releases import last_release

CLIENTS = 16
ROUNDS = 12
PAIRS = 48  # of rounds against the last release, where the difference to find is small
SECONDS = 3
TABLES = {"solo games": (1, 1.1), "games between two accounts": (2, 1.1)}  # seats, and target

_FLOOR_TABLES = """
    CREATE TABLE floor_game (id int PRIMARY KEY, version int, state jsonb);
    CREATE TABLE floor_event (game int, seq int, data jsonb, PRIMARY KEY (game, seq));
    INSERT INTO floor_game
    SELECT n, 0, jsonb_build_object('state', repeat('x', 1000)) FROM generate_series(0, 99) n
"""
_FLOOR_MOVE = r"""
BEGIN;
SELECT version, state FROM floor_game WHERE id = :client_id FOR UPDATE \gset
INSERT INTO floor_event VALUES (:client_id, :version::int + 1, '{"dice": [1, 2, 3, 4, 5]}');
UPDATE floor_game SET version = version + 1, state = :state WHERE id = :client_id;
COMMIT;
"""


def floor(stack):
    output = subprocess.check_output(
        [
            *(postgres_bin() / "pgbench", "--no-vacuum", "--protocol=prepared", "--file=-"),
            *(f"--client={CLIENTS}", "--jobs=2", f"--time={SECONDS}", stack.data.database_url),
        ],
        input=_FLOOR_MOVE,
        text=True,
    )
    return float(re.search(r"tps = ([\d.]+)", output)[1])


def against_the_last_release(stack):
    with last_release() as old:
        settle(old)  # as `default_stack` does for ours
        for name, (seats, target) in TABLES.items():
            _, *rounds = ([_rate(each, seats) for each in (stack, old)] for _ in range(1 + PAIRS))
            now, then = map(mean, zip(*rounds, strict=True))
            # The standard error of a ratio of two means, whose samples come in pairs.
            error = stdev(ours - theirs * now / then for ours, theirs in rounds) / then / PAIRS**0.5
            figure = f"{now:.0f}/{then:.0f} a second = {now / then:.2f} ± {error:.2f}"
            report(f"{name}, against 1.1.0", figure, f"at least {target}", now >= target * then)


def _rate(stack, seats):
    """Reviews that a round leaves behind would be done during the other stack's round."""
    rate = load.run(stack.url, SECONDS, CLIENTS, seats=seats).rate
    time.sleep(1)
    stack.sql("DELETE FROM games_duereview")
    return rate


def against_the_floor(stack):
    durable = "SELECT current_setting('fsync'), current_setting('synchronous_commit')"
    assert stack.sql(durable) == [("on", "on")]
    stack.sql(_FLOOR_TABLES)
    # In turns, so that a machine whose speed drifts treats both alike.
    rounds = [(floor(stack), load.run(stack.url, SECONDS, CLIENTS)) for _ in range(ROUNDS)]
    floor_rate = mean(rate for rate, _ in rounds)
    moves = load.Result(SECONDS * ROUNDS, [each for _, run in rounds for each in run.latencies])
    share, p50, p99 = moves.rate / floor_rate, moves.percentile_ms(50), moves.percentile_ms(99)
    report("floor (pgbench)", f"{floor_rate:.0f}/s")
    report("moves", f"{moves.rate:.0f}/s, {share:.1%} of the floor", "at least 10%", share >= 0.1)
    shares = sorted(run.rate / rate for rate, run in rounds)
    report("from round to round", f"{shares[0]:.1%} to {shares[-1]:.1%}")
    report(
        "p99 against p50", f"{p99:.1f} / {p50:.1f} ms = {p99 / p50:.1f}", "under 4", p99 < 4 * p50
    )


def with_stored_games(empty, games):
    with default_stack(games) as full:
        load.run(full.url, 2, CLIENTS)
        rates = [
            [load.run(stack.url, SECONDS, CLIENTS).rate for stack in (empty, full)]
            for _ in range(ROUNDS)
        ]
    few, many = map(mean, zip(*rates, strict=True))
    figure = f"{many:.0f}/s against {few:.0f}/s = {many / few:.0%}"
    report(f"moves with {games:,} games stored", figure, "within 10%", many >= 0.9 * few)


def main(games):
    with default_stack() as stack:
        load.run(stack.url, 2, CLIENTS)
        against_the_last_release(stack)
        against_the_floor(stack)
        if games:
            with_stored_games(stack, games)
