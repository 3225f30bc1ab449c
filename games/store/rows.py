"""Build table rows as JSON, so that any number of them go to Postgres in one parameter."""

from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

import msgspec

from games import models
from games.engine import clocks, heirs
from games.engine.events import Event
from games.engine.state import Game
from games.engine.terms import SeatKind
from games.store import codec
from games.store.idempotency import Key

Row = dict[str, Any]

GAME_COLUMNS = ", ".join(field.attname for field in models.Game._meta.fields[1:])
EVENT_COLUMNS = ", ".join(field.attname for field in models.Event._meta.fields[1:])


def as_json(rows: object) -> str:
    return msgspec.json.encode(rows).decode()


def game_row(game: Game) -> Row:
    """Build a snapshot. Its state keeps merged guests' ids, and its columns have their heirs'."""
    recorded, game = game, heirs.resolved(game)
    waiting_for = [seat.account_id for seat in game.seats if seat.is_vacant]
    on_turn = game.on_turn
    return {
        "id": game.id,
        "ruleset": game.ruleset_id,
        "loaded_dice": game.loaded_dice,
        "visibility": game.visibility,
        "status": game.status,
        "version": game.version,
        "created_at": game.created_at,
        "last_event_at": game.last_event_at,
        "ended_at": game.ended_at,
        "deadline": clocks.deadline(game),
        "rematch_of": game.rematch_of,
        "player_ids": [seat.account_id for seat in game.seats if seat.kind is SeatKind.ACCOUNT],
        "invited_ids": [account_id for account_id in waiting_for if account_id],
        "open_seats": waiting_for.count(None),
        "turn_account_id": on_turn and on_turn.played_by,
        "turn_bot_level": on_turn and on_turn.level,
        "state": recorded,
    }


def event_rows(game_id: UUID, events: Sequence[Event], key: Key | None = None) -> Iterator[Row]:
    for event in events:
        row = {
            "game_id": game_id,
            "seq": event.seq,
            "type": event.type,
            "at": event.at,
            "seat": event.seat,
            "by": event.by,
            "data": event.data,
            "data_version": codec.current_version(event.type),
        }
        if key and event is events[0]:
            row |= {"key_hash": key.hash, "request_hash": key.request, "last_seq": events[-1].seq}
        yield row
