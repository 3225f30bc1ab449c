"""A site of `--games` games against one of 10,000, in reads and in moves.

The two run side by side and are asked in turn, so that noise falls on both alike.
"""

import statistics
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import psutil
import uvloop

from tests.benchmarks import load, sites
from tests.benchmarks.bench import every_process, report
from tests.benchmarks.notices import signed_in
from tests.benchmarks.stats import LOW_RANK
from tests.stack import eventually

SMALL = 10_000
SAMPLE = 200
READ_ROUNDS, MOVE_ROUNDS, SECONDS = 25, 20, 2
PLAYERS_GAMES = 60  # more than a page

_SIZES = """
    SELECT max(position), (SELECT max(id) FROM games_event), pg_database_size('rollbook') / 1e9
    FROM games_outbox
"""
_SAMPLE = f"""
    SELECT game_id FROM (
        SELECT 1 + floor(random() * (SELECT max(position) FROM games_outbox))::int AS position
        FROM generate_series(1, {2 * SAMPLE})
    ) drawn JOIN games_outbox USING (position) JOIN games_game game ON game.id = game_id
    WHERE visibility = 'public' LIMIT {SAMPLE}
"""
_VERIFY = """
import sys
from games.api.records import verify_record
print(sum(bool(verify_record(record).secret) for record in sys.stdin.buffer))
"""
_PLAYER = f"""
    SELECT username FROM accounts_account WHERE id = (
        SELECT account_id FROM games_scorecard WHERE account_id IN (
            SELECT id FROM accounts_account WHERE is_simulated ORDER BY created_at LIMIT 5000
        )
        GROUP BY 1 HAVING count(*) >= {PLAYERS_GAMES} ORDER BY count(*), 1 LIMIT 1
    )
"""
_GAME_LISTS = [
    *("", "status=finished", "status=waiting", "status=abandoned", "ruleset=yatzy"),
    *("order=updated", "order=deadline", "joinable=true", "invited=true"),
    *("my_turn=true&order=deadline", "player=me", "player=me&order=updated"),
    *("player=me&status=finished", "player=me&status=active&order=deadline"),
]


def main(games):
    if games <= SMALL:
        report("not measured", f"--games must be over {SMALL:,}")
        return
    with sites.site(SMALL) as small, sites.site(games) as large:
        small.start(), large.start()
        [sizes] = large.sql(_SIZES)
        report("the larger site", "{:,} games, {:,} events, {:.1f} GB".format(*sizes))
        verify_a_sample(large)
        uvloop.run(reads(small, large))
        moves(small, large)


def verify_a_sample(stack):
    api = stack.api()
    games = stack.sql(_SAMPLE)
    records = [api.get(f"/games/{game}/record").raise_for_status().text for (game,) in games]
    done = stack.run("shell", "--no-imports", "-c", _VERIFY, input="\n".join(records))
    assert done.returncode == 0, done.stderr
    verified = int(done.stdout)
    report("random games that verify", f"{verified} of {SAMPLE}", "all", verified == SAMPLE)


def routes(stack):
    """Each route's path, by a name that is the same on both sites."""
    [(game,)] = stack.sql("SELECT id FROM games_game WHERE visibility = 'public' LIMIT 1")
    today = datetime.now(UTC).date()
    span = f"from={today - timedelta(days=75)}&to={today - timedelta(days=5)}"
    paths = {"GET /games/{id}": f"/games/{game}"}
    for metric in ("best", "average", "wins", "rating"):
        board = paths[f"{metric} board"] = f"/leaderboards/lucky_dice?metric={metric}"
        [(low,)] = stack.sql(LOW_RANK.format(metric))
        paths[f"{metric} around a low rank"] = f"{board}&around={low}"
    paths["a month's board"] = f"/leaderboards/hizee?period=month&date={today - timedelta(days=31)}"
    for name in ("scores", "categories", "dice", "activity"):
        paths[f"/stats/{name}, 71 days"] = f"/stats/{name}?{span}"
    return paths | {path: path for path in _same_paths()}


def _same_paths():
    for name in ("scores", "categories", "dice", "activity"):
        yield from (f"/stats/{name}{query}" for query in ("", "?player=me", "?private=true"))
    yield from (f"/stats/{name}?group_by=month" for name in ("scores", "activity"))
    yield from (f"/games?{query}" for query in _GAME_LISTS)
    yield from (f"/players/me/{name}" for name in ("stats", "ratings", "versus/player-0"))
    yield from ("/players?q=player", "/players?q=12&match=words", "/me/notices", "/me/friends")
    yield from ("/me/mistakes", "/rulesets", "/contests", "/clubs", "/sheets")


async def reads(*stacks):
    sides = []
    for stack in stacks:
        [(player,)] = stack.sql(_PLAYER)
        sides.append((await signed_in(stack, sites.token_of(stack, player)), routes(stack)))
    for name in sides[0][1]:
        rounds = [
            [await _milliseconds(connection, paths[name]) for connection, paths in sides]
            for _ in range(READ_ROUNDS)
        ]
        small, large = map(statistics.median, zip(*rounds, strict=True))
        figure = f"{large:.1f} / {small:.1f} ms = {large / small:.2f}"
        report(name, figure, "at most 2", large <= 2 * small)
    for connection, _ in sides:
        connection.writer.close()


async def _milliseconds(connection, path):
    """Nobody is playing, so the caller is not held back and need not rest."""
    started = time.perf_counter()
    await connection.request("GET", path)
    return 1000 * (time.perf_counter() - started)


def moves(*stacks):
    for stack in stacks:
        _round(stack)
    rounds = [[_round(stack) for stack in stacks] for _ in range(MOVE_ROUNDS)]
    small, large = (
        [sum(figures) for figures in zip(*side, strict=True)] for side in zip(*rounds, strict=True)
    )
    few, many = (made / MOVE_ROUNDS / SECONDS for made, _ in (small, large))
    ratios = sorted(theirs[0] / ours[0] for ours, theirs in rounds)
    figure = f"{many:.0f}/{few:.0f} a second = {many / few:.2f}"
    figure += f" ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    report("moves", figure, "at least 0.9", many >= 0.9 * few)
    few, many = (1000 * cpu / made for made, cpu in (small, large))
    report("the stack's CPU for a move", f"{many:.2f} / {few:.2f} ms = {many / few:.2f}")


def _round(stack):
    """Moves, and seconds of CPU. No work is left over to be done in the other site's round."""
    before = _cpu(stack)
    made = len(load.run(stack.url, SECONDS).latencies)
    eventually(lambda: not stack.sql("SELECT FROM games_outbox WHERE position IS NULL"))
    return made, _cpu(stack) - before


def _cpu(stack):
    total = 0
    for process in every_process(stack):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])  # with the children that have ended
    return total
