"""Read the `rulesets` export, which describes the card of each ruleset in the other files."""

from collections.abc import Iterator
from typing import Any

import msgspec
from django.db.models import Exists, OuterRef, Q
from django.db.models.functions import Collate

from games.projections import listing, rulesets
from games.projections.queries.selection import Selection
from games.projections.rulesets import Entry
from games.rules import RULESETS
from games.store import replica

RULESETS_A_CHUNK = 25

TYPES = {
    "ruleset": "text",
    "name": "text",
    "description": "text",
    "listed": "boolean",
    "retired": "boolean",
    "boxes": "jsonb",
    "rules": "jsonb",
}


def chunks(selection: Selection, after: str) -> Iterator[list[tuple[Any, ...]]]:
    """Yield the rows of the rulesets whose ids sort after `after`, in that order."""
    named = (id for id in sorted(RULESETS) if selection.ruleset in (None, id))
    built_in = [Entry(RULESETS[id]) for id in named if id > after]
    while house := _house_rules(selection, after):
        after = house[-1].ruleset.id
        earlier = [entry for entry in built_in if entry.ruleset.id < after]
        built_in = built_in[len(earlier) :]
        yield sorted(map(_row, earlier + house))
    yield list(map(_row, built_in))


def _house_rules(selection: Selection, after: str) -> list[Entry]:
    if (library := rulesets.library) is None:
        return []
    # The "C" collation sorts as Python does, whatever the database's language is.
    rows = library.rows().alias(key=Collate("id", "C")).filter(_shown(selection), key__gt=after)
    # The replica searches the games. It cannot load the entries, which read an unlogged table.
    in_order = rows.order_by("key").values_list("id", flat=True)
    ids = replica.read(lambda: list(in_order[:RULESETS_A_CHUNK]))
    return library.entries(library.rows().filter(id__in=ids).order_by(Collate("id", "C")))


def _shown(selection: Selection) -> Q:
    """Match the house rules to export. An unlisted id stays secret until a visible game has it."""
    if selection.ruleset:
        return Q(id=selection.ruleset)
    if selection.private and selection.private_of is None:
        return Q()
    games = listing.visible_to(selection.private_of).exclude(ended_at=None)
    return Q(listed=True) | Q(Exists(games.filter(ruleset=OuterRef("id"))))


def _row(entry: Entry) -> tuple[Any, ...]:
    ruleset = entry.ruleset
    boxes = [
        {"id": box.id, "label": box.label, "short": box.short, "section": box.section}
        for box in ruleset.categories
    ]
    documents = (msgspec.json.encode(each).decode() for each in (boxes, ruleset.rules))
    return ruleset.id, ruleset.name, ruleset.description, entry.listed, entry.retired, *documents
