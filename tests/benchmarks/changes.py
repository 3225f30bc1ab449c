"""How soon a game's end reaches a webhook, and what the change log costs a reader and a move."""

import asyncio
import statistics
import time

import msgspec
import uvloop

from tests.api_client import ok
from tests.benchmarks.bench import default_stack, percentile, report, settle, shell, timed
from tests.benchmarks.notices import games_between_accounts, guests, signed_in
from tests.keys.steps import stack_key
from tests.notices.receivers import Receiver
from tests.stack import eventually

SECONDS = 20
LOG_SIZES = (10_000, 100_000)
READS = 60

# Copies of the load's real `game.ended` rows. A page reads the log, the metadata and the external
# ids, but no game, so the games need not exist. One row in a thousand is a void.
GROW = """
    WITH real AS (
        SELECT array_agg(data) AS ends FROM (
            SELECT data FROM config_change WHERE type = 'game.ended' LIMIT 50
        ) some_ends
    ), new AS (
        SELECT n, gen_random_uuid() AS id, n %% 1000 = 0 AS is_void
        FROM generate_series((SELECT max(position) + 1 FROM config_change), %s) n
    )
    INSERT INTO config_change (type, subject_id, data, position, nonce)
    SELECT CASE WHEN is_void THEN 'game.voided' ELSE 'game.ended' END, id,
        CASE WHEN is_void THEN '{}' ELSE ends[1 + n %% cardinality(ends)] END
            || jsonb_build_object('game_id', id),
        n, '0000beef'
    FROM new, real
"""
STATEMENTS = """
from django.db import connection
from django.test.utils import CaptureQueriesContext
from tests.api_client import Api
from django.conf import settings
settings.ALLOWED_HOSTS.append("testserver")
player = Api().as_guest()
game = player.play_turn(player.create())
with CaptureQueriesContext(connection) as statements:
    over = player.play_out(game)
print(len(statements) / (2 * (len(over["seats"][0]["scorecard"]["boxes"]) - 1)))
"""


async def end_games(stack, seconds):
    """Resign one game after another, and return when each resignation was sent."""
    player, sent = await signed_in(stack, *guests(stack, 1)), {}
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        game = await player.command("/games", {"ruleset": "hizee"})
        await player.command(f"/games/{game.id}/roll")
        sent[game.id] = time.monotonic()
        await player.command(f"/games/{game.id}/resign")
        await asyncio.sleep(0.05)
    return sent


def to_a_webhook(stack, key, seconds):
    def arrivals():
        changes = ((msgspec.json.decode(each.body), each.at) for each in receiver.got[::-1])
        return {change["data"].get("game_id"): at for change, at in changes}

    with Receiver() as receiver, Receiver() as hanging:
        hanging.is_answering.clear()
        webhooks = [ok(key.post("/webhooks", {"url": it.url}), 201) for it in (hanging, receiver)]
        with games_between_accounts(stack):
            sent = uvloop.run(end_games(stack, seconds))
            time.sleep(3)
        eventually(lambda: sent.keys() <= arrivals().keys())
        statements = float(shell(stack, STATEMENTS).splitlines()[-1])
        for webhook in webhooks:
            key.send("DELETE", f"/webhooks/{webhook['id']}")
    arrived = arrivals()
    delays = [1000 * (arrived[game] - at) for game, at in sent.items()]
    p50, p95 = percentile(delays, 50), percentile(delays, 95)
    figure = f"p50 {p50:.0f} ms, p95 {p95:.0f} ms ({len(delays)} games)"
    report("a game's end to a webhook, as another hangs", figure, "p95 under 2 s", p95 < 2000)
    report("SQL statements in a move, with webhooks", f"{statements:g}", "1", statements == 1)


async def page_times(stack, key, size):
    """The median milliseconds for pages from the middle of the log."""
    reader = await signed_in(stack, key.token)
    after = f"/changes?after={size // 2 + 1:012}-0000beef"
    paths = {
        "200 changes": after,
        "200 of one type": f"{after}&type=game.ended",
        "4 of a rare type": f"{after}&type=game.voided&limit=4",
    }
    return {
        name: statistics.median([await timed(reader, "GET", path) for _ in range(READS)])
        for name, path in paths.items()
    }


def pages(stack, key):
    times = []
    for size in LOG_SIZES:
        eventually(lambda: not stack.sql("SELECT FROM games_outbox WHERE position IS NULL"))
        eventually(lambda: not stack.sql("SELECT FROM config_change WHERE position IS NULL"))
        stack.sql(GROW, [size])
        settle(stack)
        times.append(uvloop.run(page_times(stack, key, size)))
    small, large = times
    for name in small:
        figure = (
            f"{small[name]:.1f} ms at {LOG_SIZES[0]:,}, {large[name]:.1f} ms at {LOG_SIZES[1]:,}"
        )
        report(f"a page: {name}", figure, "within 1.25 times", large[name] < 1.25 * small[name])


def main():
    with default_stack(ROLLBOOK_WEBHOOK_ALLOW="127.0.0.1") as stack:
        key = stack_key(stack, "read", "webhooks")
        to_a_webhook(stack, key, SECONDS)
        pages(stack, key)
