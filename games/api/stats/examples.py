"""Example responses for the schema, computed from one set of sums so that they agree."""

from datetime import date
from typing import Any

from accounts.api.answers import EXAMPLE_PLAYER, EXAMPLE_TIME
from games.api.examples import GAME
from games.api.stats import answers, figures
from games.projections.sums import Sums

_SUMS = Sums(
    upper_bonuses=1,
    five_of_a_kinds=1,
    totals={204: 1, 231: 1},
    filled=[2] * 13,
    points=[4, 10, 15, 24, 30, 36, 43, 21, 50, 25, 60, 40, 42],
    zeros=[0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 1, 0],
    shown=[41, 38, 46, 35, 44, 42],
)
_VARIANT: dict[str, Any] = {"ruleset": "lucky_dice", "loaded_dice": False}
_ROW: dict[str, Any] = _VARIANT | {"period_start": None}

LEADERBOARD = answers.Leaderboard(
    **_VARIANT,
    metric="best",
    period="week",
    period_start=date(2026, 2, 23),
    computed_at=EXAMPLE_TIME,
    results=[
        answers.LeaderboardEntry(rank=1, player=EXAMPLE_PLAYER, value=231, games=2, game_id=GAME.id)
    ],
    next=None,
)
PLAYER = answers.PlayerStats(
    **_VARIANT,
    games=2,
    wins=1,
    losses=0,
    resigned=0,
    total_points=435,
    best=231,
    best_game_id=GAME.id,
    average=217.5,
    rating=3.44,
    rated_games=1,
    games_needed=9,
    opponents_needed=4,
    current_win_streak=1,
    longest_win_streak=1,
    average_points_lost=18.2,
    reviewed_games=2,
    last_played_at=EXAMPLE_TIME,
    **figures.boxes(_SUMS, "lucky_dice"),
)
RATING = answers.RatingChange(
    **_VARIANT,
    game_id=GAME.id,
    ended_at=EXAMPLE_TIME,
    rating=3.44,
    change=3.44,
    mu=27.635389,
    sigma=8.065901,
)
HEAD_TO_HEAD = answers.HeadToHead(
    **_VARIANT,
    games=1,
    wins=1,
    losses=0,
    draws=0,
    average=231,
    opponent_average=198,
    last_played_at=EXAMPLE_TIME,
)
SCORES = answers.ScoreStats(**_ROW, **figures.scores(_SUMS, 10))
CATEGORIES = answers.CategoryStats(**_ROW, cards=2, **figures.boxes(_SUMS, "lucky_dice"))
DICE = answers.DiceStats(**_ROW, **figures.dice(_SUMS))
ACTIVITY = answers.ActivityStats(**_ROW, games=2, finished=2, abandoned=0, cards=2, players=1)
RECOMPUTATION = answers.Recomputation(
    id=GAME.id, status="waiting", requested_at=EXAMPLE_TIME, finished_at=None, report=""
)
