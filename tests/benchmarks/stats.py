"""Stats, leaderboards, exports and rebuilds, at a number of games and at a tenth of it.

Two real stacks run side by side and are asked in turn, so that noise falls on both alike.
"""

import statistics
import time
from datetime import UTC, datetime, timedelta
from subprocess import DEVNULL

import httpx
import psutil
import psycopg
import uvloop

from config.commands import ROLLBOOK
from tests.benchmarks.bench import (
    BUSIEST,
    default_stack,
    megabytes,
    other_games,
    percentile,
    report,
    settle,
    timed,
)
from tests.benchmarks.load import Connection

ROUNDS = 100
ENDINGS = 200
PLAIN = "GET /games/{id}"

LOW_RANK = """
    SELECT account_id FROM games_standing
    WHERE (ruleset, loaded_dice, period) = ('lucky_dice', false, 'all') AND {0} IS NOT NULL
    ORDER BY {0} LIMIT 1 OFFSET 1
"""


def main(games):
    with default_stack(games // 10) as small, default_stack(games) as large:
        uvloop.run(reads(small, large))
        exports(small, large)
        rebuilds(small, large)
        freshness(large)
        settle(large)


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
                times.setdefault(name, []).append(await timed(connection, "GET", paths[name]))
    small, large = ({n: statistics.median(times[n]) for n in names} for _, _, times in sides)
    for name in names:
        growth, cost = large[name] / small[name], large[name] / large[PLAIN]
        figure = f"{large[name]:.2f} ms: {growth:.2f} of the smaller, {cost:.1f} GETs"
        report(name, figure, "at most 2, and 10", growth <= 2 and cost <= 10)
    for connection, _, _ in sides:
        connection.writer.close()


def exports(*stacks):
    for stack in stacks:
        headers = {"Authorization": f"Bearer {stack.api().as_guest().token}"}
        url = f"{stack.url}/api/v1/exports/scorecards.csv"
        rows, before, started = -1, megabytes(stack.service("web")), time.perf_counter()
        with httpx.stream("GET", url, headers=headers, trust_env=False, timeout=60) as download:
            rows += sum(chunk.count(b"\n") for chunk in download.raise_for_status().iter_bytes())
        rate = rows / (time.perf_counter() - started)
        growth = megabytes(stack.service("web")) - before
        report(f"export of {rows:,} scorecards", f"{rate:,.0f} a second, web {growth:+.0f} MB")


def rebuilds(small, large):
    first = rebuild(small)
    settle(small)
    second = rebuild(large)
    report("its peak memory", f"{first:.0f} MB, then {second:.0f} MB", "same", second < 1.1 * first)


def rebuild(stack):
    """Report its speed, and give its peak memory in MB."""
    [(events,)] = stack.sql("SELECT sum(version) FROM games_game")
    started, peak = time.perf_counter(), 0
    with psutil.Popen(
        [*ROLLBOOK, "rebuild", "--no-progress"], env=stack.env, stdout=DEVNULL
    ) as process:
        while process.poll() is None:
            peak = max(peak, megabytes([process]))
            time.sleep(0.25)
    assert process.returncode == 0
    rate = events / (time.perf_counter() - started)
    report(f"rebuild of {events:,} events", f"{rate:,.0f} a second", "20,000", rate >= 20_000)
    return peak


def freshness(stack):
    """Run after a rebuild, so that the worker has every game to review meanwhile.

    A game gets its position in the transaction that puts it on the boards.
    """
    newer = """
        SELECT extract(epoch FROM clock_timestamp() - ended_at)::float8 FROM games_outbox
        WHERE position > %s
    """
    delays = []
    with psycopg.connect(stack.data.database_url, autocommit=True) as database, other_games(stack):
        [(first,)] = stack.sql("SELECT max(position) FROM games_outbox")
        while len(delays) < ENDINGS:
            delays += [delay for (delay,) in database.execute(newer, [first + len(delays)])]
            time.sleep(0.05)
    p95 = percentile(delays, 95)
    report("a game's end to the boards, under load", f"p95 {p95:.2f} s", "3 s", p95 <= 3)
