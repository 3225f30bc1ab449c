"""Store and read each card's reviewed decisions, which insights, mistakes and exports use."""

from collections.abc import Container, Sequence
from enum import StrEnum
from itertools import accumulate
from typing import Self

import msgspec

from games.engine.events import CategoryScored, Event
from games.engine.evolve import evolve
from games.models import CardDecisions, Scorecard
from games.rules.card import Card
from games.rules.dice import ROLLS_PER_TURN, Hand
from games.rules.ruleset import Ruleset
from games.solver.habits import SMALLEST_MISTAKE, Habit, habit_of
from games.solver.moves import DECIMALS, Move, RollMove, ScoreMove
from games.solver.review import SeatReview


class DecisionKind(StrEnum):
    """The kind of move that was made. `load` is choosing the face for a turn's first roll."""

    LOAD = "load"
    FIRST_KEEP = "first_keep"
    SECOND_KEEP = "second_keep"
    THIRD_KEEP = "third_keep"
    FOURTH_KEEP = "fourth_keep"
    BOX = "box"


# The kind of a decision to roll, indexed by the number of rolls that the turn has had before it.
ROLL_KINDS = tuple(kind for kind in DecisionKind if kind is not DecisionKind.BOX)


def kinds_in(ruleset: Ruleset, loaded_dice: bool) -> list[DecisionKind]:
    """List the kinds of decision that a game with these rules and this dice mode has."""
    first = 0 if loaded_dice else 1
    return [*ROLL_KINDS[first : ruleset.rolls_per_turn], DecisionKind.BOX]


class StoredMove(msgspec.Struct, frozen=True, array_like=True):
    """A move without its expected points. It has either a `category` or a `keep`."""

    category: str | None
    keep: tuple[int, ...] | None
    loaded_face: int | None

    @classmethod
    def of(cls, move: Move) -> Self:
        if isinstance(move, ScoreMove):
            return cls(move.category, None, None)
        return cls(None, move.keep, move.loaded_face)

    def worth(self, points: float) -> Move:
        """Rebuild the solver's move, with `points` as its `expected_remaining`."""
        points = round(points, DECIMALS)
        if self.category:
            return ScoreMove(self.category, points)
        return RollMove(self.keep or (), self.loaded_face, points)


class StoredDecision(
    msgspec.Struct, frozen=True, array_like=True, kw_only=True, omit_defaults=True
):
    """One decision in `CardDecisions.decisions`.

    It is stored as a JSON array with no field names, so changing the fields needs a migration of
    the stored rows, unless a new one comes last and has a default.
    """

    seq: int
    round: int
    had_five_of_a_kind: bool
    dice: Hand | None
    rolls_left: int
    chosen: StoredMove
    best: StoredMove
    expected_remaining: float  # The points still to come if the best move is made.
    points_lost: float
    by_clock: bool
    best_to_win: bool
    habit: Habit | None
    rolls_per_turn: int = ROLLS_PER_TURN

    @property
    def kind(self) -> DecisionKind:
        if self.chosen.category:
            return DecisionKind.BOX
        return ROLL_KINDS[self.rolls_per_turn - self.rolls_left]

    @property
    def is_mistake(self) -> bool:
        return self.points_lost >= SMALLEST_MISTAKE and not (self.by_clock or self.best_to_win)


_decoder = msgspec.json.Decoder(list[StoredDecision])


def decisions_of(card: CardDecisions) -> list[StoredDecision]:
    return _decoder.decode(card.decisions)


def record(
    scorecard: Scorecard, review: SeatReview, events: Sequence[Event], to_win: Container[int]
) -> CardDecisions:
    """Build the unsaved row that holds one seat's decisions, from its review.

    `to_win` holds the `seq` of each decision that gave up points for the best chance of winning.
    """
    ruleset = evolve(None, events[0]).ruleset
    scores = [e.data for e in events if e.seat == review.seat and type(e.data) is CategoryScored]
    cards = list(accumulate(scores, lambda card, s: card.fill(s.option, s.dice), initial=Card()))
    decisions = []
    for each in review.decisions:
        card, is_excused = cards[each.round - 1], each.by_clock or each.seq in to_win
        decisions.append(
            StoredDecision(
                seq=each.seq,
                round=each.round,
                had_five_of_a_kind=card.had_five_of_a_kind,
                dice=each.dice,
                rolls_left=each.rolls_left,
                chosen=StoredMove.of(each.move),
                best=StoredMove.of(each.best),
                expected_remaining=each.best.expected_remaining,
                points_lost=each.points_lost,
                by_clock=each.by_clock,
                best_to_win=each.seq in to_win,
                habit=None if is_excused else habit_of(ruleset, card, each),
                rolls_per_turn=ruleset.rolls_per_turn,
            )
        )
    return CardDecisions(
        position=scorecard.position,
        seat=scorecard.seat,
        ruleset=scorecard.ruleset,
        loaded_dice=scorecard.loaded_dice,
        game_id=scorecard.game_id,
        account_id=scorecard.account_id,
        public=scorecard.public,
        ended_at=scorecard.ended_at,
        complete=review.complete,
        luck=review.luck,
        worst=max((each.points_lost for each in decisions if each.is_mistake), default=0.0),
        habits=sorted({each.habit.value for each in decisions if each.habit}),
        filled=[score.category for score in scores],
        points=[score.points for score in scores],
        decisions=msgspec.json.encode(decisions).decode(),
    )
