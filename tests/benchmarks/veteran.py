"""What the pages of an account with 5,000 games, 1,000 friends and 10,000 notices cost."""

import statistics
from datetime import UTC, datetime, timedelta

import uvloop

from tests.benchmarks.bench import report, timed
from tests.benchmarks.notices import signed_in
from tests.benchmarks.sites import site, token_of

SITES_GAMES, GAMES, FRIENDS, NOTICES = 20_000, 5000, 1000, 10_000
ROUNDS = 30

_ME = "(SELECT id FROM accounts_account WHERE username = 'player-0')"
# Every friend is on the board, and every notice is unread and stays so.
_COMPANY = f"""
    DELETE FROM friends_friendship; DELETE FROM notices_notice;
    INSERT INTO friends_friendship (id, account_id, other_id, state, created_at)
    SELECT gen_random_uuid(), side.*, 'friend', now() FROM (
        SELECT account_id FROM games_standing WHERE account_id <> {_ME} AND best IS NOT NULL
        AND (ruleset, loaded_dice, period) = ('lucky_dice', false, 'all') LIMIT {FRIENDS}
    ) friend, LATERAL (VALUES ({_ME}, account_id), (account_id, {_ME})) side;
    INSERT INTO notices_notice (account_id, player_id, kind, at, read, game_id, game_version)
    SELECT {_ME}, player_ids[1], 'game_ended', now(), false, id, version
    FROM games_game WHERE player_ids[1] <> {_ME} ORDER BY created_at LIMIT {NOTICES}
"""
_SIZES = f"""
    SELECT (SELECT count(*) FROM games_scorecard WHERE account_id = {_ME}),
        (SELECT count(*) FROM friends_friendship WHERE account_id = {_ME}),
        (SELECT count(*) FROM notices_notice WHERE account_id = {_ME})
"""


def main():
    with site(SITES_GAMES, GAMES) as stack:
        stack.start()
        stack.sql(_COMPANY)
        stack.sql("ANALYZE friends_friendship, notices_notice")
        [sizes] = stack.sql(_SIZES)
        report("the account", "{:,} games, {:,} friends, {:,} notices".format(*sizes))
        uvloop.run(reads(stack))


def routes():
    long_ago = datetime.now(UTC).date() - timedelta(days=400)
    stats = [f"/stats/{name}?player=me" for name in ("scores", "dice", "categories", "activity")]
    return [
        *stats,
        *(f"{path}&from={long_ago}&private=true" for path in stats),
        f"/stats/dice?player=me&from={long_ago}",
        f"/stats/dice?player=me&from={long_ago}&group_by=month",
        f"/stats/activity?player=me&from={long_ago}&group_by=day",
        "/players/me/stats",
        "/games?player=me",
        "/me/notices",
        "/me/friends",
        "/leaderboards/lucky_dice?among=friends",
        "/leaderboards/lucky_dice?among=friends&around=me",
    ]


async def reads(stack):
    [(game,)] = stack.sql("SELECT id FROM games_game WHERE visibility = 'public' LIMIT 1")
    connection = await signed_in(stack, token_of(stack, "player-0"))
    times = {path: [] for path in [f"/games/{game}", *routes()]}
    for _ in range(ROUNDS):
        for path, taken in times.items():
            taken.append(await timed(connection, "GET", path))
    connection.writer.close()
    plain = statistics.median(times.pop(f"/games/{game}"))
    for path, taken in times.items():
        cost = statistics.median(taken) / plain
        report(f"{path:<70}", f"{cost * plain:.1f} ms: {cost:.1f} GETs", "at most 10", cost <= 10)
