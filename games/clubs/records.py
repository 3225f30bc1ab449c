"""Find a club's records, and how two of its members have done against each other."""

from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, F, Max, Q, QuerySet, Sum

from games.clubs.models import Place
from games.clubs.tallies import Span
from games.projections.statements import execute

# Only a result against other members can add to a streak or end one. Within a streak, the number
# of defeats so far stays the same.
_LONGEST_STREAK = """
    SELECT member_id, sum(wins)::int FROM (
        SELECT *, sum(1 - wins) OVER (PARTITION BY member_id ORDER BY played_at, result_id) defeats
        FROM ({places}) place (member_id, result_id, played_at, wins)
    ) runs WHERE wins = 1 GROUP BY member_id, defeats ORDER BY 2 DESC, max(played_at) LIMIT 1
"""


class Holder(NamedTuple):
    member_id: UUID
    figure: int


class Versus(NamedTuple):
    wins: int
    losses: int
    ties: int


def best_scores(span: Span) -> list[Place]:
    """Return the place with the best card in each ruleset. Whoever scored it first holds it."""
    tops = span.figures().exclude(best=None).values_list("ruleset").annotate(Max("best"))
    is_top = Q(pk__in=[])
    for ruleset, best in tops:
        is_top |= Q(ruleset=ruleset, best=best)
    holders = span.figures().filter(is_top).values("member")
    places = span.places().filter(is_top, member__in=holders).select_related("result")
    return list(places.order_by("ruleset", "played_at").distinct("ruleset"))


def most_wins(span: Span) -> Holder | None:
    return _most(span, "wins")


def most_games(span: Span) -> Holder | None:
    return _most(span, "games")


def longest_streak(span: Span) -> Holder | None:
    contested = span.places().filter(Q(wins=1) | Q(rank__gt=1))
    places = contested.values_list("member", "result", "played_at", "wins")
    sql, params = places.query.sql_with_params()
    rows = execute(_LONGEST_STREAK.format(places=sql), params)
    return Holder(*rows[0]) if rows else None


def meetings(span: Span, member_id: UUID, opponent_id: UUID) -> QuerySet[Place]:
    """Select the member's places in the results that both have, with `opponent_rank`."""
    shared = span.places().filter(member=member_id, result__places__member=opponent_id)
    return shared.annotate(opponent_rank=F("result__places__rank"))


def versus(places: QuerySet[Place]) -> Versus:
    """Count the `meetings` in which the member came above, below and level with the opponent."""
    theirs = F("opponent_rank")
    counts = places.aggregate(
        above=Count("id", filter=Q(rank__lt=theirs)),
        below=Count("id", filter=Q(rank__gt=theirs)),
        level=Count("id", filter=Q(rank=theirs)),
    )
    return Versus(counts["above"], counts["below"], counts["level"])


def _most(span: Span, figure: str) -> Holder | None:
    sums = span.figures().values_list("member").annotate(figure=Sum(figure)).filter(figure__gt=0)
    row = sums.order_by("-figure", "member").first()
    return Holder(*row) if row else None
