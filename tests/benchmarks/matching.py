"""How quick match scales: the time to the first match, and to the last, as the queue grows."""

import statistics

from tests.benchmarks.bench import report, shell
from tests.benchmarks.notices import guests
from tests.stack import Stack

FEW, MANY = 1000, 10_000
ROUNDS = {FEW: 3, MANY: 1}

FILL = """
    INSERT INTO matchmaking_ticket
        (account_id, ruleset, loaded_dice, turn_seconds, rating, created_at, expires_at)
    SELECT id, 'hizee', false, 60, 15 + 10 * sin(row_number() OVER ()),
        now() - interval '1 minute', now() + interval '1 hour'
    FROM accounts_account ORDER BY created_at DESC LIMIT %s
"""
# This runs in a process of its own, so that beat's tick does not blur the time to the first match.
MATCH = """
import time
import psutil
from django.db import connection, transaction
from games.matchmaking import matching

create_games, commits = matching.create_games, []

def timed(games):
    create_games(games)
    transaction.on_commit(lambda: commits.append(time.perf_counter()))

matching.create_games = timed
matching.contested().exists()
processes = psutil.Process(), psutil.Process(connection.connection.info.backend_pid)

def cpu():
    return sum(sum(process.cpu_times()[:2]) for process in processes)

started, spent = time.perf_counter(), cpu()
matching.match_waiting()
print(commits[0] - started, commits[-1] - started, cpu() - spent)
"""


def match(stack, count):
    """Return the seconds until the first match and the last, and the CPU seconds used."""
    stack.sql("DELETE FROM matchmaking_ticket")
    guests(stack, count)
    stack.sql(FILL, [count])
    stack.sql("ANALYZE")
    first, last, cpu = map(float, shell(stack, MATCH).split())
    [(matched,)] = stack.sql("SELECT count(game_id) FROM matchmaking_ticket")
    assert matched == count, f"Only {matched} of {count} tickets were matched."
    return first, last, cpu


def main():
    times = {}
    with Stack() as stack:
        beat = stack.service("beat")  # With beat paused, the stack's worker matches nobody.
        try:
            for process in beat:
                process.suspend()
            for count, rounds in ROUNDS.items():
                runs = [match(stack, count) for _ in range(rounds)]
                times[count] = [statistics.median(column) for column in zip(*runs, strict=True)]
        finally:
            for process in beat:
                process.resume()
    for index, (name, most) in enumerate([("the first match", 2), ("all matched", 12)]):
        few, many = times[FEW][index], times[MANY][index]
        figure = f"{few:.2f} s and {many:.2f} s: {many / few:.1f} times"
        report(
            f"{name}, of {FEW} and {MANY} tickets",
            figure,
            f"within {most} times",
            many <= most * few,
        )
    few, many = times[FEW][-1], times[MANY][-1]
    report(
        "CPU of the matcher and Postgres", f"{few:.2f} s and {many:.2f} s: {many / few:.1f} times"
    )
