"""Write an account's sheets as CSV, in the columns that the import reads."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, date
from uuid import UUID

from games.api.exports.formats import FORMATS, Row
from games.projections import rulesets
from games.sheets import reading
from games.sheets.importing.grid import DATE, PLAYER
from games.sheets.importing.headings import BONUS, GAME, NOTE, RULESET, STATUS, TOTAL, heading_of
from games.sheets.reading import Stored


def csv_file(account_id: UUID, ruleset_id: str | None = None) -> Iterator[bytes]:
    """Return the file's chunks, oldest game first. It has the boxes of every ruleset in it."""
    sheets = reading.mine(account_id)
    if ruleset_id:
        sheets, ids = sheets.filter(ruleset=ruleset_id), [ruleset_id]
    else:
        ids = sorted(sheets.values_list("ruleset", flat=True).distinct())
    found = [ruleset for ruleset in map(rulesets.find, ids) if ruleset]
    boxes = list(dict.fromkeys(box for ruleset in found for box in ruleset.category_ids))
    header = [DATE, PLAYER, GAME, *map(heading_of, boxes), BONUS, TOTAL, RULESET, STATUS, NOTE]
    on_day = Counter[date]()
    chunks = reading.in_chunks(sheets.order_by("played_at", "id"))
    rows = ([row for stored in chunk for row in _rows(stored, boxes, on_day)] for chunk in chunks)
    return FORMATS["csv"].file(header, rows)


def _rows(stored: Stored, boxes: list[str], on_day: Counter[date]) -> Iterator[Row]:
    state, day = stored.state, stored.played_at.astimezone(UTC).date()
    on_day[day] += 1
    for place, name in enumerate(stored.distinct_names):
        card = state.cards[place]
        yield (
            *(day, name, on_day[day]),
            *map(card.boxes.get, boxes),
            card.five_of_a_kind_bonus if state.has_card(place + 1) else None,
            state.totals[place],
            state.ruleset_id,
            state.status.value,
            stored.note if stored.note and place == 0 else None,
        )
