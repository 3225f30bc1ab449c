"""Rank a club's members. Each page is one query, so its rows and ranks are consistent."""

from collections import defaultdict
from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple
from uuid import UUID

from django.db.models import F, Sum, Window
from django.db.models.functions import Rank

from config.sql import prepared
from games.clubs.models import Tally
from games.clubs.tallies import Span


class Metric(StrEnum):
    POINTS = "points"
    WINS = "wins"
    AVERAGE = "average"
    BEST = "best"


class Line(NamedTuple):
    rank: int
    member_id: UUID
    games: int
    wins: int
    points: float
    average: float | None
    best: int | None


# Averages are ranked as they are shown, so that two that look equal share a rank.
_PAGE = """
    SELECT rank() OVER (ORDER BY {metric} DESC NULLS LAST), * FROM (
        SELECT member_id, {games}::int games, sum(wins)::int wins,
            sum(half_points)::float / 2 points, {scores}
        FROM {table} WHERE club_id = %(club_id)s {conditions} GROUP BY member_id
    ) sums ORDER BY 1, games, member_id LIMIT %(limit)s::int OFFSET %(offset)s::int
"""
_SCORES = "round(sum(score_sum) / nullif(sum(cards), 0), 2)::float average, max(best) best"
_NO_SCORES = "NULL::float average, NULL::int best"


def lines(span: Span, metric: Metric, offset: int = 0, limit: int | None = None) -> list[Line]:
    """Rank the members who have a result in the span. Scores need the span to have a ruleset."""
    if span.is_tallied:
        table, games = "clubs_tally", "sum(games)"
        conditions = ["season_id = %(season_id)s" if span.season_id else "season_id IS NULL"]
    else:
        table, games = "clubs_place", "count(*)"
        conditions = ["played_at >= %(start)s"] if span.start else []
        conditions += ["played_at < %(end)s"] if span.end else []
    conditions += ["ruleset = %(ruleset)s"] if span.ruleset else []
    statement = _PAGE.format(
        metric=metric.value,
        table=table,
        games=games,
        scores=_SCORES if span.ruleset else _NO_SCORES,
        conditions="".join(f"AND {condition} " for condition in conditions),
    )
    page = {"limit": limit, "offset": offset}
    return [Line(*row) for row in prepared(statement, vars(span) | page)]


def leaders(season_ids: Collection[UUID]) -> defaultdict[UUID, list[UUID]]:
    """Return the members who have the most points in each season, if anyone has some."""
    sums = Tally.objects.filter(season__in=season_ids).values("season", "member")
    sums = sums.annotate(earned=Sum("half_points")).filter(earned__gt=0)
    ranked = sums.annotate(place=Window(Rank(), F("season"), order_by=F("earned").desc()))
    found = defaultdict[UUID, list[UUID]](list)
    for row in ranked.filter(place=1).order_by("member"):
        found[row["season"]].append(row["member"])
    return found
