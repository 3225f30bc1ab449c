"""The only code that writes a sheet's events. Call each function in a transaction.

The snapshot, the change log and the wake-up for live streams are written with the events.
"""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from django.utils import timezone
from more_itertools import chunked

from config.api.idempotency import Key
from config.sql import notify, prepared
from games.services.creation import new_share_code
from games.sheets import models, reading
from games.sheets.changes import SHEET_CHANGED, SHEET_DELETED, SheetChange
from games.sheets.engine.events import Fact, SheetEdited
from games.sheets.engine.evolve import begin, evolve
from games.sheets.engine.state import Sheet

# A command waits this long for a locked sheet. The server then retries it, holding no thread.
LOCK_TIMEOUT = "100ms"
SHEETS_PER_STATEMENT = 100

_APPEND = f"""
    WITH sheet AS (
        UPDATE sheets_sheet
        SET version = %(version)s, status = %(status)s, totals = %(totals)s::int[],
            snapshot = %(snapshot)s
        WHERE id = %(id)s AND version = %(version)s - 1
        AND (SELECT set_config('lock_timeout', '{LOCK_TIMEOUT}', true)) IS NOT NULL
        RETURNING id
    ),
    event AS (
        INSERT INTO sheets_event (sheet_id, seq, type, at, by, data, key_hash, request_hash)
        SELECT id, %(version)s, %(type)s, %(at)s, %(by)s::uuid, %(data)s::jsonb,
            %(key_hash)s::uuid, %(request_hash)s::uuid
        FROM sheet
    )
    SELECT pg_notify(%(channel)s, '') FROM sheet
"""


class Author(NamedTuple):
    """Who causes an event, and the idempotency key of their request."""

    account_id: UUID | None = None
    key: Key | None = None


class NewSheet(NamedTuple):
    """A sheet to store. Its row needs only the owner, the date and any note."""

    row: models.Sheet
    players: Sequence[models.Player]
    fact: Fact


def channel(sheet_id: UUID) -> str:
    return f"sheet {sheet_id}"


def columns_of(state: Sheet) -> dict[str, Any]:
    """Return the columns of a sheet's row that come from its events."""
    return {
        "ruleset": state.ruleset_id,
        "status": state.status.value,
        "version": state.version,
        "totals": state.totals,
        "snapshot": msgspec.msgpack.encode(state),
    }


def create(sheets: Sequence[NewSheet], author: Author) -> None:
    for batch in chunked(sheets, SHEETS_PER_STATEMENT):
        for row, players, fact in batch:
            row.share_code, row.edit_code = new_share_code(), new_share_code()
            _set_state(row, begin(fact))
            for number, player in enumerate(players, 1):
                player.sheet_id, player.number = row.id, number
        models.Sheet.objects.bulk_create(new.row for new in batch)
        models.Player.objects.bulk_create(player for new in batch for player in new.players)
        models.Event.objects.bulk_create(_event(new.row, new.fact, author) for new in batch)
        SHEET_CHANGED.record(*(SheetChange(new.row.id) for new in batch))


def append(sheet_id: UUID, fact: Fact, after: Sheet, author: Author) -> bool:
    """Store an event and the state `after` it. Return False if another event came first."""
    values = {
        "id": sheet_id,
        "channel": channel(sheet_id),
        "data": msgspec.json.encode(fact).decode(),
        **columns_of(after),
        **_envelope(fact, author),
    }
    if not prepared(_APPEND, values):
        return False
    SHEET_CHANGED.record(SheetChange(sheet_id))
    return True


def note_edit(sheet_ids: Collection[UUID], fields: tuple[str, ...], author: Author) -> None:
    """Lock these sheets, and record an edit of each. No limit on events can refuse this."""
    fact = SheetEdited(fields)
    for batch in chunked(sorted(sheet_ids), SHEETS_PER_STATEMENT):
        rows = list(locked(models.Sheet.objects.filter(id__in=batch)).only("snapshot"))
        for row in rows:
            _set_state(row, evolve(reading.decode_snapshot(row.snapshot), fact))
        models.Sheet.objects.bulk_update(rows, ["version", "snapshot"])
        models.Event.objects.bulk_create(_event(row, fact, author) for row in rows)
        SHEET_CHANGED.record(*(SheetChange(row.id) for row in rows))
        wake_streams(batch)


def delete(sheets: QuerySet[models.Sheet]) -> None:
    """Delete these sheets with their players and events."""
    for batch in chunked(locked(sheets).values_list("id", flat=True), SHEETS_PER_STATEMENT):
        models.Sheet.objects.filter(id__in=batch).only("id").delete()
        models.Event.objects.filter(sheet_id__in=batch).delete()
        SHEET_DELETED.record(*map(SheetChange, batch))
        wake_streams(batch)


def locked(sheets: QuerySet[models.Sheet]) -> QuerySet[models.Sheet]:
    return sheets.order_by("id").select_for_update(no_key=True, of=["self"])


def wake_streams(sheet_ids: Collection[UUID]) -> None:
    notify(map(channel, sheet_ids))


def _set_state(row: models.Sheet, state: Sheet) -> None:
    for column, value in columns_of(state).items():
        setattr(row, column, value)


def _event(row: models.Sheet, fact: Fact, author: Author) -> models.Event:
    data = msgspec.to_builtins(fact)
    return models.Event(sheet_id=row.id, seq=row.version, data=data, **_envelope(fact, author))


def _envelope(fact: Fact, author: Author) -> dict[str, Any]:
    key = author.key
    return {
        "type": fact.type,
        "at": timezone.now(),
        "by": author.account_id,
        "key_hash": key and key.hash,
        "request_hash": key and key.request,
    }
