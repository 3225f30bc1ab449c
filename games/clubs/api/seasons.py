from typing import Any
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from accounts.idempotency import idempotent
from config.api.inputs import NoBody
from config.api.paging import Page, page_of
from config.api.schema import operation
from games.clubs import seasons
from games.clubs.api import answers, base, examples, inputs, presenter
from games.clubs.api.base import KEY_REUSED, NOT_ADMIN, ClubsBaseView
from games.clubs.models import Role

_A_SEASON: dict[str, Any] = {"answer": answers.Season, "example": examples.EXAMPLE_SEASON}


class SeasonsView(ClubsBaseView):
    @operation(
        "list_seasons",
        "List a club's seasons, latest first",
        query=inputs.ClubPageQuery,
        answer=page_of(answers.Season),
        example=Page([examples.EXAMPLE_SEASON], None),
    )
    def get(self, request: Request, id: UUID) -> Response:
        query = inputs.ClubPageQuery.read(request)
        rows = base.looking(request, id, query).club.seasons.all()
        return base.page_by_time(request, query, rows, ("-starts_at", "-id"), presenter.seasons)

    @idempotent
    @operation(
        "create_season",
        "Add a season to a club",
        query=inputs.ClubQuery,
        body=inputs.NewSeason,
        status=201,
        errors={403: NOT_ADMIN, 409: ["too_many_seasons"], **KEY_REUSED},
        **_A_SEASON,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """A season counts the results that were played in it, so it can be in the past too."""
        with base.editing(request, id, Role.ADMIN) as visit:
            season = seasons.add(visit, **inputs.NewSeason.read(request))
        return base.created(request, presenter.seasons([season])[0])


class SeasonView(ClubsBaseView):
    @operation("get_season", "Get a season", query=inputs.ClubQuery, **_A_SEASON)
    def get(self, request: Request, id: UUID, season: UUID) -> Response:
        club = base.looking(request, id, inputs.ClubQuery.read(request)).club
        return Response(presenter.seasons([base.one(club.seasons.all(), id=season)])[0])

    @operation(
        "update_season",
        "Change a season",
        query=inputs.ClubQuery,
        body=inputs.SeasonChange,
        errors={403: NOT_ADMIN, 409: ["too_many_seasons"]},
        **_A_SEASON,
    )
    def patch(self, request: Request, id: UUID, season: UUID) -> Response:
        with base.editing(request, id, Role.ADMIN) as visit:
            row = base.one(visit.club.seasons.all(), id=season)
            seasons.change(visit, row, **inputs.SeasonChange.read(request))
        return Response(presenter.seasons([row])[0])

    @operation(
        "delete_season",
        "Delete a season",
        query=inputs.ClubQuery,
        status=204,
        errors={403: NOT_ADMIN},
    )
    def delete(self, request: Request, id: UUID, season: UUID) -> Response:
        """Its results stay with the club."""
        with base.editing(request, id, Role.ADMIN) as visit:
            NoBody.read(request)
            seasons.delete(base.one(visit.club.seasons.all(), id=season))
        return Response(status=204)
