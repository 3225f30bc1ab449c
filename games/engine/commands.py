"""The commands that a player or the server can give to a game."""

from datetime import datetime
from uuid import UUID

from msgspec import Struct

from games.engine.events import SeatPlan, Source
from games.engine.policy import OWN_DICE, Policy
from games.engine.terms import ResignReason, Visibility
from games.rules.document import Rules


class Create(Struct, frozen=True, kw_only=True):
    """Create a game. A `policy` overrides `dice_scheme` and `closes_at`, which imply one.

    `rules` are needed for house rules, and are ignored if `ruleset` is the id of a built-in.
    """

    game_id: UUID
    creator_id: UUID
    ruleset: str
    rules: Rules | None = None
    seats: tuple[SeatPlan, ...]
    loaded_dice: bool = False
    visibility: Visibility = Visibility.PUBLIC
    turn_seconds: int | None = None
    rematch_of: UUID | None = None
    source: Source | None = None
    dice_scheme: int = OWN_DICE
    friendly: bool = False
    closes_at: datetime | None = None
    policy: Policy | None = None
    while_present: bool = False


class Join(Struct, frozen=True):
    initials: str | None = None


class Leave(Struct, frozen=True):
    pass


class Decline(Struct, frozen=True):
    pass


class Start(Struct, frozen=True):
    pass


class Keep(Struct, frozen=True):
    keep: tuple[int, ...]


class Roll(Struct, frozen=True):
    keep: tuple[int, ...] | None = None  # None leaves the kept set as it is
    loaded_face: int | None = None
    entropy: str = ""


class Score(Struct, frozen=True):
    category: str


class Resign(Struct, frozen=True):
    seat: int | None = None  # None is all of the caller's seats


class Claim(Struct, frozen=True):
    pass


class Interruption(Struct, frozen=True):
    """A span of time in which the server kept players from moving, such as an outage."""

    began_at: datetime
    ended_at: datetime


class Expire(Struct, frozen=True):
    """Apply whichever time limit has passed. Does nothing if none has."""

    interruptions: tuple[Interruption, ...] = ()


class Evict(Struct, frozen=True):
    """Take an account out of a game: free its seat in a lobby, or else resign its seats."""

    account_id: UUID
    reason: ResignReason = ResignReason.ACCOUNT_DELETED


class Withdraw(Struct, frozen=True):
    """Take an account out of a lobby, whether it has a seat there or only an invitation."""

    account_id: UUID


class Cancel(Struct, frozen=True):
    """End a game that `waits_for_all`, for the feature that created it, unless it has started."""


Move = Keep | Roll | Score
Command = (
    Move | Join | Leave | Decline | Start | Resign | Claim | Expire | Evict | Withdraw | Cancel
)
