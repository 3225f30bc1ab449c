"""What has to hold after a soak. Each check yields what it finds wrong."""

import json
from collections import defaultdict
from types import SimpleNamespace

from tests.soak import club, studio

# Witnesses, which see a second match or close even where it overwrites the first.
WITNESSES = """
    CREATE TABLE soak_witness (what text, subject text, game_id uuid, account_id uuid);
    CREATE FUNCTION soak_match() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO soak_witness VALUES ('match', NEW.id, NEW.game_id, NEW.account_id);
        RETURN NULL;
    END $$;
    CREATE FUNCTION soak_close() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO soak_witness VALUES ('close', NEW.id);
        RETURN NULL;
    END $$;
    CREATE TRIGGER soak AFTER UPDATE ON matchmaking_ticket FOR EACH ROW
        WHEN (NEW.game_id IS DISTINCT FROM OLD.game_id) EXECUTE FUNCTION soak_match();
    CREATE TRIGGER soak AFTER UPDATE ON contests_contest FOR EACH ROW
        WHEN (NEW.closed_at IS DISTINCT FROM OLD.closed_at) EXECUTE FUNCTION soak_close();
"""
MOVES = """
    SELECT game_id::text, seat, coalesce(data -> 'category', data -> 'dice') FROM games_event
    WHERE by = 'player' AND type IN ('dice_rolled', 'category_scored') ORDER BY game_id, seq
"""
# By what it shows, a query that should find nothing.
NOTHING = {
    "a notice was written twice": """
        SELECT account_id, kind, game_id, contest_id FROM notices_notice
        WHERE coalesce(game_id, contest_id) IS NOT NULL
        GROUP BY account_id, kind, game_id, game_version, contest_id HAVING count(*) > 1
    """,
    "nobody was told of a turn": """
        SELECT score.game_id, score.seq FROM games_event score
        JOIN games_event roll ON (roll.game_id, roll.seq) = (score.game_id, score.seq + 1)
        JOIN games_game game ON game.id = score.game_id
        WHERE score.type = 'category_scored' AND roll.type = 'dice_rolled'
        AND roll.seat <> score.seat AND state -> 'seats' -> 1 ->> 'kind' = 'account'
        EXCEPT SELECT game_id, game_version FROM notices_notice WHERE kind = 'your_turn'
    """,
    "an entrant was not told of the close": """
        SELECT contest_id, account_id FROM contests_entry
        JOIN contests_contest contest ON contest.id = contest_id
        WHERE closed_at IS NOT NULL AND account_id IS DISTINCT FROM host_id AND removed_at IS NULL
        EXCEPT SELECT contest_id, account_id FROM notices_notice WHERE kind = 'contest_ended'
    """,
    "a ticket was matched twice": """
        SELECT subject FROM soak_witness WHERE what = 'match' GROUP BY 1 HAVING count(*) > 1
    """,
    "a match is not of two players' tickets": """
        SELECT id FROM games_game WHERE state -> 'source' ->> 'kind' = 'match'
        AND 2 <> (SELECT count(DISTINCT account_id) FROM soak_witness WHERE game_id = id)
    """,
    "a contest did not close once": """
        SELECT id FROM contests_contest WHERE day IS NULL
        AND 1 <> (SELECT count(*) FROM soak_witness WHERE subject = id::text)
    """,
    "a contest's game outlived its close": """
        SELECT game.id FROM games_game game
        JOIN contests_contest contest ON contest.id::text = state -> 'source' ->> 'id'
        WHERE coalesce(ended_at, 'infinity') > closed_at
    """,
    "a contest's game belongs to no entry": """
        SELECT id FROM games_game WHERE state -> 'source' ->> 'kind' = 'contest'
        EXCEPT SELECT unnest(game_ids) FROM contests_entry
    """,
}


def findings(site):
    features = club.sheets, club.records, studio.changes, studio.games
    every = moves, notices, tables, *features, rebuild, log
    return [found for check in every for found in check(site)]


def moves(site):
    stored = defaultdict(list)
    for game_id, seat, move in site.stack.sql(MOVES):
        stored[game_id, seat].append(move)
    confirmed = {key: made for member in site.everyone for key, made in member.moves.items()}
    for key in stored.keys() | confirmed.keys():
        if stored[key] != confirmed.get(key, []):
            yield f"a move was lost or doubled: {key}, {confirmed.get(key)} against {stored[key]}"
    made = site.stack.sql("SELECT id::text FROM games_game WHERE state ->> 'source' IS NULL")
    created = {game_id for member in site.everyone for game_id in member.created}
    for game_id in created ^ {game_id for (game_id,) in made}:
        yield f"a game was lost or doubled: {game_id}"


# A late push of one of these is dropped, because the game has moved on since.
EXPIRED_NOTICES = """
    SELECT notice.id FROM notices_notice notice JOIN games_game game ON game.id = notice.game_id
    WHERE account_id = %s AND kind IN ('your_turn', 'invited', 'game_started')
    AND game.version > notice.game_version
"""
# The push of a friend request is dropped once the request is answered or withdrawn.
SETTLED_REQUESTS = """
    SELECT id FROM notices_notice WHERE account_id = %s AND kind = 'friend_request' AND read
"""
# A block hides a notice and stops its delivery. A request that is repeated beyond the limit shows
# the sender's latest notice again, whether or not that one was ever delivered.
SHOWN_NOTICES = """
    SELECT id FROM notices_notice WHERE account_id = %s AND NOT hidden AND id NOT IN (
        SELECT max(id) FROM notices_notice WHERE kind = 'friend_request'
        GROUP BY account_id, player_id HAVING count(*) >= 3
    )
"""


def notices(site):
    posted = site.webhook.notice_ids()
    taken = SimpleNamespace(got=[each for each in site.push_service.got if each.status < 300])
    for member in site.members:
        rows = site.stack.sql(SHOWN_NOTICES, [member.id])
        pushed = {int(each["id"]) for each in site.browsers[member].notices(taken)}
        pushed |= {notice_id for (notice_id,) in site.stack.sql(EXPIRED_NOTICES, [member.id])}
        pushed |= {notice_id for (notice_id,) in site.stack.sql(SETTLED_REQUESTS, [member.id])}
        channels = {"the webhook": posted, "push": pushed, "the stream": set(member.streamed)}
        for channel, arrived in channels.items():
            if missing := {notice_id for (notice_id,) in rows} - arrived:
                yield f"a notice was not delivered: {sorted(missing)} by {channel}"
        if member.streamed != sorted(set(member.streamed)):
            yield f"a stream repeated a notice: {member.name}"


def tables(site):
    for wrong, query in NOTHING.items():
        yield from (f"{wrong}: {row}" for row in site.stack.sql(query))


def rebuild(site):
    check = site.stack.run("rebuild", "--check")
    if check.returncode:
        yield f"`rebuild --check` disagrees: {check.stdout}{check.stderr}"


def log(site):
    for line in site.stack.log.read_text().splitlines():
        if '"A request crashed"' in line:
            yield f"a request crashed: {json.loads(line)['exception']}"
