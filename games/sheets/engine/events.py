"""Define what can happen to a sheet.

Stored events are never rewritten, so a new field needs a default. They hold no names and no notes,
because those must be erasable.
"""

from typing import ClassVar

from msgspec import Struct

from games.rules.document import Rules
from games.sheets.engine.entries import Entry, ImportedCard


class Fact(Struct, frozen=True, omit_defaults=True):
    """The data of an event."""

    type: ClassVar[str]


class SheetCreated(Fact, frozen=True):
    """`rules` are recorded for house rules, so that the sheet can be scored without a look-up."""

    type = "sheet_created"
    ruleset: str
    players: int
    rules: Rules | None = None


class SheetImported(Fact, frozen=True):
    """The first event of a sheet that came from a file, with a card for each player."""

    type = "sheet_imported"
    ruleset: str
    cards: tuple[ImportedCard, ...]
    ended_early: bool = False
    rules: Rules | None = None


class BoxChange(Fact, frozen=True):
    """The box holds `entry` from now on. `previous_points` is what it held before."""

    player: int
    category: str
    entry: Entry | None = None
    previous_points: int | None = None


class BoxFilled(BoxChange, frozen=True):
    type = "box_filled"


class BoxCorrected(BoxChange, frozen=True):
    type = "box_corrected"


class BoxCleared(BoxChange, frozen=True):
    type = "box_cleared"


class ChangeUndone(BoxChange, frozen=True, kw_only=True):
    """`undoes` is the `seq` of the event that was taken back."""

    type = "change_undone"
    undoes: int


class SheetFinished(Fact, frozen=True):
    type = "sheet_finished"


class SheetReopened(Fact, frozen=True):
    type = "sheet_reopened"


class SheetEdited(Fact, frozen=True):
    """Some of the details that are kept beside the events have changed."""

    type = "sheet_edited"
    fields: tuple[str, ...]


FACTS: dict[str, type[Fact]] = {
    fact.type: fact
    for fact in (
        SheetCreated,
        SheetImported,
        BoxFilled,
        BoxCorrected,
        BoxCleared,
        ChangeUndone,
        SheetFinished,
        SheetReopened,
        SheetEdited,
    )
}
