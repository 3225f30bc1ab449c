"""A game's state after some event.

These structs are stored as snapshots, so a new field needs a default.
"""

from datetime import datetime, timedelta
from uuid import UUID

from msgspec import Struct

from games.engine.events import Source
from games.engine.policy import SHARED_DICE, Policy, implied_policy
from games.engine.terms import (
    AbandonReason,
    Action,
    BotLevel,
    FinishReason,
    ResignReason,
    SeatKind,
    Status,
    Visibility,
)
from games.rules import ruleset_for
from games.rules.card import Card, Option
from games.rules.dice import DICE, ROLLS_PER_TURN, Hand
from games.rules.document import Rules
from games.rules.ruleset import Ruleset

MAX_SEATS = 6
MAX_KEEPS_PER_TURN = 100


class Seat(Struct, frozen=True, kw_only=True, omit_defaults=True):
    number: int
    kind: SeatKind
    initials: str
    account_id: UUID | None = None  # who sits here, or for whom an open seat is held
    host_id: UUID | None = None  # whose device a local seat shares
    level: BotLevel | None = None
    rated: bool = False  # a full account at the start of a rated game
    card: Card = Card()
    has_rolled: bool = False  # by the player's own command; rolls after a timeout do not count
    timeouts: int = 0  # in a row
    resigned_seq: int | None = None
    rank: int | None = None
    resign_reason: ResignReason | None = None
    claimed: bool = False
    invited: bool = False  # held for an account at creation, other than by a rematch
    declined: bool = False

    @property
    def is_vacant(self) -> bool:
        """Whether the game is still waiting for someone to take this seat."""
        return self.kind is SeatKind.OPEN and not self.declined

    @property
    def resigned(self) -> bool:
        return self.resigned_seq is not None

    @property
    def counts(self) -> bool:
        """Whether its card can enter boards and stats: an account has rolled in it."""
        return self.has_rolled and self.kind is SeatKind.ACCOUNT

    @property
    def played_by(self) -> UUID | None:
        """The account whose token moves for this seat."""
        return self.account_id if self.kind is SeatKind.ACCOUNT else self.host_id


class Turn(Struct, frozen=True, kw_only=True, omit_defaults=True):
    seat: int
    round: int
    deadline: datetime | None = None
    rolls: int = 0
    dice: Hand | None = None
    kept: tuple[int, ...] = ()
    keeps: int = 0
    rolls_per_turn: int = ROLLS_PER_TURN

    @property
    def rolls_left(self) -> int:
        return self.rolls_per_turn - self.rolls

    @property
    def actions(self) -> list[Action]:
        if self.dice is None:
            return [Action.ROLL]
        may_keep = self.rolls_left > 0 and self.keeps < MAX_KEEPS_PER_TURN
        may_roll = self.rolls_left > 0 and len(self.kept) < DICE
        return [Action.KEEP] * may_keep + [Action.ROLL] * may_roll + [Action.SCORE]


class Game(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: UUID
    ruleset_id: str
    rules: Rules | None = None  # only house rules are recorded
    loaded_dice: bool
    visibility: Visibility
    turn_seconds: int | None
    creator_id: UUID
    rematch_of: UUID | None
    commitment: str
    dice_scheme: int
    status: Status
    version: int
    created_at: datetime
    last_event_at: datetime
    seats: tuple[Seat, ...]
    turn: Turn | None = None
    started_at: datetime | None = None
    ended_at: datetime | None = None
    winners: tuple[int, ...] = ()
    secret: str | None = None  # only once it is published
    source: Source | None = None
    friendly: bool = False
    while_present: bool = False  # The lobby is cancelled if its creator goes away.
    abandon_reason: AbandonReason | None = None
    closes_at: datetime | None = None
    recorded_policy: Policy | None = None  # read `policy` instead
    script_used: int = 0  # how many faces of the policy's script have been thrown
    # The account that each merged guest became. No event sets this: see `games.engine.heirs`.
    heirs: dict[UUID, UUID] = {}

    @property
    def policy(self) -> Policy:
        return self.recorded_policy or implied_policy(self.dice_scheme, self.closes_at)

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_for(self.ruleset_id, self.rules)

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def shares_dice(self) -> bool:
        """Whether other games have the same dice. To decide anything, read `policy`."""
        return self.dice_scheme == SHARED_DICE

    @property
    def rated(self) -> bool:
        return any(seat.rated for seat in self.seats)

    @property
    def end_reason(self) -> FinishReason | AbandonReason | None:
        if self.status is not Status.FINISHED:
            return self.abandon_reason
        is_claimed = any(seat.claimed for seat in self.seats)
        return FinishReason.CLAIMED if is_claimed else FinishReason.COMPLETED

    @property
    def claimant(self) -> Seat | None:
        """The seat that may claim the win now, if any.

        That is an account's seat on turn when all others have resigned, one of them an account's.
        """
        own = self.on_turn
        if own is None or own.kind is not SeatKind.ACCOUNT:
            return None
        has_opponent = False
        for seat in self.seats:
            if seat is not own:
                if not seat.resigned:
                    return None
                has_opponent |= seat.kind is SeatKind.ACCOUNT
        return own if has_opponent else None

    @property
    def on_turn(self) -> Seat | None:
        return self.seat(self.turn.seat) if self.turn else None

    @property
    def options(self) -> list[Option]:
        """What each allowed box would score with the current dice."""
        if self.turn is None or self.turn.dice is None:
            return []
        return self.ruleset.options(self.seat(self.turn.seat).card, self.turn.dice)

    @property
    def account_ids(self) -> set[UUID]:
        """Every account that the game names."""
        return {self.creator_id} | {seat.account_id for seat in self.seats if seat.account_id}

    @property
    def expected_ids(self) -> set[UUID]:
        """The accounts that have a seat, or for which one is still held."""
        return {seat.account_id for seat in self.seats if seat.account_id and not seat.declined}

    @property
    def is_deserted(self) -> bool:
        """Whether so many have declined that the creator has nobody left to play."""
        gone = {seat.account_id for seat in self.seats if seat.declined}
        rest = [seat for seat in self.seats if (seat.account_id or seat.host_id) not in gone]
        return bool(gone) and len(rest) == 1

    def seat(self, number: int) -> Seat:
        return self.seats[number - 1]

    def has_player(self, account_id: UUID | None) -> bool:
        return any(
            seat.kind is SeatKind.ACCOUNT and seat.account_id == account_id for seat in self.seats
        )

    def is_complete(self, seat: Seat) -> bool:
        return len(seat.card.boxes) == self.ruleset.rounds

    def is_playing(self, seat: Seat) -> bool:
        """Check whether the seat has turns to come."""
        return not (seat.resigned or seat.claimed or self.is_complete(seat))

    def deadline_for(self, seat: Seat, start: datetime) -> datetime | None:
        if self.turn_seconds is None or seat.kind is SeatKind.BOT:
            return None
        return start + timedelta(seconds=self.turn_seconds)


def default_initials(seat_number: int) -> str:
    return f"P{seat_number}"
