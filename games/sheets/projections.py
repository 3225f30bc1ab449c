"""Have `rollbook rebuild` fold each sheet's events again."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any
from uuid import UUID

import msgspec
from django.db import transaction

from games.projections.catalog import Projection, register
from games.projections.recounting import Difference
from games.sheets import models, writing
from games.sheets.engine.events import FACTS
from games.sheets.engine.evolve import fold
from games.sheets.reading import SHEETS_PER_CHUNK


def refold(*, write: bool, progress: Callable[[int], object]) -> Iterator[Difference]:
    """Describe each sheet whose row differs from its events, and with `write` mend it."""
    sheets, after = models.Sheet.objects.order_by("id"), UUID(int=0)
    while rows := list(sheets.filter(id__gt=after)[:SHEETS_PER_CHUNK]):
        for sheet_id, columns in _wrong(rows).items():
            if columns is None:
                # It may only have been deleted since its row was read.
                if sheets.filter(id=sheet_id).exists():
                    yield f"the events of sheet {sheet_id} cannot be folded", False
            elif not write or _mend(sheet_id):
                yield f"the snapshot of sheet {sheet_id} differs from its events", write
        after = rows[-1].id
        progress(len(rows))


@transaction.atomic
def _mend(sheet_id: UUID) -> bool:
    """Compare again under a lock, since the difference may have been an entry made meanwhile."""
    row = models.Sheet.objects.filter(id=sheet_id)
    columns = _wrong(list(writing.locked(row))).get(sheet_id)
    return bool(columns and row.update(**columns))


def _wrong(rows: list[models.Sheet]) -> dict[UUID, dict[str, Any] | None]:
    """Map each wrong row to the columns that it should have, or to None if they are unknown."""
    histories = defaultdict[UUID, list[tuple[int, str, Any]]](list)
    events = models.Event.objects.filter(sheet_id__in=[row.id for row in rows]).order_by("seq")
    for sheet_id, seq, type, data in events.values_list("sheet_id", "seq", "type", "data"):
        histories[sheet_id].append((seq, type, data))
    wrong = {}
    for row in rows:
        columns = _folded(histories[row.id])
        if not columns or any(getattr(row, name) != value for name, value in columns.items()):
            wrong[row.id] = columns
    return wrong


def _folded(history: list[tuple[int, str, Any]]) -> dict[str, Any] | None:
    try:
        state = fold(msgspec.convert(data, FACTS[type]) for _, type, data in history)
        return writing.columns_of(state) if state.version == history[-1][0] else None
    except (LookupError, ValueError):
        return None


register(Projection("sheets", 1, "Scoring sheets", refold, models.Sheet.objects.count))
