"""Response bodies of the sheet routes."""

from datetime import datetime
from uuid import UUID

from msgspec import Struct

from accounts.api.answers import Player
from accounts.privacy import Place, Viewer
from games.api.answers import Scorecard
from games.sheets import names
from games.sheets.engine.entries import EarlierRoll
from games.sheets.engine.review import SheetPlayerReview
from games.sheets.engine.state import SheetStatus
from games.translating import translate


class SheetEntry(Struct):
    """What a box holds. `dice` is null if only points were entered, and `rolls` if unknown."""

    points: int
    dice: tuple[int, ...] | None
    rolls: tuple[EarlierRoll, ...] | None
    five_alike: bool


class SheetPlayer(Place, kw_only=True):
    """One column of a sheet.

    `scorecard` is null if the player was imported with a total alone. Its `boxes`, and `entries`,
    are in the order in which they were filled. `rank` is set while the sheet is finished.
    """

    number: int
    name: str
    account: Player | None
    scorecard: Scorecard | None
    entries: dict[str, SheetEntry]
    total: int
    rank: int | None

    def hide(self, player: Player) -> None:
        self.name = translate(names.numbered(self.number))


class Sheet(Place, kw_only=True):
    """A score sheet for a game with real dice.

    `version` is the `seq` of its last event. `next_player` is the first of the players with the
    most boxes to fill. `share_code` lets anyone watch. `edit_code` lets any account write, and is
    null for those who may only watch.
    """

    id: UUID
    ruleset: str
    status: SheetStatus
    version: int
    owner: Player
    created_at: datetime
    played_at: datetime
    note: str
    next_player: int | None
    winners: list[int]
    can_undo: bool
    share_code: str | None
    edit_code: str | None
    players: list[SheetPlayer]

    def shows(self, player: Player, viewer: Viewer) -> bool:
        """Name everyone to the accounts that may write on the sheet."""
        return self.edit_code is not None and viewer.account_id is not None


class SheetEventData(Struct, kw_only=True):
    """The details of an event. A field that does not apply is null.

    `points` is what the box held just after the event, and `previous_points` what it held before.
    `undoes` is the `seq` of the event that was taken back. `fields` says what an edit changed:
    `note`, `played_at`, `players` or `codes`.
    """

    player: int | None = None
    category: str | None = None
    points: int | None = None
    previous_points: int | None = None
    dice: tuple[int, ...] | None = None
    rolls: tuple[EarlierRoll, ...] | None = None
    five_alike: bool | None = None
    undoes: int | None = None
    fields: tuple[str, ...] | None = None


class SheetEvent(Struct):
    """Something that happened to a sheet. `by` is null if staff or the server did it.

    `type` is `sheet_created`, `sheet_imported`, `box_filled`, `box_corrected`, `box_cleared`,
    `change_undone`, `sheet_finished`, `sheet_reopened` or `sheet_edited`. More may be added.
    """

    seq: int
    type: str
    at: datetime
    by: Player | None
    data: SheetEventData


class SheetFrame(Place):
    """An event, and the sheet just after it. Names and the note are always the current ones."""

    event: SheetEvent
    sheet: Sheet

    def shows(self, player: Player, viewer: Viewer) -> bool:
        return self.sheet.shows(player, viewer)


class SheetRecord(Place):
    sheet: Sheet
    events: list[SheetEvent]

    def shows(self, player: Player, viewer: Viewer) -> bool:
        return True  # An account's export has only its own sheets.


class SheetReview(Struct):
    players: list[SheetPlayerReview]
