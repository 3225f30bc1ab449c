"""Write events.

Each write is a single SQL statement, so it is atomic without a transaction, and no lock is held
while Python runs. It applies only if the game has not changed since it was read. Otherwise it
raises `Conflict`, and the caller reads the game and decides again. Each append sends a Postgres
notification on the channel named by the game's id, which wakes its streams. A busy web process
sends those in batches.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import IntegrityError, OperationalError
from django.utils import timezone
from psycopg.errors import LockNotAvailable

from accounts import tokens
from config.live.batches import batches
from config.sql import prepared
from games.engine import heirs, milestones
from games.engine.decision import Decision
from games.engine.events import DiceKept, DiceRolled
from games.engine.evolve import fold
from games.engine.milestones import Milestone
from games.engine.state import Game
from games.store import interruptions, snapshots
from games.store.idempotency import Key
from games.store.rows import EVENT_COLUMNS, GAME_COLUMNS, Row, as_json, event_rows, game_row
from games.store.snapshots import Stored

# The names of the queues that follow each milestone.
FOLLOWED: dict[Milestone, list[str]] = {milestone: [] for milestone in Milestone}

_RACED_CONSTRAINTS = ("key_used_once", "one_rematch")

_EVENTS = f"""
    events AS (
        INSERT INTO games_event ({EVENT_COLUMNS})
        SELECT {EVENT_COLUMNS} FROM json_populate_recordset(NULL::games_event, %(events)s)
        WHERE EXISTS (SELECT FROM game)
    )
"""
_QUEUES = """
    outbox AS (
        INSERT INTO games_outbox (game_id, ended_at)
        SELECT id, ended_at FROM game WHERE id = ANY(%(to_count)s::uuid[]) ORDER BY ended_at
    ),
    deliveries AS (
        INSERT INTO games_delivery (consumer, game_id, version, milestone)
        SELECT consumer, game_id, version, milestone
        FROM json_populate_recordset(NULL::games_delivery, %(deliveries)s)
        WHERE EXISTS (SELECT FROM game)
    )
"""
_IF_UNCHANGED = f"""
    WHERE id = %(id)s AND version = %(version)s AND xmin::text = %(stamp)s
    AND (SELECT set_config('lock_timeout', %(lock_ms)s, true)) IS NOT NULL
    AND NOT EXISTS (SELECT FROM games_event WHERE key_hash = %(key)s::uuid)
    AND (%(token_id)s::uuid IS NULL OR EXISTS ({tokens.IS_GOOD}))
    RETURNING id, ended_at, player_ids, invited_ids, xmin::text AS stamp
"""
_OUTCOME = f"""
    SELECT stamp, {snapshots.PEOPLE}, CASE WHEN %(notifies)s THEN pg_notify(id::text, '') END
    FROM game
"""
_APPEND = f"""
    WITH game AS (
        UPDATE games_game SET ({GAME_COLUMNS}) = (
            SELECT {GAME_COLUMNS} FROM json_populate_record(NULL::games_game, %(game)s)
        ) {_IF_UNCHANGED}
    ), {_EVENTS}, {_QUEUES} {_OUTCOME}
"""
# Fast path for keeps and rolls, which are 80% of moves. They change only three columns and queue
# nothing, and each column and table that a statement names costs Postgres time.
_APPEND_WITHIN_A_TURN = f"""
    WITH game AS (
        UPDATE games_game SET version = %(seq)s, last_event_at = %(at)s, state = %(state)s::jsonb
        {_IF_UNCHANGED}
    ), {_EVENTS} {_OUTCOME}
"""
_CREATE = f"""
    WITH game AS (
        INSERT INTO games_game SELECT * FROM json_populate_recordset(NULL::games_game, %(games)s)
        RETURNING id, ended_at, xmin::text AS stamp
    ),
    keys AS (
        INSERT INTO games_gamekeys (game_id, secret, share_code)
        SELECT * FROM unnest(%(ids)s::uuid[], %(secrets)s::bytea[], %(codes)s::text[])
    ), {_EVENTS}, {_QUEUES}
    SELECT min(stamp) FROM game
"""


class Conflict(Exception):
    """Another command got there first. Nothing was written."""


class Busy(OperationalError):
    """Another transaction has locked this game's row. Nothing was written."""


def append(
    stored: Stored, decision: Decision, key: Key | None = None, token_id: UUID | None = None
) -> Stored:
    """Store a decision's events and the new snapshot, and return the game as it is now.

    With `token_id`, also raise `Conflict` if that token is no longer valid.
    """
    if not decision.events:
        return stored
    game, after, events = stored.game, decision.game, decision.events
    if game.heirs:
        events = heirs.as_recorded(events, stored.recorded)
        after = heirs.noted(fold(events, stored.recorded), game.heirs)
    params = {
        "id": game.id,
        "version": game.version,
        "stamp": stored.row_stamp,
        "lock_ms": str(settings.GAME_LOCK_MS),
        "key": key and key.hash,
        "token_id": token_id,
        "events": as_json(list(event_rows(game.id, events, key))),
    }
    if all(isinstance(event.data, (DiceKept, DiceRolled)) for event in events):
        statement = _APPEND_WITHIN_A_TURN
        params |= {"seq": after.version, "at": after.last_event_at, "state": as_json(after)}
    else:
        statement = _APPEND
        params |= {
            "game": as_json(game_row(after)),
            "deliveries": as_json(_deliveries(stored.recorded, after)),
            "to_count": _to_count([after]),
        }
    began = decision.context.now
    try:
        with batches.writing(str(game.id)) as notifies:
            written = _write(statement, params | {"notifies": notifies})
    except OperationalError as error:
        if not isinstance(error.__cause__, LockNotAvailable):
            raise
        interruptions.note_stall(game.id, began)
        raise Busy(f"Game {game.id} is held") from None
    if game.turn_seconds and timezone.now() - began > interruptions.BLIP:
        interruptions.note_stall(game.id, began)  # the write was slow, so the turn has lost time
    if not written:
        raise Conflict
    [(stamp, people, _)] = written
    people = snapshots.decode_people(people or "{}")
    stored = replace(
        stored,
        game=heirs.resolved(after),
        unresolved=after if after.heirs else None,
        row_stamp=stamp,
        people=people,
    )
    snapshots.remember(stored)
    return stored


def create(new_games: Sequence[tuple[Decision, str]], key: Key | None = None) -> str:
    """Store new games, each with its share code and its events so far. Return their row stamp."""
    decisions = [decision for decision, _ in new_games]
    events = [row for new in decisions for row in event_rows(new.game.id, new.events, key)]
    params = {
        "games": as_json([game_row(new.game) for new in decisions]),
        "events": as_json(events),
        "deliveries": as_json([row for new in decisions for row in _deliveries(None, new.game)]),
        "to_count": _to_count(new.game for new in decisions),
        "ids": [new.game.id for new in decisions],
        "secrets": [new.context.secret for new in decisions],
        "codes": [code for _, code in new_games],
    }
    [(stamp,)] = _write(_CREATE, params)
    return stamp or ""


def _to_count(games: Iterable[Game]) -> list[UUID]:
    """Choose the games that go to the outbox now. A sealed one goes when it is disclosed."""
    return [game.id for game in games if game.is_over and not game.policy.sealed]


def _deliveries(before: Game | None, after: Game) -> list[Row]:
    """Build a queue row for each follower of each milestone that this write reaches."""
    return [
        {"consumer": name, "game_id": after.id, "version": after.version, "milestone": milestone}
        for milestone in milestones.reached(before, after)
        for name in FOLLOWED[milestone]
    ]


def _write(sql: str, params: dict[str, Any]) -> list[tuple[Any, ...]]:
    try:
        return prepared(sql, params)
    except IntegrityError as error:
        if any(name in str(error) for name in _RACED_CONSTRAINTS):
            raise Conflict from None
        raise
