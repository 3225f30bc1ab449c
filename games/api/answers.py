"""A game and its events, as the API gives them."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.utils import timezone
from msgspec import Struct, field

from accounts.api.answers import Player
from games.engine.events import Source
from games.engine.terms import Action, BotLevel, By, ResignReason, SeatKind, Status, Visibility
from games.rules.card import Option


class Scorecard(Struct, kw_only=True):
    """`boxes` holds the filled categories. `bonus` is the sum of the two bonuses."""

    boxes: dict[str, int]
    upper_subtotal: int
    upper_bonus: int
    five_of_a_kind_bonus: int
    bonus: int
    total: int
    had_five_of_a_kind: bool


class Seat(Struct, kw_only=True):
    """An open seat with an `account` is held for it, until it is `declined`: then nobody can take
    it, and it is dropped at the start. `rank` is set at the end.

    `counted` says whether the card enters boards and stats: an account's does from its own first
    roll, unless the game is voided or a contest's. `can_claim` says whether its player may `claim`
    the win now.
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
    """`kept` are positions in `dice`, from 0. `actions` is what the seat on turn may do.

    `waiting_for` is `solver` while a perfect bot waits for its table, and otherwise null.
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
    """`commitment` is the SHA-256 of the secret, which is published, in hex, at the end: the
    game's, or its contest's."""

    commitment: str
    secret: str | None


class Game(Struct, kw_only=True):
    """`version` is the `seq` of its last event, and `updated_at` that event's time.

    `rated` is decided at the start, and a `friendly` game never is. A `voided` game counts nowhere.
    `end_reason` is `completed` or `claimed` for a finished game, and an `AbandonReason` for an
    abandoned one. A player's own game has no `source`. Only its players are shown `share_code`.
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
    turn_seconds: int | None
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


class Event(Struct, kw_only=True):
    """`games.api.schema_hooks` gives `data` its type for each `type`."""

    seq: int
    type: str
    at: datetime
    seat: int | None
    by: By
    data: Any


class Frame(Struct):
    """An event, and the game as it left it."""

    event: Event
    game: Game


class Replay(Struct):
    """`game` is the game as it stands now."""

    game: Game
    frames: list[Frame]
    next: str | None


class Record(Struct):
    """A whole game: the file that `rollbook verify` reads."""

    game: Game
    events: list[Event]
