"""Read the change log from a cursor."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import msgspec

from config.changes.numbering import in_order
from config.changes.types import all_types
from config.models import Change


class ChangeId(NamedTuple):
    """A change's public id, which is also a cursor. The default is the start of the log."""

    position: int = 0
    nonce: str = "0" * 8

    def __str__(self) -> str:
        return f"{self.position:012}-{self.nonce}"

    @classmethod
    def parse(cls, text: str) -> "ChangeId":
        """Parse an id, or 0 for the start of the log. Raise `ValueError` for anything else."""
        if text == "0":
            return cls()
        if match := re.fullmatch(r"([0-9]{12})-([0-9a-f]{8})", text.lower()):
            return cls(int(match[1]), match[2])
        raise ValueError(text)

    @classmethod
    def of(cls, change: Change) -> "ChangeId":
        return cls(change.position or 0, change.nonce)


class CursorExpired(Exception):
    """Changes after this cursor have been deleted, or a restore has undone it."""


def newest_id() -> ChangeId:
    newest = in_order().values_list("position", "nonce").last()
    return ChangeId._make(newest) if newest else ChangeId()


def read(
    after: ChangeId | None, last: ChangeId, types: Collection[str], limit: int
) -> list[Change]:
    """Return the changes after one id and up to another. With no `types`, every type is read."""
    span = in_order().filter(position__gt=after.position if after else 0)
    span = span.filter(position__lte=last.position)
    # Read each type from its own part of the index, so that a rare type costs no scan of the rest.
    first, *others = [span.filter(type=name)[:limit] for name in types] or [span[:limit]]
    rows = list(first.union(*others, all=True).order_by("position")[:limit] if others else first)
    # Check the cursor last, in case old changes were deleted while the rows were being read.
    if after and not _is_known(after):
        raise CursorExpired
    return rows


def data_of(changes: Sequence[Change]) -> list[Any]:
    """Return each change's data, with its erasable fields filled in as they are now."""
    types, batches, found = all_types(), defaultdict(list), []
    for change in changes:
        if known := types.get(change.type):
            found.append(msgspec.convert(change.data, known.data))
            batches[known.name].append(found[-1])
        else:  # Its feature has been removed.
            found.append(change.data)
    for name, batch in batches.items():
        types[name].join(batch)
    return found


def _is_known(cursor: ChangeId) -> bool:
    if cursor == ChangeId():
        return in_order().values_list("position", flat=True).first() in (None, 1)
    return in_order().filter(position=cursor.position, nonce=cursor.nonce).exists()
