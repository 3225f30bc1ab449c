"""Define what can be asked of a sheet, and the ways in which it refuses."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from games.engine.refusals import InvalidCommand
from games.rules.dice import Hand
from games.rules.messages import Text, english, msg
from games.sheets.engine.entries import EarlierRoll


class Enter(Struct, frozen=True):
    """Write `dice` or `points` in a box. `expected_points` is what the sender saw there."""

    player: int
    category: str
    dice: Hand | None = None
    rolls: tuple[EarlierRoll, ...] | None = None
    points: int | None = None
    five_alike: bool = False
    replace: bool = False
    expected_points: int | None = None


class Clear(Struct, frozen=True):
    player: int
    category: str
    expected_points: int | None = None


class Undo(Struct, frozen=True):
    """Take back the last entry, correction or clearing that still stands."""


class Finish(Struct, frozen=True):
    pass


class Reopen(Struct, frozen=True):
    pass


class Edit(Struct, frozen=True):
    """Record that these details, which are kept beside the events, are changing."""

    fields: tuple[str, ...]


Command = Enter | Clear | Undo | Finish | Reopen | Edit


class Reason(StrEnum):
    CATEGORY_FILLED = "category_filled"
    BOX_CHANGED = "box_changed"
    BOX_EMPTY = "box_empty"
    NOTHING_TO_UNDO = "nothing_to_undo"
    SHEET_FINISHED = "sheet_finished"
    TOTAL_ONLY = "total_only"
    TOO_MANY_EVENTS = "too_many_events"


class Refusal(Exception):
    """The command is well formed, but the sheet's state does not allow it."""

    def __init__(self, reason: Reason, detail: Text) -> None:
        self.message, self.detail = detail, english(detail)
        super().__init__(self.detail)
        self.reason = reason


class ImpossiblePoints(InvalidCommand):
    def __init__(self, points: int, nearest: Sequence[int]) -> None:
        if len(nearest) == 1:
            detail = msg(
                "This box cannot hold {points}. The nearest score is {nearest}.",
                points=points,
                nearest=nearest[0],
            )
        else:
            below, above = nearest
            detail = msg(
                "This box cannot hold {points}. The nearest scores are {below} and {above}.",
                points=points,
                below=below,
                above=above,
            )
        super().__init__("points", detail)
        self.nearest = list(nearest)
