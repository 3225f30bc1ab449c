"""Response bodies of the leaderboard and stats routes. Every rate is from 0 to 1."""

from datetime import date, datetime
from uuid import UUID

from msgspec import Struct

from accounts.api.answers import Player
from games.projections.counting.ratings import GAMES_TO_ESTABLISH, OPPONENTS_TO_ESTABLISH


class LeaderboardEntry(Struct, kw_only=True):
    """One row of a leaderboard. Equal values share a rank.

    `game_id` is set only for a best score from a public game. `provisional` marks a rating that
    rests on too few games or opponents, and is always false for other metrics.
    """

    rank: int
    player: Player
    value: float
    games: int
    game_id: UUID | None
    provisional: bool = False


class Leaderboard(Struct, kw_only=True):
    """A page of a leaderboard.

    `computed_at` is when the leaderboards last changed. It is null until a game has ended.
    """

    ruleset: str
    loaded_dice: bool
    metric: str
    period: str
    period_start: date | None
    computed_at: datetime | None
    results: list[LeaderboardEntry]
    next: str | None


class BoxStats(Struct, kw_only=True):
    """Stats for one category, over the cards on which it was `filled`.

    `average` and `zero_rate` are null if there are no such cards.
    """

    category: str
    filled: int
    average: float | None
    zero_rate: float | None


class PlayerStats(Struct, kw_only=True):
    """One player's stats in one ruleset and dice mode, including their private games.

    `best` is null until a card is complete, `rating` until a rated game has ended, and
    `average_points_lost` until a complete card has been reviewed.

    `claimed` games are included in `games`, but not in points, averages or rates. Those are 0 if
    every game was claimed.

    `no_shows` counts the games against another account that the player left, or was timed out of,
    without ever rolling. Those games count towards nothing else here.

    A rating is `provisional` until the player has played `games_needed` more rated games, and met
    `opponents_needed` more opponents in rated games.

    `daily_streak` is the number of consecutive days, up to today or yesterday, on which the player
    ended a game of the ruleset's daily challenge. Those games count towards nothing else here.
    """

    ruleset: str
    loaded_dice: bool
    games: int
    wins: int
    losses: int
    resigned: int
    claimed: int = 0
    no_shows: int = 0
    total_points: int
    best: int | None
    best_game_id: UUID | None
    average: float
    rating: float | None
    rated_games: int
    provisional: bool = True
    games_needed: int = GAMES_TO_ESTABLISH
    opponents_needed: int = OPPONENTS_TO_ESTABLISH
    current_win_streak: int
    longest_win_streak: int
    daily_streak: int = 0
    upper_bonus_rate: float
    five_of_a_kind_rate: float
    five_of_a_kind_bonus_rate: float
    average_points_lost: float | None
    reviewed_games: int
    last_played_at: datetime
    categories: list[BoxStats]


class RatingChange(Struct, kw_only=True):
    """A player's rating after one game.

    `rating` is `mu - 3 * sigma`. `game_id` is null for a private game.
    """

    ruleset: str
    loaded_dice: bool
    game_id: UUID | None
    ended_at: datetime
    rating: float
    change: float
    mu: float
    sigma: float


class HeadToHead(Struct, kw_only=True):
    """The record of the games that two players shared, from the first player's side.

    The averages leave out claimed games.
    """

    ruleset: str
    loaded_dice: bool
    games: int
    wins: int
    losses: int
    draws: int
    average: float
    opponent_average: float
    last_played_at: datetime


class StatsRow(Struct, kw_only=True):
    ruleset: str
    loaded_dice: bool
    period_start: date | None


class ScorePercentiles(Struct):
    """Percentiles of card totals, interpolated in the same way as SQL's `percentile_cont`."""

    p5: float
    p10: float
    p25: float
    p50: float
    p75: float
    p90: float
    p95: float
    p99: float


class ScoreBin(Struct):
    """The number of cards with a total from `low` to `high`, inclusive."""

    low: int
    high: int
    cards: int


class ScoreStats(StatsRow, kw_only=True):
    """The distribution of card totals.

    `histogram` runs from the lowest total to the highest, and includes empty bins.
    """

    cards: int
    resigned: int
    average: float
    standard_deviation: float
    min: int
    max: int
    percentiles: ScorePercentiles
    histogram: list[ScoreBin]


class CategoryStats(StatsRow, kw_only=True):
    """Bonus rates, and stats for each category in card order."""

    cards: int
    upper_bonus_rate: float
    five_of_a_kind_rate: float
    five_of_a_kind_bonus_rate: float
    categories: list[BoxStats]


class FaceStats(Struct):
    face: int
    thrown: int
    expected: float


class DiceStats(StatsRow, kw_only=True):
    """How often each face was thrown, and how often it was expected.

    Kept dice are not counted again, and `expected` allows for each roll's loaded face. `p_value` is
    the probability that honest dice would deviate at least this much. It is null for fewer than 35
    dice.
    """

    thrown: int
    faces: list[FaceStats]
    chi_square: float
    degrees_of_freedom: int
    p_value: float | None


class ActivityStats(StatsRow, kw_only=True):
    """Counts of ended games. `players` counts distinct accounts, and `cards` counts their seats."""

    games: int
    finished: int
    abandoned: int
    cards: int
    players: int


class Recomputation(Struct, kw_only=True):
    """A rebuild of the leaderboards and stats.

    `status` is `waiting`, `running`, `done` or `failed`. `report` holds the last lines of the
    rebuild's output.
    """

    id: UUID
    status: str
    requested_at: datetime
    finished_at: datetime | None
    report: str
