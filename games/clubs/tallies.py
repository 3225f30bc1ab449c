"""Keep the sums of members' places, so that standings need not add them up at each request."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self
from uuid import UUID

from django.db.models import Count, Max, QuerySet, Sum, Value

from games.clubs.models import Place, Season, Tally

_COLUMNS = ("member_id", "ruleset", "games", "wins", "half_points", "cards", "score_sum", "best")


@dataclass(frozen=True)
class Span:
    """Which of a club's results to look at. `end` is the first moment after them."""

    club_id: UUID
    season_id: UUID | None = None  # If set, the times are the season's.
    start: datetime | None = None
    end: datetime | None = None
    ruleset: str = ""

    @classmethod
    def of(cls, season: Season) -> Self:
        return cls(season.club_id, season.id, season.starts_at, season.ends_at, season.ruleset)

    @property
    def is_tallied(self) -> bool:
        return bool(self.season_id) or not (self.start or self.end)

    def select(self, rows: QuerySet[Any]) -> QuerySet[Any]:
        """Narrow results or places to this span."""
        given = {"played_at__gte": self.start, "played_at__lt": self.end, "ruleset": self.ruleset}
        return rows.filter(club=self.club_id, **{k: v for k, v in given.items() if v})

    def places(self) -> QuerySet[Place]:
        return self.select(Place.objects.all())

    def tallies(self) -> QuerySet[Tally]:
        return Tally.objects.filter(club=self.club_id, season=self.season_id)

    def figures(self) -> QuerySet[Any]:
        """Select the fewest rows that add up to the span's figures: its tallies, or its places."""
        if not self.is_tallied:
            return self.places().annotate(games=Value(1))
        return self.tallies().filter(ruleset=self.ruleset) if self.ruleset else self.tallies()


def spans_of(club_id: UUID) -> list[Span]:
    """Return the spans that have tallies: all time, and each season."""
    return [Span(club_id), *map(Span.of, Season.objects.filter(club=club_id))]


def follow(club_id: UUID, changed: Sequence[Place]) -> None:
    """Update the tallies that these places were or are now part of."""
    for span in spans_of(club_id) if changed else ():
        if member_ids := {place.member_id for place in changed if _is_within(place, span)}:
            recount(span, member_ids)


def recount(span: Span, member_ids: Collection[UUID] | None = None) -> None:
    """Replace the span's tallies of these members, or of all. The club must be locked."""
    only = {} if member_ids is None else {"member__in": member_ids}
    span.tallies().filter(**only).delete()
    Tally.objects.bulk_create(
        Tally(
            club_id=span.club_id, season_id=span.season_id, **dict(zip(_COLUMNS, row, strict=True))
        )
        for row in _sums(span.places().filter(**only))
    )


def are_right(span: Span) -> bool:
    return set(span.tallies().values_list(*_COLUMNS)) == set(_sums(span.places()))


def _is_within(place: Place, span: Span) -> bool:
    return not (span.start and span.end) or span.start <= place.played_at < span.end


def _sums(places: QuerySet[Place]) -> QuerySet[Any, Any]:
    sums = (Sum(name) for name in ("wins", "half_points", "cards", "score_sum"))
    return places.values_list("member", "ruleset").annotate(Count("id"), *sums, Max("best"))
