"""What insights and mistakes look like."""

from datetime import date, datetime
from typing import Self
from uuid import UUID

from msgspec import Struct

from games.projections.decisions import DecisionKind
from games.projections.queries import coaching
from games.rules import RULESETS
from games.rules.card import Card
from games.rules.dice import Hand
from games.solver.grades import Grade, grade
from games.solver.habits import Habit
from games.solver.moves import Move
from games.solver.tips import advice_for


class FacedPosition(Struct, kw_only=True):
    """What the player faced. It is a body for the ruleset's `advice`, as it is."""

    boxes: dict[str, int]
    had_five_of_a_kind: bool
    dice: Hand | None
    rolls_left: int
    loaded_dice: bool


class Mistake(Struct, kw_only=True):
    """`seq` is the move's event. `habit` is null if it fits none, and then so is `advice`."""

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
            ruleset = RULESETS[card.ruleset]
            advice = advice_for(decision.habit, ruleset, Card(boxes), decision.dice, chosen, best)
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
    points_lost_per_game: float | None
    everyone: float | None


class WeekLoss(Loss, kw_only=True):
    """An ISO week, by its Monday."""

    week: date
    games: int
    luck_per_game: float | None


class KindLoss(Loss, kw_only=True):
    """A decision is of the kind of the move that was made."""

    kind: DecisionKind


class BoxLoss(Loss, kw_only=True):
    """All that was lost in the turns that ended in this box."""

    category: str


class HabitLoss(Loss, kw_only=True):
    """`count` and `points_lost` are over all the games. `example` is from the latest with one."""

    habit: Habit
    name: str
    advice: str
    count: int
    points_lost: float
    example: Mistake


class PlayedVariant(Struct):
    """A ruleset and dice mode, and how many games insights into it have."""

    ruleset: str
    loaded_dice: bool
    games: int


class Insights(Loss, kw_only=True):
    """Over `games` complete cards. Each `everyone` is the `points_lost_per_game` beside it, over
    all public games. Either is null where there are no games. `luck` is the total, in points."""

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
