"""Stats, leaderboards, exports and rebuilds, at a number of games and at a tenth of it.

Two real stacks run side by side and are asked in turn, so that noise falls on both alike. Playing
the games takes most of the time: `--keep FOLDER` keeps the two databases for the next run.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
import psycopg
import uvloop

from config.stack.services import ROLLBOOK
from tests.benchmarks.load import Connection
from tests.stack import Stack

ROUNDS = 100
LOAD_SECONDS = 20
PLAIN = "GET /games/{id}"

LOW_RANK = """
    SELECT account_id FROM games_standing
    WHERE (ruleset, loaded_dice, period) = ('lucky_dice', false, 'all') AND {0} IS NOT NULL
    ORDER BY {0} LIMIT 1 OFFSET 1
"""
BUSIEST = "SELECT account_id FROM games_scorecard WHERE counted GROUP BY 1 ORDER BY count(*) DESC"


def main(games: int, keep: Path | None = None) -> None:
    def stack(size):
        running = Stack(keep.resolve() / str(size)) if keep else Stack()
        running.env["ROLLBOOK_TABLES_DIR"] = str(running.root / "tables")
        return running

    with stack(games // 10) as small, stack(games) as large:
        fill(small, games // 10)
        fill(large, games)
        uvloop.run(reads(small, large))
        exports(small, large)
        rebuilds(small, large)
        freshness(large)


def fill(stack, games):
    [(held,)] = stack.sql("SELECT count(*) FROM games_outbox")
    if held < games:
        started = time.perf_counter()
        stack.run("simulate", f"--games={games - held}", "--seed=1").check_returncode()
        print(f"Simulated {games - held:,} games in {time.perf_counter() - started:.0f} s")
    stack.sql("VACUUM ANALYZE")  # or autovacuum does so in the middle of a measurement


def routes(stack):
    [(game,)] = stack.sql("SELECT id FROM games_game WHERE visibility = 'public' LIMIT 1")
    [(busiest,)] = stack.sql(f"{BUSIEST} LIMIT 1")
    today = datetime.now(UTC).date()
    span = f"from={today - timedelta(days=75)}&to={today - timedelta(days=5)}"
    paths = {PLAIN: f"/games/{game}", "busiest player's stats": f"/players/{busiest}/stats"}
    for metric in ("best", "average", "wins", "rating"):
        board = paths[f"{metric} board"] = f"/leaderboards/lucky_dice?metric={metric}"
        for (low,) in stack.sql(LOW_RANK.format(metric)):
            paths[f"{metric} around a low rank"] = f"{board}&around={low}"
    for name in ("scores", "categories", "dice", "activity"):
        paths[f"/stats/{name}"] = f"/stats/{name}"
        paths[f"/stats/{name}, a player"] = f"/stats/{name}?player={busiest}"
        paths[f"/stats/{name}, 71 days"] = f"/stats/{name}?{span}"
    return paths


async def reads(*stacks):
    sides = [(await Connection().open(stack.url), routes(stack), {}) for stack in stacks]
    names = [name for name in sides[0][1] if name in sides[1][1]]
    for _ in range(ROUNDS):
        for name in names:
            for connection, paths, times in sides:
                started = time.perf_counter()
                await connection.request("GET", paths[name])
                times.setdefault(name, []).append(1000 * (time.perf_counter() - started))
    small, large = ({n: statistics.median(times[n]) for n in names} for _, _, times in sides)
    print(f"{'Median ms':30}{'small':>7}{'large':>7}  large/small (<= 2)  large/plain (<= 10)")
    for name in names:
        growth, cost = large[name] / small[name], large[name] / large[PLAIN]
        ratios = f"{growth:12.2f}{cost:20.1f}  {verdict(growth <= 2 and cost <= 10)}"
        print(f"{name:30}{small[name]:7.2f}{large[name]:7.2f}{ratios}")
    for connection, _, _ in sides:
        connection.writer.close()


def exports(*stacks):
    def memory(stack):
        return sum(process.memory_info().rss for process in stack.service("web")) / 2**20

    for stack in stacks:
        guest = httpx.post(f"{stack.url}/api/v1/accounts/guest", trust_env=False).json()
        headers = {"Authorization": f"Bearer {guest['token']}"}
        url = f"{stack.url}/api/v1/exports/scorecards.csv"
        rows, before, started = -1, memory(stack), time.perf_counter()
        with httpx.stream("GET", url, headers=headers, trust_env=False, timeout=60) as download:
            rows += sum(chunk.count(b"\n") for chunk in download.raise_for_status().iter_bytes())
        rate, growth = rows / (time.perf_counter() - started), memory(stack) - before
        print(f"Export of {rows:,} scorecards: {rate:,.0f} a second, web server +{growth:.0f} MB")


def rebuilds(*stacks):
    peaks = []
    for stack in stacks:
        [(events,)] = stack.sql("SELECT sum(version) FROM games_game")
        started = time.perf_counter()
        command = [*ROLLBOOK, "rebuild", "--no-progress"]
        with subprocess.Popen(command, env=stack.env) as rebuild:
            _, status, usage = os.wait4(rebuild.pid, 0)
        assert status == 0
        seconds = time.perf_counter() - started
        peaks.append(usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
        rate = f"{events / seconds:,.0f} a second (>= 20,000) {verdict(events >= 20_000 * seconds)}"
        print(f"Rebuild of {events:,} events in {seconds:.0f} s: {rate}")
    memory = f"{peaks[0]:.0f} MB, then {peaks[1]:.0f} MB"
    print(f"Its peak memory: {memory} (no growth) {verdict(peaks[1] < 1.1 * peaks[0])}")


def freshness(stack):
    """A game gets its position in the transaction that puts it on the boards."""
    stack.run("solve", "lucky_dice").check_returncode()  # the worker starts on its review backlog
    [(first,)] = stack.sql("SELECT max(position) FROM games_outbox")
    newer = """
        SELECT extract(epoch FROM clock_timestamp() - ended_at)::float8 FROM games_outbox
        WHERE position > %s
    """
    command = [sys.executable, "-m", "tests.benchmarks.load", stack.url, str(LOAD_SECONDS)]
    delays = []
    with (
        psycopg.connect(stack.data.database_url, autocommit=True) as database,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as load,
    ):
        waiting = "SELECT FROM games_outbox WHERE position IS NULL AND error = ''"
        while (
            load.poll() is None
            or database.execute(f"{waiting} OR position > %s", [first + len(delays)]).rowcount
        ):
            delays += [delay for (delay,) in database.execute(newer, [first + len(delays)])]
            time.sleep(0.05)
        moves = load.stdout.read().strip()
    p95 = statistics.quantiles(delays, n=20)[-1]
    print(f"Under load ({moves}), {len(delays)} games ended")
    print(f"They reached the boards in {p95:.2f} s at p95 (<= 3) {verdict(p95 <= 3)}")
    [(done, due, backlog)] = stack.sql(
        """
        SELECT (SELECT count(*) FROM games_cardreview WHERE position > %(first)s),
            count(*) FILTER (WHERE position > %(first)s),
            count(*) FILTER (WHERE position <= %(first)s)
        FROM games_duereview WHERE ruleset = 'lucky_dice'
        """,
        {"first": first},
    )
    print(
        f"Of {done + due} with a table, {done} were reviewed by then, past a backlog of {backlog:,}"
    )


def verdict(met):
    return "ok" if met else "MISSED"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    main(**vars(parser.parse_args()))
