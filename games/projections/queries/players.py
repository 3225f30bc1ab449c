"""Read one player's stats, which include their private games."""

from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, Max, QuerySet

from config.signals import Question
from games.models import Scorecard
from games.models.exclusions import VOIDED_GAMES
from games.projections import rulesets
from games.projections.periods import DAWN, Period
from games.projections.queries.no_shows import no_shows
from games.projections.statements import records
from games.projections.sums import Sums

# A receiver takes `account_id`, and returns that player's daily `Streak` in each ruleset.
streaks_sought = Question()

_CAREERS = f"""
    SELECT ruleset, loaded_dice, sums, wins, losses, current_win_streak, longest_win_streak,
        last_played_at, cardinality(opponents) AS opponents, standing.*, reviewed.*
    FROM games_career career, LATERAL (
        SELECT best::int, best_game_id, rating, rated_games, established IS NULL AS provisional
        FROM games_standing
        WHERE (ruleset, loaded_dice, period, start, account_id)
            = (career.ruleset, career.loaded_dice, '{Period.ALL}', '{DAWN}', career.account_id)
        LIMIT 1
    ) standing, LATERAL (
        SELECT round(avg(points_lost)::numeric, 2)::float8 AS average_points_lost,
            count(*) AS reviewed_games
        FROM games_cardreview WHERE complete AND (account_id, ruleset, loaded_dice)
            = (career.account_id, career.ruleset, career.loaded_dice)
        AND position NOT IN (
            SELECT position FROM games_outbox
            WHERE game_id IN {VOIDED_GAMES} AND position IS NOT NULL
        )
    ) reviewed
    WHERE account_id = %s
"""
_HEAD_TO_HEAD = """
    SELECT own.ruleset, own.loaded_dice, count(*) AS games,
        count(*) FILTER (WHERE own.rank < other.rank AND NOT own.resigned) AS wins,
        count(*) FILTER (WHERE own.rank > other.rank AND NOT other.resigned) AS losses,
        count(*) FILTER (WHERE own.rank = other.rank OR own.resigned AND other.resigned) AS draws,
        coalesce(round(avg(own.total) FILTER (WHERE NOT own.claimed), 2), 0)::float8 AS average,
        coalesce(round(avg(other.total) FILTER (WHERE NOT other.claimed), 2), 0)::float8
            AS opponent_average,
        max(own.ended_at) AS last_played_at
    FROM games_scorecard own JOIN games_scorecard other USING (position)
    WHERE own.account_id = %s AND other.account_id = %s AND own.counted AND other.counted
    AND (own.public OR NOT %s)
    GROUP BY 1, 2
"""


class Streak(NamedTuple):
    days: int
    last_played_at: datetime


def careers(account_id: UUID) -> list[dict[str, Any]]:
    """Return the player's stats in each variant where they have a career or a daily streak."""
    rows = records(f"{_CAREERS} AND {rulesets.known_in_sql()}", [account_id])
    found = {(row["ruleset"], row["loaded_dice"]): row for row in rows}
    for streaks in streaks_sought.ask(account_id=account_id):
        for ruleset, streak in streaks.items():
            new = _unplayed(ruleset) | {"last_played_at": streak.last_played_at}
            found.setdefault((ruleset, False), new)["daily_streak"] = streak.days
    missed = no_shows().filter(rulesets.known(), account_id=account_id)
    by_variant = missed.values_list("ruleset", "loaded_dice").annotate(
        Count("seat"), Max("ended_at")
    )
    for ruleset, loaded_dice, count, last_at in by_variant:
        new = _unplayed(ruleset) | {"loaded_dice": loaded_dice, "last_played_at": last_at}
        found.setdefault((ruleset, loaded_dice), new)["no_shows"] = count
    return list(found.values())


def _unplayed(ruleset: str) -> dict[str, Any]:
    none = [0] * rulesets.get(ruleset).rounds
    return {
        "ruleset": ruleset,
        "loaded_dice": False,
        "provisional": True,
        "sums": Sums(filled=none, points=none, zeros=none).encode(),
        **dict.fromkeys(["wins", "losses", "current_win_streak", "longest_win_streak"], 0),
        **dict.fromkeys(["opponents", "rated_games", "reviewed_games"], 0),
        **dict.fromkeys(["best", "best_game_id", "rating", "average_points_lost"]),
    }


def head_to_head(
    account_id: UUID, opponent_id: UUID, public_only: bool = False
) -> list[dict[str, Any]]:
    return records(_HEAD_TO_HEAD, [account_id, opponent_id, public_only])


def rated_cards(account_id: UUID, **variant: Any) -> QuerySet[Scorecard]:
    cards = Scorecard.objects.filter(account_id=account_id, rating__isnull=False, **variant)
    return cards.defer("boxes", "sums").order_by("-position")
