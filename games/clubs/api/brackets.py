from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.idempotency import idempotent
from config.api.inputs import NoBody
from config.api.paging import Page, page_of
from config.api.problems import HeldUp, Problem, not_found
from config.api.schema import operation
from games.api.base import viewer
from games.clubs import access
from games.clubs.access import Visit
from games.clubs.api import answers, base, bracket_presenter, examples, inputs
from games.clubs.api.answers import BracketStatus
from games.clubs.api.base import KEY_REUSED, NOT_ADMIN, ClubsBaseView
from games.clubs.brackets import organizing
from games.clubs.brackets.games import GameBusy
from games.clubs.models import Bracket, Role

_A_BRACKET: dict[str, Any] = {"answer": answers.Bracket, "example": examples.EXAMPLE_BRACKET}


class BracketsView(ClubsBaseView):
    @operation(
        "list_brackets",
        "List a club's brackets, newest first",
        query=inputs.BracketsQuery,
        answer=page_of(answers.BracketSummary),
        example=Page([examples.EXAMPLE_BRACKET_SUMMARY], None),
    )
    def get(self, request: Request, id: UUID) -> Response:
        query = inputs.BracketsQuery.read(request)
        rows = base.looking(request, id, query).club.brackets.all()
        if "status" in query:
            rows = rows.filter(winner_seed__isnull=query["status"] is BracketStatus.ACTIVE)
        order = ("-created_at", "-id")
        return base.page_by_time(request, query, rows, order, bracket_presenter.summaries)

    @idempotent
    @operation(
        "create_bracket",
        "Start a knock-out",
        query=inputs.ClubQuery,
        body=inputs.NewBracket,
        status=201,
        errors={403: NOT_ADMIN, 409: ["too_many_brackets", "ruleset_retired"], **KEY_REUSED},
        **_A_BRACKET,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """The best seeds get the byes. Each match is an unrated game that holds both seats."""
        with base.editing(request, id, Role.ADMIN) as visit:
            bracket = organizing.create(visit, **inputs.NewBracket.read(request))
            return base.created(request, _present(visit, bracket))


class BracketView(ClubsBaseView):
    @operation("get_club_bracket", "Get a club's bracket", query=inputs.ClubQuery, **_A_BRACKET)
    def get(self, request: Request, id: UUID, bracket: UUID) -> Response:
        visit = base.looking(request, id, inputs.ClubQuery.read(request))
        return Response(_present(visit, base.one(visit.club.brackets.all(), id=bracket)))

    @operation(
        "delete_bracket",
        "Delete a bracket",
        query=inputs.ClubQuery,
        status=204,
        errors={403: NOT_ADMIN},
    )
    def delete(self, request: Request, id: UUID, bracket: UUID) -> Response:
        """Games that have not started are cancelled, and the others stay."""
        with base.editing(request, id, Role.ADMIN) as visit:
            NoBody.read(request)
            organizing.delete(base.one(visit.club.brackets.all(), id=bracket))
        return Response(status=204)


class BracketByIdView(ClubsBaseView):
    @operation("get_bracket", "Get a bracket by its id", query=inputs.ClubQuery, **_A_BRACKET)
    def get(self, request: Request, id: UUID) -> Response:
        """This finds the bracket that a game's `source` names."""
        code = inputs.ClubQuery.read(request).get("code", "")
        for bracket in Bracket.objects.filter(id=id):
            if visit := access.find(bracket.club_id, viewer(request), code):
                return Response(_present(visit, bracket))
        raise _no_such_bracket()


class MatchView(ClubsBaseView):
    @operation(
        "set_match_winner",
        "Set a match's winner",
        query=inputs.ClubQuery,
        body=inputs.MatchWinner,
        errors={403: NOT_ADMIN, 409: ["match_not_ready", "next_match_begun"], 503: ["game_busy"]},
        **_A_BRACKET,
    )
    def put(self, request: Request, id: UUID, bracket: UUID, match: UUID) -> Response:
        """An admin can do this until the next match has begun, and so correct a mistake too."""
        try:
            with base.editing(request, id, Role.ADMIN) as visit:
                row = base.one(visit.club.brackets.all(), id=bracket)
                organizing.set_winner(row, match, inputs.MatchWinner.read(request)["winner"])
                return Response(_present(visit, row))
        except GameBusy:
            detail = _("A game of this bracket is changing just now. Try again shortly.")
            raise HeldUp(503, "game_busy", detail, retry_after=1) from None


def _present(visit: Visit, bracket: Bracket) -> answers.Bracket:
    if not (matches := list(bracket.matches.all())):  # It has just been deleted.
        raise _no_such_bracket()
    return bracket_presenter.BracketPresenter(
        bracket, matches, for_insider=visit.is_insider
    ).bracket()


def _no_such_bracket() -> Problem:
    return not_found(_("No such bracket. A private club's needs a member's token or its ?code=."))
