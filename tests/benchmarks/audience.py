"""Many streams over two web processes: how soon a move reaches its watchers, and the memory.

Every game has four watchers, and every move is in a watched game.
"""

import asyncio
import gc
import os
import resource
import time
from itertools import cycle
from multiprocessing import get_context

import uvloop

from tests.benchmarks.bench import default_stack, megabytes, percentile, report
from tests.benchmarks.load import Connection, moves
from tests.benchmarks.streams import follow

WATCHERS = 4
MOVES_A_SECOND, PLAYERS, SECONDS = 64, 16, 60
HOUSES = 2  # processes of watchers, since one may not be allowed that many sockets
OPENING_AT_ONCE = 8


def main(streams):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # The web processes share one socket, so either may get more than half.
    with default_stack(ROLLBOOK_WEB_PROCESSES="2", ROLLBOOK_MAX_STREAMS=str(streams)) as stack:
        tables = uvloop.run(create(stack.url, streams // WATCHERS))
        watched = [game.id for _, games in tables for game in games]
        houses = [_start_watching(stack.url, watched[n::HOUSES]) for n in range(HOUSES)]
        for house in houses:
            house.recv()
        load_before, events = os.getloadavg()[0], uvloop.run(play(stack.url, tables))
        sizes = [megabytes([process]) for process in stack.service("web")]
        for house in houses:
            house.send(None)
        delays = [delay for house in houses for delay in house.recv()]
    assert len(delays) == sum(events) * WATCHERS, "Events were lost or doubled."
    p50, p99 = (percentile(delays, percent) * 1000 for percent in (50, 99))
    figure = f"p50 {p50:.0f} ms, p99 {p99:.0f} ms ({len(delays):,} frames)"
    report(f"to arrival, with {len(watched) * WATCHERS:,} streams", figure, "100 ms", p99 < 100)
    rate = len(events) / SECONDS
    report("moves", f"{rate:.1f} a second", f"{MOVES_A_SECOND}", rate >= 0.99 * MOVES_A_SECOND)
    report("the web processes", " and ".join(f"{size:.0f} MB" for size in sizes))
    report("the machine's load", f"{load_before:.1f}, then {os.getloadavg()[0]:.1f}")


async def create(url, count):
    """Each player's headers and games."""

    async def table(numbers):
        player = await (await Connection().open(url)).sign_up()
        games = [await player.command("/games", {"ruleset": "hizee"}) for _ in numbers]
        player.writer.close()
        return player.headers, games

    return await asyncio.gather(*(table(range(n, count, PLAYERS)) for n in range(PLAYERS)))


async def play(url, tables):
    """Move at a steady rate, in one game after another. Return how many events each move made."""
    events, start = [], time.monotonic()

    async def table(number, headers, games):
        player = await Connection().open(url)
        player.headers = headers
        scripts = [moves() for _ in games]
        upcoming = [next(script) for script in scripts]
        beats = range(number, SECONDS * MOVES_A_SECOND, PLAYERS)
        for beat, n in zip(beats, cycle(range(len(games)))):
            await asyncio.sleep(start + beat / MOVES_A_SECOND - time.monotonic())
            if time.monotonic() > start + SECONDS:
                break
            command, body = upcoming[n]
            game = await player.command(f"/games/{games[n].id}/{command}", body)
            events.append(game.version - games[n].version)
            games[n], upcoming[n] = game, scripts[n].send(game)
        player.writer.close()

    await asyncio.gather(*(table(number, *each) for number, each in enumerate(tables)))
    await asyncio.sleep(3)
    return events


def _start_watching(url, game_ids):
    """Return a pipe. It says when the streams are open, and gives their delays when asked."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    context.Process(target=_house, args=(url, game_ids, theirs), daemon=True).start()
    return ours


def _house(url, game_ids, pipe):
    gc.disable()  # A pause here would be taken for the server's.
    uvloop.run(_watch(url, game_ids, pipe))


async def _watch(url, game_ids, pipe):
    delays, opened, followers = [], asyncio.Semaphore(OPENING_AT_ONCE), []
    for game_id in game_ids * WATCHERS:
        await opened.acquire()
        following = follow(url, game_id, lambda _, seconds: delays.append(seconds), opened)
        followers.append(asyncio.create_task(following))
    for _ in range(OPENING_AT_ONCE):
        await opened.acquire()
    pipe.send(None)
    await asyncio.to_thread(pipe.recv)
    pipe.send(delays)
