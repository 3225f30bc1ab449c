"""How soon a turn is told, and what thousands of accounts' streams cost."""

import asyncio
import resource
import secrets
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager, suppress

import msgspec
import uvloop

from tests.benchmarks.bench import default_stack, megabytes, percentile, report
from tests.benchmarks.load import Connection
from tests.notices.receivers import SECRET
from tests.stack import free_port

STREAMS = 5000
SECONDS = 20

GUESTS = """
    WITH given AS (SELECT gen_random_uuid() AS id, token FROM unnest(%s::text[]) token),
    accounts AS (
        INSERT INTO accounts_account (id, username, username_key, password, is_guest, is_simulated,
            is_staff, is_superuser, is_active, created_at)
        SELECT id, left(token, 30), left(token, 30), '!', true, false, false, false, true, now()
        FROM given
    )
    INSERT INTO accounts_token (id, account_id, digest, device, created_at, last_used_at)
    SELECT id, id, sha256(token::bytea), '', now(), now() FROM given
"""


def guests(stack, count):
    """Their tokens. They are stored directly, since signing up is not what is measured."""
    tokens = [secrets.token_hex(16) for _ in range(count)]
    stack.sql(GUESTS, [tokens])
    return tokens


async def signed_in(stack, token):
    connection = await Connection().open(stack.url)
    connection.headers += f"Authorization: Bearer {token}\r\n"
    return connection


@contextmanager
def games_between_accounts(stack):
    """Sixteen tables of two, played flat out from another process."""
    script = f"from tests.benchmarks.load import run; run({stack.url!r}, 900, seats=2)"
    with subprocess.Popen([sys.executable, "-c", script]) as players:
        try:
            [(before,)] = stack.sql("SELECT count(*) FROM games_event")
            while stack.sql("SELECT count(*) FROM games_event")[0][0] < before + 200:
                time.sleep(0.5)
            yield
        finally:
            players.kill()


async def open_stream(stack, token):
    connection = await signed_in(stack, token)
    connection.send("GET", "/me/stream")
    await connection.reader.readuntil(b"retry: ")
    return connection


async def turns(stack, port):
    arrivals = {"stream": defaultdict(list), "webhook": defaultdict(list)}
    posted = 0

    def note(way, notice):
        if notice["kind"] == "your_turn" and notice["game_id"] in moved:
            arrivals[way][notice["game_id"]].append(time.perf_counter())

    async def receive(reader, writer):
        nonlocal posted
        with suppress(asyncio.IncompleteReadError, asyncio.CancelledError, ConnectionError):
            while True:
                head = (await reader.readuntil(b"\r\n\r\n")).lower()
                length = int(head.partition(b"content-length:")[2].partition(b"\r")[0])
                note(
                    "webhook",
                    msgspec.json.decode(await reader.readexactly(length))["data"]["notice"],
                )
                posted += 1
                writer.write(b"HTTP/1.1 204 No Content\r\n\r\n")
        writer.close()

    async def follow(stream):
        while True:
            await stream.reader.readuntil(b"\ndata: ")
            note("stream", msgspec.json.decode(await stream.reader.readline()))

    moved = {}  # for each game, when its one turn was sent: so no arrival can be taken for another
    webhook = await asyncio.start_server(receive, "127.0.0.1", port)
    tokens = guests(stack, 2)
    mover, other = [await signed_in(stack, token) for token in tokens]
    following = asyncio.create_task(follow(await open_stream(stack, tokens[1])))
    with games_between_accounts(stack):
        await asyncio.sleep(2)
        until, posted = time.monotonic() + SECONDS, 0
        while time.monotonic() < until:
            body = {"ruleset": "hizee", "seats": [{"kind": "open"}, {"kind": "me"}]}
            game = await other.command("/games", body)
            for command in ("join", "roll"):
                game = await mover.command(f"/games/{game.id}/{command}")
            moved[game.id] = time.perf_counter()
            await mover.command(
                f"/games/{game.id}/score", {"category": game.turn.options[0].category}
            )
            await asyncio.sleep(0.03)
        rate = posted / SECONDS
        await asyncio.sleep(4)
    for way, times in arrivals.items():
        assert [len(times[game]) for game in moved] == [1] * len(moved), "Lost or doubled."
        delays = [1000 * (times[game][0] - at) for game, at in moved.items()]
        p50, p95 = percentile(delays, 50), percentile(delays, 95)
        figure = f"p50 {p50:.0f} ms, p95 {p95:.0f} ms ({len(delays)} turns)"
        report(f"a move to your_turn, at the {way}", figure, "p95 under 1 s", p95 < 1000)
    report("posts to the webhook meanwhile", f"{rate:.0f} a second")
    following.cancel()
    webhook.close()


async def many_streams(stack):
    streams = [await open_stream(stack, token) for token in guests(stack, STREAMS)]
    [(last,)] = stack.sql("SELECT id FROM accounts_account ORDER BY created_at DESC LIMIT 1")
    asking = await signed_in(stack, *guests(stack, 1))
    await asking.request("PUT", f"/me/friends/{last}")
    waits = [asyncio.create_task(each.reader.readuntil(b"friend_request")) for each in streams]
    told, _ = await asyncio.wait(waits, timeout=20, return_when=asyncio.FIRST_COMPLETED)
    assert [each.exception() for each in told] == [None], "The streams are not all alive."
    for each in waits:
        each.cancel()
    size = megabytes(stack.service("web"))
    report(
        f"{STREAMS} account streams in one process", f"{size:.0f} MB", "under 300 MB", size < 300
    )


def main():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 2 * STREAMS), most))
    port = free_port()
    webhook = {
        "ROLLBOOK_WEBHOOK_URL": f"http://127.0.0.1:{port}",
        "ROLLBOOK_WEBHOOK_SECRET": SECRET,
    }
    with default_stack(**webhook) as stack:
        uvloop.run(turns(stack, port))
    with default_stack(ROLLBOOK_WEB_PROCESSES="1", ROLLBOOK_MAX_STREAMS=str(STREAMS)) as stack:
        uvloop.run(many_streams(stack))
