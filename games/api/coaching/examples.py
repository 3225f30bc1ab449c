"""Provide the example responses that the OpenAPI schema shows for the coaching routes."""

from datetime import date

from accounts.api.answers import EXAMPLE_TIME
from games.api.coaching import answers
from games.api.examples import GAME
from games.projections.decisions import DecisionKind
from games.solver.grades import Grade
from games.solver.habits import Habit
from games.solver.moves import RollMove, ScoreMove

_HABIT = Habit.STOPS_EARLY

MISTAKE = answers.Mistake(
    game_id=GAME.id,
    seq=6,
    seat=1,
    round=2,
    ended_at=EXAMPLE_TIME,
    ruleset="lucky_dice",
    loaded_dice=False,
    position=answers.FacedPosition(
        boxes={"fours": 12},
        had_five_of_a_kind=False,
        dice=(3, 3, 3, 4, 5),
        rolls_left=1,
        loaded_dice=False,
    ),
    chosen=ScoreMove("three_of_a_kind", 226.4),
    best=RollMove((0, 1, 2), None, 231.2),
    points_lost=4.8,
    grade=Grade.MISTAKE,
    kind=DecisionKind.BOX,
    habit=_HABIT,
    advice=_HABIT.advice,
)
INSIGHTS = answers.Insights(
    ruleset="lucky_dice",
    loaded_dice=False,
    games=2,
    points_lost_per_game=18.2,
    everyone=24.6,
    luck=-36.8,
    luck_per_game=-18.4,
    by_week=[
        answers.WeekLoss(
            week=date(2026, 2, 23),
            games=2,
            points_lost_per_game=18.2,
            everyone=23.9,
            luck_per_game=-18.4,
        )
    ],
    by_kind=[answers.KindLoss(kind=DecisionKind.BOX, points_lost_per_game=9.5, everyone=11.3)],
    by_box=[answers.BoxLoss(category="three_of_a_kind", points_lost_per_game=2.4, everyone=1.7)],
    habits=[
        answers.HabitLoss(
            habit=_HABIT,
            name=_HABIT.label,
            advice=_HABIT.advice,
            count=3,
            points_lost=11.0,
            points_lost_per_game=5.5,
            everyone=3.1,
            example=MISTAKE,
        )
    ],
    played=[answers.PlayedVariant("lucky_dice", False, 2)],
)
