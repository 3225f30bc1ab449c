"""A contest of 10,000 entrants: its standings, and its close while other games go on."""

import asyncio
import statistics
import time
from datetime import UTC, datetime, timedelta

import uvloop

from tests.api_client import Api, ok
from tests.benchmarks import load
from tests.benchmarks.bench import default_stack, other_games, report, timed
from tests.benchmarks.notices import guests, signed_in
from tests.stack import eventually

ENTRANTS = 10_000
CLIENTS = 8
READS = 300
FINISHERS = 20
CLOCKS = 20

LOW_RANK = "SELECT account_id FROM contests_standing ORDER BY total LIMIT 1 OFFSET 50"
LATENESS = """
    SELECT extract(epoch FROM min(event.at) - created_at)::float8 - 10 FROM games_game game
    JOIN games_event event ON game_id = game.id AND type = 'turn_timed_out'
    WHERE game.id = ANY(%s::uuid[]) GROUP BY game.id
"""


def at(contest, action=""):
    return f"/contests/{contest['id']}/{action}".rstrip("/")


async def crowd(stack, contest, tokens, *commands):
    """Each starts their next game. Their totals differ by the box that they then fill."""

    async def some(first):
        connection = await load.Connection().open(stack.url)
        anonymous = connection.headers
        for number in range(first, len(tokens), CLIENTS):
            connection.headers = f"{anonymous}Authorization: Bearer {tokens[number]}\r\n"
            game = await connection.command(at(contest, "play"))
            for command in commands:
                boxes = [option.category for option in game.turn.options]
                body = {"category": boxes[number % len(boxes)]} if command == "score" else None
                game = await connection.command(f"/games/{game.id}/{command}", body)
        connection.writer.close()

    await asyncio.gather(*map(some, range(CLIENTS)))


async def reads(stack, contest, token):
    [(low,)] = stack.sql(LOW_RANK)
    board, connection = at(contest, "standings"), await signed_in(stack, token)
    paths = {
        "plain": f"/games/{Api(stack.url, token).create()['id']}",
        "a page of standings": board,
        "around a low rank": f"{board}?around={low}",
        "the contest, with my rank": at(contest),
    }
    times = {name: [] for name in paths}
    for _ in range(READS):
        for name, path in paths.items():
            times[name].append(await timed(connection, "GET", path))
    plain = statistics.median(times.pop("plain"))
    for name, each in times.items():
        cost = statistics.median(each) / plain
        verdict = ("at most 5", cost <= 5) if "contest" not in name else ()
        report(name, f"{cost * plain:.2f} ms: {cost:.1f} GETs", *verdict)
    connection.writer.close()


def to_the_standings(stack, contest):
    player = stack.api().as_guest()
    player.play_out(ok(player.post(at(contest, "play")), 201))
    ended = time.perf_counter()
    eventually(lambda: player.read(at(contest, "standings"), around="me", limit=1)["results"])
    return time.perf_counter() - ended


def the_close(stack, contest):
    player, clocks = stack.api().as_guest(), []
    report("play before the close", str(load.run(stack.url, 4, pause=0.05)))
    for _ in range(CLOCKS):  # their turns run out over the close's first ten seconds
        clocks.append(player.create(turn_seconds=10)["id"])
        time.sleep(10 / CLOCKS)
    stack.sql("UPDATE contests_contest SET ends_at = now()")
    during, began = load.Result(0), datetime.now(UTC)
    while not (closed := stack.sql("SELECT closed_at FROM contests_contest")[0][0]):
        during.latencies += load.run(stack.url, 2, pause=0.05).latencies
        during.seconds += 2
    seconds = (closed - began) / timedelta(seconds=1)
    report(f"closing, with {ENTRANTS:,} games under way", f"{seconds:.1f} s", "30 s", seconds <= 30)
    report("play during it", f"{during}; at worst {max(during.latencies):.2f} s")
    eventually(lambda: len(stack.sql(LATENESS, [clocks])) == CLOCKS)
    worst = max(late for (late,) in stack.sql(LATENESS, [clocks]))
    report("deadline to timeout during it", f"{worst:.2f} s at most", "3 s", worst <= 3)
    for name, pending in [
        (
            "every game exported",
            "SELECT FROM games_outbox WHERE position IS NULL AND ended_at < %s",
        ),
        (
            "every entrant told",
            "SELECT FROM config_job WHERE queue = 'contest notices' AND run_at <= %s",
        ),
    ]:
        eventually(
            lambda pending=pending: not stack.sql(f"{pending} LIMIT 1", [datetime.now(UTC)]), 300
        )
        report(name, f"by {(datetime.now(UTC) - began).total_seconds():.0f} s")


def main():
    with default_stack() as stack:
        stack.as_if_long_up()
        terms = {"name": "Open", "ruleset": "lucky_dice", "games": 2, "guests": True}
        terms["ends_at"] = (datetime.now(UTC) + timedelta(days=1)).isoformat()
        contest = ok(stack.api().sign_up().post("/contests", terms), 201)
        tokens = guests(stack, ENTRANTS)
        uvloop.run(crowd(stack, contest, tokens, "roll", "score", "resign"))
        eventually(lambda: not stack.sql("SELECT FROM games_delivery LIMIT 1"))
        uvloop.run(reads(stack, contest, tokens[0]))
        with other_games(stack):
            worst = max(to_the_standings(stack, contest) for _ in range(FINISHERS))
        report(
            "a game's end to the standings, under load",
            f"at worst {worst:.2f} s",
            "3 s",
            worst <= 3,
        )
        uvloop.run(crowd(stack, contest, tokens))
        the_close(stack, contest)
