"""Define the response bodies of the insights and mistakes routes."""

from datetime import date, datetime
from typing import Self
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Struct

from games.projections import rulesets
from games.projections.decisions import DecisionKind
from games.projections.queries import coaching
from games.rules.card import Card
from games.rules.dice import Hand
from games.solver.grades import Grade, grade
from games.solver.habits import Habit
from games.solver.moves import Move
from games.solver.tips import advice_for


class FacedPosition(Struct, kw_only=True):
    """The position that the player faced. Post it unchanged to the ruleset's `advice` route."""

    boxes: dict[str, int]
    had_five_of_a_kind: bool
    dice: Hand | None
    rolls_left: int
    loaded_dice: bool


class Mistake(Struct, kw_only=True):
    """A decision that lost half a point or more.

    `seq` is the number of the move's event in its game. `advice` is chosen to fit this position. If
    the mistake fits no habit, `habit` and `advice` are both null.
    """

    game_id: UUID
    seq: int
    seat: int
    round: int
    ended_at: datetime
    ruleset: str
    loaded_dice: bool
    position: FacedPosition
    chosen: Move
    best: Move
    points_lost: float
    grade: Grade
    kind: DecisionKind
    habit: Habit | None
    advice: str | None

    @classmethod
    def of(cls, mistake: coaching.Mistake) -> Self:
        card, decision = mistake
        boxes = dict(list(zip(card.filled, card.points, strict=True))[: decision.round - 1])
        chosen = decision.chosen.worth(decision.expected_remaining - decision.points_lost)
        best = decision.best.worth(decision.expected_remaining)
        advice = None
        if decision.habit:
            ruleset = rulesets.labelled(card.ruleset)
            advice = _(
                advice_for(decision.habit, ruleset, Card(boxes), decision.dice, chosen, best)
            )
        return cls(
            game_id=card.game_id,
            seq=decision.seq,
            seat=card.seat,
            round=decision.round,
            ended_at=card.ended_at,
            ruleset=card.ruleset,
            loaded_dice=card.loaded_dice,
            position=FacedPosition(
                boxes=boxes,
                had_five_of_a_kind=decision.had_five_of_a_kind,
                dice=decision.dice,
                rolls_left=decision.rolls_left,
                loaded_dice=card.loaded_dice,
            ),
            chosen=chosen,
            best=best,
            points_lost=decision.points_lost,
            grade=grade(decision.points_lost),
            kind=decision.kind,
            habit=decision.habit,
            advice=advice,
        )


class MistakeCount(Struct):
    count: int


class Loss(Struct, kw_only=True):
    """The player's mean points lost in a game, and in `everyone` the mean of all public games."""

    points_lost_per_game: float | None
    everyone: float | None


class WeekLoss(Loss, kw_only=True):
    """The points lost in one ISO week. `week` is the date of its Monday."""

    week: date
    games: int
    luck_per_game: float | None


class KindLoss(Loss, kw_only=True):
    """The points lost to one kind of decision. The move made sets the kind, not the best move."""

    kind: DecisionKind


class BoxLoss(Loss, kw_only=True):
    """The points lost by every decision in the turns that ended with this box being filled."""

    category: str


class HabitLoss(Loss, kw_only=True):
    """The points lost to one habit.

    `count` and `points_lost` are totals over all the complete cards. `example` comes from the
    latest of them that shows the habit.
    """

    habit: Habit
    name: str
    advice: str
    count: int
    points_lost: float
    example: Mistake


class PlayedVariant(Struct):
    """A ruleset and dice mode that the player has insights for, and from how many games."""

    ruleset: str
    loaded_dice: bool
    games: int


class Insights(Loss, kw_only=True):
    """Where a player loses points, measured over `games` complete cards.

    Wherever `points_lost_per_game` appears, `everyone` beside it is the same figure over all public
    games. Either is null if it has no games to average. `luck` is the total over the player's
    cards, in points.
    """

    ruleset: str
    loaded_dice: bool
    games: int
    luck: float
    luck_per_game: float | None
    by_week: list[WeekLoss]
    by_kind: list[KindLoss]
    by_box: list[BoxLoss]
    habits: list[HabitLoss]
    played: list[PlayedVariant]
