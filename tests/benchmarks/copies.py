"""A site of any size, in minutes: a few thousand simulated games, copied in SQL.

A copy has its own id, date and players. It has its original's secret and moves, so it verifies.
The site has no reviews, no change log, and nothing of the features'.
"""

import subprocess
import sys
from contextlib import contextmanager

import psycopg

from config.stack.cluster import Cluster
from games.solver.tables import VARIANTS
from tests.benchmarks.bench import shell

ORIGINALS = 5000
DAYS = 365
GAMES_PER_ACCOUNT = 10
TABLES = ("games_event", "games_game", "games_gamekeys", "games_outbox")

# An original's players have the ids 1 to 6. Its times have microseconds, so that their text in a
# snapshot has one format.
_PLAY = """
from datetime import UTC, datetime
from random import Random
from uuid import UUID
from accounts.models import Account
from config.models import Change
from games.services.creation import store_whole
from games.simulation.filling import _TABLE_SIZES, played
from games.simulation.playing import SimulatedPlayer, Sitting

rng, start, sittings = Random(1), datetime(2001, 1, 1, microsecond=1, tzinfo=UTC), []
for size in rng.choices(list(_TABLE_SIZES), list(_TABLE_SIZES.values()), k={games}):
    players = [SimulatedPlayer(UUID(int=n + 1), "AB", rng.random() ** 2) for n in range(size)]
    sittings.append(Sitting(players, start, rng.getrandbits(128)))
for batch in played(iter(sittings)):
    store_whole(batch)
Account.objects.create(username="original", password="!", is_simulated=True)
Change.objects.all().delete()
"""
_SESSION = """
    SET session_replication_role = replica;  -- No trigger fires.
    SET temp_buffers = '1GB'; SET work_mem = '256MB'; SET maintenance_work_mem = '1GB';
    SET max_parallel_maintenance_workers = 0; SELECT setseed(0)
"""
_SET_ORIGINALS_ASIDE = """
    CREATE TEMP TABLE original AS
    SELECT row_number() OVER (ORDER BY id) - 1 AS number, game.*, secret
    FROM games_game game JOIN games_gamekeys ON game_id = id;
    CREATE TEMP TABLE original_event AS SELECT * FROM games_event ORDER BY game_id, seq;
    CREATE INDEX ON original (number); CREATE INDEX ON original_event (game_id, seq);
    ANALYZE original, original_event
"""
# As in `simulate`, a quarter are there from the start, and the rest sign up as time goes on.
_ACCOUNTS = """
    INSERT INTO accounts_account
    SELECT copy.* FROM accounts_account kept, generate_series(0, {accounts} - 1) n,
    jsonb_populate_record(kept, jsonb_build_object(
        'id', md5('account' || n), 'username', 'player-' || n, 'username_key', 'player-' || n,
        'created_at', now() - interval '{days} days' * least(1, 1.3 - 1.2 * n / {accounts})
    )) copy;
    DELETE FROM accounts_account WHERE username = 'original'
"""
# Early accounts play more than late ones, so that a site has regulars.
_PLAN = """
    CREATE TEMP TABLE copy AS
    SELECT n, md5('game' || n)::uuid AS id, original.id AS original_id,
        sum(version) OVER (ORDER BY n) - version AS events_before,
        make_interval(secs => floor(extract(epoch FROM start - created_at))) AS later,
        ARRAY(
            SELECT md5('account' || (host + seat * stride) % signed_up)::uuid
            FROM generate_series(0, cardinality(player_ids) - 1) seat
        ) AS players
    FROM (
        SELECT *, CASE WHEN n::bigint * {veteran_games} % {games} < {veteran_games} THEN 0
            ELSE floor(signed_up * random() ^ 1.5)::int END AS host,
            1 + floor(random() * (signed_up / 6 - 1))::int AS stride
        FROM generate_series(1, {games}) n, LATERAL (
            SELECT floor({accounts} * least(1, 0.25 + n / 1.2 / {games}))::int AS signed_up,
                now() - interval '1 hour'
                - interval '{days} days -1 hour' * (1 - n::float8 / {games}) AS start
        ) moment
    ) drawn JOIN original ON number = n % {originals} ORDER BY n;
    ANALYZE copy
"""


def _renamed(document):
    """SQL for an original's JSON, with the copy's id and players."""
    text = f"replace({document}::text, original_id::text, copy.id::text)"
    for seat in range(1, 7):
        placeholder = f"00000000-0000-0000-0000-{seat:012}"
        text = f"replace({text}, '{placeholder}', coalesce(players[{seat}]::text, ''))"
    return f"{text}::jsonb"


_ISO = """'YYYY-MM-DD"T"HH24:MI:SS.US"Z"'"""
_TIMES = ", ".join(
    f"'{name}', to_char((state->>'{name}')::timestamptz + later, {_ISO})"
    for name in ("created_at", "started_at", "last_event_at", "ended_at")
)
_BOTH = "copy JOIN original ON original.id = original_id"
_COPY = f"""
    TRUNCATE {", ".join(TABLES)};
    INSERT INTO games_event (id, game_id, seq, type, at, seat, by, data_version, data)
    SELECT events_before + seq, copy.id, seq, type, at + later, seat, by, data_version,
        CASE WHEN type IN ('game_created', 'player_joined') THEN {_renamed("data")} ELSE data END
    FROM copy, LATERAL (SELECT * FROM original_event WHERE game_id = original_id OFFSET 0) event;
    INSERT INTO games_game (
        id, ruleset, loaded_dice, visibility, status, version, invited_ids, open_seats,
        player_ids, created_at, last_event_at, ended_at, state
    )
    SELECT copy.id, ruleset, loaded_dice, visibility, status, version, invited_ids, open_seats,
        players, created_at + later, last_event_at + later, ended_at + later,
        {_renamed("state")} || jsonb_build_object({_TIMES})
    FROM {_BOTH};
    INSERT INTO games_gamekeys (game_id, secret, share_code)
    SELECT copy.id, secret, left(md5('code' || n), 16) FROM {_BOTH};
    INSERT INTO games_outbox (id, position, game_id, ended_at)
    SELECT n, n, copy.id, ended_at + later FROM {_BOTH};
    SELECT setval(pg_get_serial_sequence('games_outbox', 'id'), max(n)),
        setval(pg_get_serial_sequence('games_event', 'id'), max(events_before + version))
    FROM {_BOTH}
"""
_INDEXES = """
    SELECT
        CASE WHEN conname IS NULL THEN format('DROP INDEX %%s', indexrelid::regclass)
        ELSE format('ALTER TABLE %%s DROP CONSTRAINT %%I', indrelid::regclass, conname) END,
        CASE WHEN conname IS NULL THEN pg_get_indexdef(indexrelid)
        ELSE format('ALTER TABLE %%s ADD CONSTRAINT %%I %%s',
            indrelid::regclass, conname, pg_get_constraintdef(pg_constraint.oid)) END
    FROM pg_index LEFT JOIN pg_constraint ON conindid = indexrelid
    WHERE indrelid = ANY(%s::regclass[]) AND indexrelid <> 'key_used_once'::regclass
"""


def fill(stack, games, veteran_games=0):
    """Fill the new folder of a stack that is not running. `player-0` gets `veteran_games` more."""
    originals = min(games, ORIGINALS)
    sizes = {"games": games, "accounts": games // GAMES_PER_ACCOUNT, "days": DAYS}
    stack.run("migrate").check_returncode()
    shell(stack, _PLAY.format(games=originals))
    with _without_wal(stack) as database:
        database.execute(_SESSION)
        database.execute(_SET_ORIGINALS_ASIDE)
        database.execute(_ACCOUNTS.format(**sizes))
        database.execute(_PLAN.format(**sizes, originals=originals, veteran_games=veteran_games))
        indexes = database.execute(_INDEXES, [list(TABLES)]).fetchall()
        for drop, _ in indexes:
            database.execute(drop)
        database.execute(_COPY)
        database.execute("VACUUM ANALYZE")
        for _, create in indexes:
            database.execute(create)
        _count(stack)
        database.execute("VACUUM ANALYZE")


def _count(stack):
    env = {**stack.env, "DJANGO_SETTINGS_MODULE": "config.settings"}
    command = [sys.executable, "-m", "tests.benchmarks.copied_cards"]
    counters = [
        subprocess.Popen([*command, ruleset.id, str(loaded_dice)], env=env)
        for ruleset, loaded_dice in VARIANTS
    ]
    assert {counter.wait() for counter in counters} == {0}


@contextmanager
def database_of(stack):
    """Run the Postgres of a stack that is not running, and connect to it."""
    with (
        Cluster(stack.data).running(),
        psycopg.connect(stack.data.database_url, autocommit=True) as database,
    ):
        yield database


@contextmanager
def _without_wal(stack):
    """At this level, Postgres logs nothing for a table that the same transaction has emptied."""
    with database_of(stack) as database:
        for setting in ("wal_level = minimal", "max_wal_senders = 0", "autovacuum = off"):
            database.execute(f"ALTER SYSTEM SET {setting}")
    with database_of(stack) as database:
        database.execute("ALTER SYSTEM RESET ALL")  # This takes effect at the next start.
        yield database
