from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import Q
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import contact
from accounts.authentication import caller
from accounts.idempotency import idempotent
from accounts.user_content import banned
from config.api.inputs import NoBody
from config.api.paging import Page, page_of
from config.api.schema import operation
from games.api.base import viewer
from games.clubs import founding, membership
from games.clubs.access import Visit
from games.clubs.api import answers, base, examples, inputs, presenter
from games.clubs.api.base import KEY_REUSED, NOT_ADMIN, ClubsBaseView
from games.clubs.models import Club, Member, Role
from games.engine.terms import Visibility

_A_CLUB: dict[str, Any] = {"answer": answers.Club, "example": examples.EXAMPLE_CLUB}


class ClubsView(ClubsBaseView):
    @operation(
        "list_clubs",
        "List clubs, newest first",
        query=inputs.ClubsQuery,
        answer=page_of(answers.Club),
        example=Page([examples.EXAMPLE_CLUB], None),
    )
    def get(self, request: Request) -> Response:
        """List the clubs that you are in, and the public ones."""
        query, me = inputs.ClubsQuery.read(request), viewer(request)
        is_mine = Q(id__in=Member.objects.staying().filter(account=me).values("club") if me else [])
        clubs = Club.objects.filter(is_mine | _is_listed_for(me)).select_related("author__account")
        if "mine" in query:
            caller(request)
            clubs = clubs.filter(is_mine if query["mine"] else ~is_mine)
        if "result" in query:
            caller(request)
            clubs = clubs.filter(is_mine, results__subject_id=query["result"])
        if "q" in query:
            clubs = clubs.filter(name__icontains=query["q"])
        present = partial(presenter.clubs, viewer=me)
        return base.page_by_time(request, query, clubs, ("-created_at", "-id"), present)

    @idempotent
    @operation(
        "create_club",
        "Found a club",
        body=inputs.NewClub,
        status=201,
        errors={403: ["full_account_needed"], 409: ["too_many_clubs"], **KEY_REUSED},
        **_A_CLUB,
    )
    def post(self, request: Request) -> Response:
        me = caller(request).pk
        club = founding.found(me, **inputs.NewClub.read(request))
        return base.created(request, presenter.clubs([club], me)[0])


class ClubView(ClubsBaseView):
    @operation("get_club", "Get a club", query=inputs.ClubQuery, **_A_CLUB)
    def get(self, request: Request, id: UUID) -> Response:
        return _answer(request, base.looking(request, id, inputs.ClubQuery.read(request)))

    @operation(
        "update_club",
        "Change a club's name or settings",
        query=inputs.ClubQuery,
        body=inputs.ClubChange,
        errors={403: NOT_ADMIN},
        **_A_CLUB,
    )
    def patch(self, request: Request, id: UUID) -> Response:
        with base.editing(request, id, Role.ADMIN) as visit:
            founding.change(visit, **inputs.ClubChange.read(request))
        return _answer(request, visit)

    @operation(
        "delete_club",
        "Delete my club",
        query=inputs.ClubQuery,
        status=204,
        errors={403: ["not_member", "not_owner"]},
    )
    def delete(self, request: Request, id: UUID) -> Response:
        """Its members, seasons and brackets go with it. Its games, sheets and contests stay."""
        with base.editing(request, id, Role.OWNER) as visit:
            NoBody.read(request)
            founding.delete(visit.club)
        return Response(status=204)


class RenewCodeView(ClubsBaseView):
    @idempotent
    @operation(
        "renew_club_code",
        "Replace a club's share code",
        query=inputs.ClubQuery,
        errors={403: NOT_ADMIN, **KEY_REUSED},
        **_A_CLUB,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """The old code stops working. Those who have joined with it stay."""
        with base.editing(request, id, Role.ADMIN) as visit:
            NoBody.read(request)
            founding.renew_code(visit.club)
        return _answer(request, visit)


class JoinView(ClubsBaseView):
    @idempotent
    @operation(
        "join_club",
        "Join a club",
        query=inputs.ClubQuery,
        errors={
            403: ["removed_from_club", "not_available"],
            409: ["club_full", "too_many_clubs"],
            **KEY_REUSED,
        },
        **_A_CLUB,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """A private club needs its `code`. Guests can join too. Joining again changes nothing."""
        with base.editing(request, id, None) as visit:
            NoBody.read(request)
            membership.join(visit.club, caller(request).pk)
        return _answer(request, visit)


def _answer(request: Request, visit: Visit) -> Response:
    [club] = presenter.clubs([visit.club], visit.viewer)
    return Response(club, headers=base.location(visit.club) if request.method == "POST" else None)


def _is_listed_for(me: UUID | None) -> Q:
    """Match the public clubs, except those that a ban hides or whose owner a block keeps apart."""
    hidden = Member.objects.filter(banned("account")).values("id")
    is_listed = Q(visibility=Visibility.PUBLIC) & ~Q(author__in=hidden)
    if me and (shunned := contact.kept_from(me)):
        owners = Member.objects.filter(role=Role.OWNER, account__in=shunned)
        is_listed &= ~Q(id__in=owners.values("club"))
    return is_listed
