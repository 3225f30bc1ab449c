"""Find what each column of a table holds, from its heading."""

from dataclasses import dataclass, field

from games.rules.categories import FIVE_OF_A_KIND
from games.rules.ruleset import Ruleset
from games.sheets.importing.grid import DATE, PLAYER, Row, key

GAME, TOTAL, BONUS = "game", "total", "five_of_a_kind_bonus"
RULESET, STATUS, NOTE, UPPER_BONUS = "ruleset", "status", "note", "upper_bonus"

# The columns that are no box, each with the other headings that it may have.
_FIELDS = {
    DATE: (),
    PLAYER: (),
    GAME: ("game no", "game nr", "game number", "game id"),
    TOTAL: ("grand total", "total score", "score", "points"),
    BONUS: (),
    UPPER_BONUS: ("bonus",),
    RULESET: (),
    STATUS: (),
    NOTE: ("notes", "comment", "comments"),
}
# Figures that follow from the boxes, so nothing is lost by skipping them.
_DERIVED = {
    key(heading)
    for heading in ("sum", "subtotal", "upper subtotal", "upper total", "lower total", "rank")
}


def heading_of(box: str) -> str:
    """Return a box's heading in a download. House rules may give a box the name of a field."""
    return f"box:{box}" if key(box) in map(key, _FIELDS) else box


@dataclass
class Columns:
    """The place of each field and box in a table's rows, for one ruleset."""

    fields: dict[str, int] = field(default_factory=dict)
    boxes: dict[str, int] = field(default_factory=dict)
    unknown: list[int] = field(default_factory=list)
    repeated: list[int] = field(default_factory=list)


def find(header: Row, ruleset: Ruleset) -> Columns:
    """Match each heading to a box's id, label or short label, or else to a field."""
    keys = {key(heading) for heading in header.cells.values()}
    columns, boxes, fields = Columns(), _boxes_by_key(ruleset, keys), _fields_by_key(ruleset, keys)
    for place, heading in header.cells.items():
        word = key(heading)
        if word in boxes:
            # Two ids can differ only in their underscores, so an exact id comes first.
            found, name = columns.boxes, heading if heading in ruleset.category_ids else boxes[word]
        elif word in fields:
            found, name = columns.fields, fields[word]
        else:
            if word not in _DERIVED:
                columns.unknown.append(place)
            continue
        if found.setdefault(name, place) != place:
            columns.repeated.append(place)
    return columns


def ruleset_column(header: Row) -> int | None:
    return next((n for n, heading in header.cells.items() if key(heading) == RULESET), None)


def _boxes_by_key(ruleset: Ruleset, keys: set[str]) -> dict[str, str]:
    """Map each name of a box to its id. An id wins over a label, and that over a short label."""
    names = [
        *((box.short, box.id) for box in ruleset.categories),
        *((box.label, box.id) for box in ruleset.categories),
        *((box.id, box.id) for box in ruleset.categories),
        *((heading_of(box.id), box.id) for box in ruleset.categories),
    ]
    # A file that marks its boxes as a download does uses the plain words for the fields.
    marked = [box for box in ruleset.category_ids if key(f"box:{box}") in keys]
    taken = {*map(key, (DATE, PLAYER, GAME, TOTAL, RULESET, *marked)), ""}
    if key(RULESET) in keys:
        taken |= set(map(key, (STATUS, NOTE, BONUS)))
    return {key(name): box for name, box in names if key(name) not in taken}


def _fields_by_key(ruleset: Ruleset, keys: set[str]) -> dict[str, str]:
    """Map a heading to each field: its own name if the file has that, or else another of them."""
    five_alike = [box for box in ruleset.categories if box.id == FIVE_OF_A_KIND]
    bonuses = [f"{name} bonus" for box in five_alike for name in (box.label, box.short)]
    fields = {}
    for name, others in {**_FIELDS, BONUS: bonuses}.items():
        if word := next((each for each in map(key, (name, *others)) if each in keys), None):
            fields[word] = name
    return fields
