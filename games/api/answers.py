"""Response bodies for a game and its events."""

from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from django.utils import timezone
from msgspec import UNSET, Struct, UnsetType, field

from accounts.api.answers import Player
from accounts.privacy import Place, Viewer
from games.engine.events import Source
from games.engine.terms import Action, BotLevel, By, ResignReason, SeatKind, Status, Visibility
from games.rules.card import Option
from games.rules.document import MAY_BE_ABSENT


class Scorecard(Struct, kw_only=True):
    """One seat's scores.

    `boxes` maps each filled category to its points. `bonus` is the sum of `upper_bonus` and
    `five_of_a_kind_bonus`.
    """

    boxes: dict[str, int]
    upper_subtotal: int
    upper_bonus: int
    five_of_a_kind_bonus: int
    bonus: int
    total: int
    had_five_of_a_kind: bool


class Seat(Struct, kw_only=True):
    """One place in a game, and its scorecard.

    An open seat with an `account` is held for that invited player. If they decline, `declined` is
    true: nobody can take the seat, and it is dropped when the game starts. `rank` is set when the
    game ends.

    `counted` says whether the card enters leaderboards and stats. An account's card counts from the
    player's own first roll, unless the game is voided, scripted or a contest's. `can_claim` says
    whether the seat's player may `claim` the win now.
    """

    seat: int
    kind: SeatKind
    initials: str
    account: Player | None
    level: BotLevel | None
    played_by: UUID | None
    declined: bool = False
    resigned: bool
    resign_reason: ResignReason | None = None
    counted: bool = False
    can_claim: bool = False
    rank: int | None
    scorecard: Scorecard


class Turn(Struct, kw_only=True):
    """The turn in progress.

    `kept` lists positions in `dice`, counted from 0. `actions` lists what the seat on turn may do.
    `waiting_for` is `solver` while a perfect bot waits for the solver's table to be built, and is
    otherwise null.
    """

    seat: int
    round: int
    rolls_left: int
    dice: tuple[int, ...] | None
    kept: tuple[int, ...]
    actions: list[Action]
    deadline: datetime | None
    waiting_for: str | None
    options: list[Option]


class Fairness(Struct):
    """The values needed to verify a game's dice.

    `commitment` is the SHA-256 of the secret. `secret` is published, in hex, when the game ends, or
    for a contest's game when the contest closes.
    """

    commitment: str
    secret: str | None


class Game(Place, kw_only=True):
    """The full state of a game.

    `version` is the `seq` of its last event, and `updated_at` is that event's time.

    `rated` is decided when the game starts, and a `friendly` game is never rated. A `voided` game
    is excluded from all leaderboards, ratings and stats. So is a `scripted` one, which is a test
    game whose dice were chosen in advance.

    A `while_present` game is cancelled, as `creator_left`, if its creator goes away while it waits.

    `end_reason` is `completed` or `claimed` for a finished game, and an `AbandonReason` for an
    abandoned one. `source` is null for a game that a player created directly, and its `kind` is
    `key` for one that a key created. `share_code` is shown only to the game's players, and to a key
    as it creates the game. `metadata` is present only when a key creates, gets or lists games.
    """

    id: UUID
    ruleset: str
    loaded_dice: bool
    visibility: Visibility
    status: Status
    version: int
    creator: Player
    source: Source | None = None
    rated: bool
    friendly: bool = False
    voided: bool = False
    scripted: bool = False
    turn_seconds: int | None
    while_present: bool = False
    created_at: datetime
    updated_at: datetime = field(default_factory=timezone.now)
    started_at: datetime | None
    ended_at: datetime | None
    end_reason: str | None = None
    rematch_of: UUID | None
    rematch_id: UUID | None
    turn: Turn | None
    seats: list[Seat]
    winners: tuple[int, ...]
    share_code: str | None
    fairness: Fairness
    metadata: Annotated[dict[str, Any] | UnsetType | None, MAY_BE_ABSENT] = UNSET

    def shows(self, player: Player, viewer: Viewer) -> bool:
        """Name those who sat down at the table to everyone who has a seat or an invitation.

        Someone who is only invited stays hidden, or inviting them would reveal their name. The
        players of a rematch have met already, and those whom the server seated did not choose.
        """
        seats = {seat.account.id: seat for seat in self.seats if seat.account}
        is_invited = player.id in seats and seats[player.id].kind is SeatKind.OPEN
        is_at_table = viewer.account_id in seats or viewer.account_id == self.creator.id
        return is_at_table and (not is_invited or bool(self.rematch_of or self.source))


class Event(Struct, kw_only=True):
    """One event of a game. In the schema, `games.api.schema_hooks` types `data` for each `type`."""

    seq: int
    type: str
    at: datetime
    seat: int | None
    by: By
    data: Any


class Frame(Struct):
    """An event, and the state of the game just after it."""

    event: Event
    game: Game


class Replay(Struct):
    """A page of a game's frames. `game` is the game's current state."""

    game: Game
    frames: list[Frame]
    next: str | None


class Record(Struct):
    """A game with all of its events. This is the file that `rollbook verify` reads."""

    game: Game
    events: list[Event]
