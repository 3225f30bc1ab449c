"""The base view and helpers that the club routes share."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from datetime import datetime
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import Model, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller
from config.api.paging import Page, paginate, read_age_cursor
from config.api.problems import invalid, not_found
from config.api.throttling import limit
from config.api.views import View
from games.api.base import viewer
from games.clubs import access
from games.clubs.access import Visit
from games.clubs.api.inputs import ClubQuery
from games.clubs.models import Bracket, Club, Member, Result, Role, Season
from games.clubs.tallies import Span

Row = TypeVar("Row", bound=Model)

_MISSING = {
    Bracket: gettext_lazy("The club has no such bracket."),
    Member: gettext_lazy("The club has no such member."),
    Result: gettext_lazy("The club has no such result."),
    Season: gettext_lazy("The club has no such season."),
}

NOT_ADMIN = ["not_member", "not_admin"]
KEY_REUSED = {422: ["idempotency_key_reused"]}


class ClubsBaseView(View):
    """A view that anyone who may see the club can GET, and whose changes share one rate limit."""

    public_methods = frozenset({"GET"})
    throttle_classes = [
        limit("club_change", per_account=True, on=method)
        for method in ("POST", "PUT", "PATCH", "DELETE")
    ]


def looking(request: Request, club_id: UUID, query: dict[str, Any]) -> Visit:
    return access.look_at(club_id, viewer(request), query.get("code", ""))


def editing(request: Request, club_id: UUID, role: Role | None) -> AbstractContextManager[Visit]:
    return access.editing(
        club_id, caller(request).pk, ClubQuery.read(request).get("code", ""), role
    )


def one(rows: QuerySet[Row], **lookup: UUID) -> Row:
    """Return one of a club's rows, or raise a 404."""
    for row in rows.filter(**lookup):
        return row
    raise not_found(str(_MISSING[rows.model]))


def member_named(visit: Visit, text: str) -> Member:
    """Return the member that a path names, by id or as `me`."""
    if text.lower() == "me":
        return visit.me
    try:
        return one(visit.club.members.all(), id=UUID(text))
    except ValueError:
        raise not_found(_("The club has no such member. Send a member's id, or `me`.")) from None


def created(request: Request, answer: Any) -> Response:
    return Response(answer, 201, headers={"Location": f"{request.path_info.lower()}/{answer.id}"})


def location(club: Club) -> dict[str, str]:
    """Return the header by which a POST's stored answer is found, when it has to be erased."""
    return {"Location": f"/api/v1/clubs/{club.id}"}


def span_of(visit: Visit, query: dict[str, Any]) -> Span:
    """Return the results that a `SpanQuery` asks for."""
    ruleset = query.get("ruleset", "")
    if "season" not in query:
        return Span(visit.club.id, None, query.get("from"), query.get("to"), ruleset)
    for season in Season.objects.filter(club=visit.club, id=query["season"]):
        if season.ruleset and ruleset not in ("", season.ruleset):
            # Translators: {ruleset} is the id of a ruleset.
            raise invalid(
                "ruleset", _("This season counts only {ruleset}.").format(ruleset=season.ruleset)
            )
        return replace(Span.of(season), ruleset=season.ruleset or ruleset)
    raise invalid("season", _("The club has no such season."), "unknown_season")


def shown_results(visit: Visit) -> QuerySet[Result]:
    """Select the results whose totals the visitor may see."""
    results = visit.club.results.all()
    return results if visit.is_insider else results.filter(is_public=True)


def page_by_time(
    request: Request,
    query: dict[str, Any],
    rows: QuerySet[Row],
    order: tuple[str, str],
    present: Callable[[Any], Any],
) -> Response:
    """Answer with a page of rows, in the `order` of a time and an id. Both descend, or neither."""
    time, pk = (name.removeprefix("-") for name in order)
    if last := read_age_cursor(query):
        beyond = "lt" if order[0].startswith("-") else "gt"
        rows = rows.filter(**{f"{time}__{beyond}e": last[0]})
        rows = rows.filter(~Q(**{time: last[0]}) | Q(**{f"{pk}__{beyond}": last[1]}))

    def key(row: Row) -> tuple[datetime, UUID]:
        return getattr(row, time), getattr(row, pk)

    page = paginate(request, list(rows.order_by(*order)[: query["limit"] + 1]), query["limit"], key)
    return Response(Page(present(page.results), page.next))
