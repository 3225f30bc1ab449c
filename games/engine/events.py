"""The events of a game.

Each records an outcome, so folding them never rolls or scores again. It uses the ruleset only to
know how many rolls a turn has and when a card is full.
"""

from datetime import datetime
from typing import Annotated, ClassVar
from uuid import UUID

from msgspec import Struct

from games.engine.policy import Policy
from games.engine.terms import AbandonReason, BotLevel, By, ResignReason, SeatKind, Visibility
from games.rules.card import Option
from games.rules.dice import Hand
from games.rules.document import MAY_BE_ABSENT, Rules


class Fact(Struct, frozen=True, kw_only=True):
    """An event's data. `type` is its name in the store and in the API."""

    type: ClassVar[str]


class SeatPlan(Struct, frozen=True, kw_only=True):
    """A seat as it is when the game is created."""

    kind: SeatKind
    initials: str
    account_id: UUID | None = None  # who sits here, or for whom an open seat is held
    host_id: UUID | None = None  # whose device a local seat shares
    level: BotLevel | None = None


class Source(Struct, frozen=True):
    """The feature that made the server create a game, such as a contest or a quick match."""

    kind: str
    id: UUID


class GameCreated(Fact, frozen=True, kw_only=True, omit_defaults=True):
    """The game's settings, and the commitment to its secret.

    `source` is present if a feature created the game, such as a contest or a quick match. No move
    is accepted from `closes_at` on. `policy` is present only if it differs from the default for the
    `dice_scheme`. By default, a game of scheme 2 (a contest's) is sealed and does not count.
    `rules` is present only in a game on house rules.
    """

    type = "game_created"
    game_id: UUID
    ruleset: str
    loaded_dice: bool
    visibility: Visibility
    turn_seconds: int | None
    creator_id: UUID
    seats: tuple[SeatPlan, ...]
    rematch_of: UUID | None
    commitment: str
    dice_scheme: int
    rules: Annotated[Rules | None, MAY_BE_ABSENT] = None
    source: Annotated[Source | None, MAY_BE_ABSENT] = None
    friendly: Annotated[bool, MAY_BE_ABSENT] = False
    closes_at: Annotated[datetime | None, MAY_BE_ABSENT] = None
    policy: Annotated[Policy | None, MAY_BE_ABSENT] = None
    while_present: Annotated[bool, MAY_BE_ABSENT] = False


class PlayerJoined(Fact, frozen=True, kw_only=True):
    """An account took an open seat."""

    type = "player_joined"
    account_id: UUID
    initials: str


class PlayerLeft(Fact, frozen=True, kw_only=True):
    """An account gave up its seat before the start."""

    type = "player_left"
    account_id: UUID


class InvitationDeclined(Fact, frozen=True, kw_only=True):
    """An invited player gave up their seat, and nobody else can take it.

    When `by` is `system`, the server withdrew the invitation.
    """

    type = "invitation_declined"
    account_id: UUID


class GameStarted(Fact, frozen=True, kw_only=True):
    """Play began.

    Seats that nobody took are dropped, and the rest are renumbered. `dropped_seats` has the old
    numbers, and `rated_seats` the new ones.
    """

    type = "game_started"
    dropped_seats: tuple[int, ...]
    rated_seats: tuple[int, ...]


class DiceRolled(Fact, frozen=True, kw_only=True):
    """All five dice after a roll. `kept` are the positions that were not thrown."""

    type = "dice_rolled"
    round: int
    roll: int
    dice: Hand
    kept: tuple[int, ...]
    loaded_face: int | None
    entropy: str


class DiceKept(Fact, frozen=True, kw_only=True):
    """The player chose which dice to keep, replacing any earlier choice."""

    type = "dice_kept"
    round: int
    kept: tuple[int, ...]


class CategoryScored(Fact, frozen=True, kw_only=True):
    """A box was filled, which ends the turn. Each bonus field is the amount that this added."""

    type = "category_scored"
    round: int
    category: str
    dice: Hand
    points: int
    upper_bonus: int
    five_of_a_kind_bonus: int

    @property
    def option(self) -> Option:
        return Option(self.category, self.points, self.upper_bonus, self.five_of_a_kind_bonus)


class TurnTimedOut(Fact, frozen=True, kw_only=True):
    """The clock ran out. The events that follow, by the system, play the turn out."""

    type = "turn_timed_out"
    round: int


class TurnExtended(Fact, frozen=True, kw_only=True):
    """The server was unavailable during the turn, so the turn's deadline was moved."""

    type = "turn_extended"
    round: int
    deadline: datetime


class PlayerResigned(Fact, frozen=True, kw_only=True):
    """The seat resigned, and is skipped from now on."""

    type = "player_resigned"
    reason: ResignReason


class WinClaimed(Fact, frozen=True, kw_only=True):
    """Every other seat had resigned, so this one ended the game as the winner."""

    type = "win_claimed"


class GameEnded(Fact, frozen=True, kw_only=True):
    """`ranks` has an entry for each seat, and is empty if the game never started.

    In a sealed game, such as a contest's, `secret` is empty, since others are still to play it.
    """

    ranks: tuple[int, ...]
    winners: tuple[int, ...]
    secret: str


class GameFinished(GameEnded, frozen=True, kw_only=True):
    """The game ended because every card was complete or resigned, or because a win was claimed.

    `secret` is published here, unless the game is sealed.
    """

    type = "game_finished"


class GameAbandoned(GameEnded, frozen=True, kw_only=True):
    """The game ended before it started, or after every seat but the bots' had resigned.

    `secret` is published here, unless the game is sealed.
    """

    type = "game_abandoned"
    reason: AbandonReason


FACTS: dict[str, type[Fact]] = {
    fact.type: fact
    for fact in (
        GameCreated,
        PlayerJoined,
        PlayerLeft,
        GameStarted,
        DiceRolled,
        DiceKept,
        CategoryScored,
        TurnTimedOut,
        PlayerResigned,
        GameFinished,
        GameAbandoned,
        TurnExtended,
        WinClaimed,
        InvitationDeclined,
    )
}


class Event(Struct, frozen=True):
    seq: int
    at: datetime
    seat: int | None
    by: By
    data: Fact

    @property
    def type(self) -> str:
        return self.data.type
