"""Thousands of open streams: what they cost, and how soon a move reaches them."""

import asyncio
import resource
import time
from datetime import datetime
from itertools import cycle

import msgspec
import uvloop

from tests.benchmarks.bench import default_stack, megabytes, other_games, percentile, report
from tests.benchmarks.load import Connection, moves

STREAMS = 2000
GAMES = 500
SECONDS = 30
OTHER_PLAYERS = {"16 others at 4 moves a second": 0.25, "16 others flat out": 0}


class Event(msgspec.Struct):
    at: datetime


class Frame(msgspec.Struct):
    event: Event


async def follow(url, game_id, arrived, opened):
    """Call `arrived` with each event after the opening one, and its delay.

    The delay runs from the event's `at`, which is stamped just before its commit.
    """
    connection = await Connection().open(url)
    connection.send("GET", f"/games/{game_id}/stream")
    try:
        await connection.reader.readuntil(b"\ndata: ")
        opened.release()
        while True:
            await connection.reader.readuntil(b"\ndata: ")
            event = msgspec.json.decode(await connection.reader.readline(), type=Frame).event
            arrived(event, time.time() - event.at.timestamp())
    finally:
        connection.writer.close()


async def delivery(stack):
    player = await (await Connection().open(stack.url)).sign_up()
    games = [await player.command("/games", {"ruleset": "hizee"}) for _ in range(GAMES)]
    delays, opened, followers = [], asyncio.Semaphore(0), []
    for n in range(STREAMS):
        following = follow(stack.url, games[n % GAMES].id, lambda _, s: delays.append(s), opened)
        followers.append(asyncio.create_task(following))
        await opened.acquire()

    scripts = [moves() for _ in games]
    upcoming = [next(script) for script in scripts]
    turns = cycle(range(GAMES))
    for others, pause in OTHER_PLAYERS.items():
        delays.clear()
        expected = 0
        with other_games(stack, pause):
            until = time.monotonic() + SECONDS
            while time.monotonic() < until:
                n = next(turns)
                command, body = upcoming[n]
                game = await player.command(f"/games/{games[n].id}/{command}", body)
                expected += (game.version - games[n].version) * STREAMS // GAMES
                games[n], upcoming[n] = game, scripts[n].send(game)
                await asyncio.sleep(0.01)
            await asyncio.sleep(1)
        assert len(delays) == expected, "Events were lost or doubled."
        p50, p99 = (percentile(delays, percent) * 1000 for percent in (50, 99))
        figure = f"p50 {p50:.0f} ms, p99 {p99:.0f} ms ({expected} frames)"
        report(f"to arrival, {others}", figure, "p99 under 100 ms", p99 < 100)

    size = megabytes(stack.service("web"))
    report(f"{STREAMS} streams in one web process", f"{size:.0f} MB", "under 250 MB", size < 250)
    for follower in followers:
        follower.cancel()


async def clocks_and_bots(stack):
    player = await (await Connection().open(stack.url)).sign_up()
    seats = [{"kind": "me"}, {"kind": "bot", "level": "perfect"}]
    created = []
    with other_games(stack):
        for _ in range(40):
            body = {"ruleset": "hizee", "seats": seats, "turn_seconds": 10}
            created.append((await player.command("/games", body)).id)
            await asyncio.sleep(0.1)
        await asyncio.sleep(15)
    times = """
        SELECT extract(epoch FROM min(at) FILTER (WHERE type = 'turn_timed_out') - min(at)) - 10,
            extract(epoch FROM min(at) FILTER (WHERE type = 'category_scored' AND by = 'bot')
                - min(at) FILTER (WHERE type = 'turn_timed_out'))
        FROM games_event WHERE game_id = ANY(%s::uuid[]) GROUP BY game_id
    """
    clock, bot = map(max, zip(*stack.sql(times, [created]), strict=True))
    report("deadline to timeout, under load", f"{clock:.2f} s at most", "3 s", clock <= 3)
    report("a perfect bot's turn, under load", f"{bot:.2f} s at most", "2 s", bot <= 2)


def main():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4 * STREAMS), most))
    with default_stack(ROLLBOOK_WEB_PROCESSES="1") as stack:
        uvloop.run(delivery(stack))
        uvloop.run(clocks_and_bots(stack))
