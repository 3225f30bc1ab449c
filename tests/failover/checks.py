"""What has to hold after the failovers. Each check yields what it finds wrong."""

from collections import defaultdict
from datetime import datetime

from tests.failover.tables import TURN_SECONDS
from tests.soak import checks as soak
from tests.stack import eventually

LIMIT_SECONDS = 30
EVENTS = "SELECT game_id::text, seq, type, at FROM games_event ORDER BY game_id, seq"
TIMEOUTS = "SELECT game_id, at FROM games_event WHERE type = 'turn_timed_out'"
UNCOUNTED = "SELECT FROM games_outbox WHERE position IS NULL"


def findings(site):
    checks = (soak.moves, turns, streams, background, soak.rebuild, soak.log)
    return [*site.mishaps(), *(found for check in checks for found in check(site))]


def turns(site):
    """However slow the machine is, a player is owed a whole turn from the failover's end."""
    for game_id, at in site.stack.sql(TIMEOUTS):
        for failover in site.failovers:
            if 1 < at.timestamp() - failover.struck_at < failover.no_primary + TURN_SECONDS:
                yield f"a turn was lost to `{failover.fault}`: {game_id} at {at}"


def streams(site):
    stored = defaultdict(list)
    for game_id, *event in site.stack.sql(EVENTS):
        stored[game_id].append(event)
    for table in site.all_tables:
        for game_id in set(table.game_ids) - table.doubtful:
            seen = [[*event, datetime.fromisoformat(at)] for *event, at in table.streamed[game_id]]
            if seen != stored[game_id]:
                yield f"a stream differs from the events: {game_id}"


def background(site):
    expected = {
        "games were left uncounted": lambda: not site.stack.sql(UNCOUNTED),
        # A failover empties this unlogged table, without which workers only poll for messages.
        "the queue wakes no worker": lambda: site.stack.sql("TABLE pgmq.notify_insert_throttle"),
        "no standby serves the stats": site.stats_come_from_a_standby,
    }
    for wrong, check in expected.items():
        try:
            eventually(check, pause=0.5)
        except AssertionError:
            yield wrong


def timing(site):
    """These hold only on a machine that is not starved, so the tests leave them out."""
    for number, failover in enumerate(site.failovers, 1):
        if failover.seconds > LIMIT_SECONDS:
            yield f"failover {number} took over {LIMIT_SECONDS} s"
    for game_id, at in site.stack.sql(TIMEOUTS):
        yield f"a turn timed out: {game_id} at {at}"
