"""Add, change and delete a club's seasons. The caller has locked the club."""

from typing import Any

from django.utils.translation import gettext as _

from config.api.problems import Problem, invalid
from games.clubs import names, tallies
from games.clubs.access import Visit
from games.clubs.models import Season

MAX_SEASONS = 200
MAX_AT_ONCE = 10  # overlapping seasons, since each result is tallied for every one that it is in


def add(visit: Visit, **terms: Any) -> Season:
    if visit.club.seasons.count() >= MAX_SEASONS:
        raise Problem(
            409, "too_many_seasons", _("A club has up to {most} seasons.").format(most=MAX_SEASONS)
        )
    season = Season(club=visit.club)
    change(visit, season, **terms)
    return season


def change(visit: Visit, season: Season, **terms: Any) -> None:
    if terms.get("name", season.name) != season.name:
        names.check("name", terms["name"], visit.club, visit.viewer)
    before = tallies.Span.of(season)
    for field, value in terms.items():
        setattr(season, field, value)
    if season.ends_at <= season.starts_at:
        raise invalid("ends_at", _("A season must end after it starts."))
    season.save()
    if (span := tallies.Span.of(season)) != before:
        _require_few_at_once(season)
        tallies.recount(span)


def delete(season: Season) -> None:
    names.forget_answers(season.club_id, season.id)
    season.delete()


def _require_few_at_once(season: Season) -> None:
    times = list(season.club.seasons.values_list("starts_at", "ends_at"))
    at_once = max(sum(start <= moment < end for start, end in times) for moment, _end in times)
    if at_once > MAX_AT_ONCE:
        detail = _("Up to {most} of a club's seasons can run at the same time.").format(
            most=MAX_AT_ONCE
        )
        raise Problem(409, "too_many_seasons", detail)
