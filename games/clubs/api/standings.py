from collections.abc import Iterable
from typing import Annotated, Any
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.privacy import Viewer, reveal
from config.api.paging import Page, page_of, paginate, read_cursor
from config.api.problems import invalid, not_found
from config.api.schema import operation
from config.api.throttling import limit
from games.api.exports.formats import FORMATS
from games.clubs import records, standings
from games.clubs.api import answers, base, examples, inputs, presenter
from games.clubs.api.base import ClubsBaseView
from games.clubs.standings import Metric
from games.clubs.tallies import Span

RECENT_MEETINGS = 10

Offset = Annotated[int, Meta(ge=0, le=10**9)]

_CSV = FORMATS["csv"]
_COLUMNS = ("rank", "name", "username", "games", "wins", "points", "average", "best", "member_id")


def _csv(rows: Iterable[answers.ClubStanding]) -> bytes:
    cells = [
        (
            *(row.rank, row.member.name, row.member.player and row.member.player.username),
            *(row.games, row.wins, row.points, row.average, row.best, row.member.id),
        )
        for row in rows
    ]
    return b"".join(_CSV.file(_COLUMNS, [cells]))


class StandingsView(ClubsBaseView):
    @operation(
        "list_club_standings",
        "Get a page of a club's standings",
        query=inputs.StandingsQuery,
        answer=page_of(answers.ClubStanding),
        example=Page([examples.EXAMPLE_STANDING], None),
    )
    def get(self, request: Request, id: UUID) -> Response:
        """A member earns a point for each member ranked below them, and a half for each tie.

        A win is first place among two or more members. Those with no result are left out.
        """
        query = inputs.StandingsQuery.read(request)
        span, size = _span(request, id, query), query["limit"]
        offset = read_cursor(query, Offset) or 0
        lines = standings.lines(span, query["metric"], offset, size + 1)
        page = paginate(request, lines, size, lambda _line: offset + size)
        return Response(Page(presenter.table(page.results), page.next))


class StandingsFileView(ClubsBaseView):
    throttle_classes = [limit("export", per_account=True, on="GET")]

    @operation(
        "export_club_standings_csv",
        "Download a club's standings as CSV",
        query=inputs.TableQuery,
        media_type=_CSV.media_type,
        answer={"type": "string"},
        example=_csv([examples.EXAMPLE_STANDING]).decode("utf-8-sig"),
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """A name that a spreadsheet would take for a formula gets an apostrophe in front."""
        query = inputs.TableQuery.read(request)
        rows = presenter.table(standings.lines(_span(request, id, query), query["metric"]))
        reveal(rows, Viewer.of(request))
        headers = {"Content-Disposition": 'attachment; filename="standings.csv"'}
        return HttpResponse(_csv(rows), f"{_CSV.media_type}; charset=utf-8", headers=headers)


class RecordsView(ClubsBaseView):
    throttle_classes = [limit("insights", per_account=True, on="GET")]

    @operation(
        "get_club_records",
        "Get a club's records",
        query=inputs.SpanQuery,
        answer=answers.ClubRecords,
        example=examples.EXAMPLE_RECORDS,
    )
    def get(self, request: Request, id: UUID) -> Response:
        query = inputs.SpanQuery.read(request)
        span = base.span_of(base.looking(request, id, query), query)
        return Response(presenter.club_records(span))


class VersusView(ClubsBaseView):
    @operation(
        "get_club_head_to_head",
        "Get two members' record against each other",
        query=inputs.SpanQuery,
        answer=answers.ClubHeadToHead,
        example=examples.EXAMPLE_HEAD_TO_HEAD,
        errors={403: ["not_member"]},
    )
    def get(self, request: Request, id: UUID, member: str, rival: str) -> Response:
        """Each is a member's id, or `me`."""
        query = inputs.SpanQuery.read(request)
        visit = base.looking(request, id, query)
        own, other = (base.member_named(visit, name).id for name in (member, rival))
        if own == other:
            raise invalid("rival", _("Name two different members."))
        if len(shown := presenter.members([own, other])) < 2:
            raise not_found(_("The club has no such member."))
        meetings = records.meetings(base.span_of(visit, query), own, other)
        versus = records.versus(meetings)
        recent = base.shown_results(visit).filter(id__in=meetings.values("result"))
        answer = answers.ClubHeadToHead(
            member=shown[own],
            opponent=shown[other],
            games=sum(versus),
            **versus._asdict(),
            recent=presenter.results(list(recent.order_by("-played_at")[:RECENT_MEETINGS]), visit),
        )
        return Response(answer)


def _span(request: Request, club_id: UUID, query: dict[str, Any]) -> Span:
    span = base.span_of(base.looking(request, club_id, query), query)
    if query["metric"] in (Metric.AVERAGE, Metric.BEST) and not span.ruleset:
        raise invalid("ruleset", _("Scores are compared within one ruleset; name it."), "required")
    return span
