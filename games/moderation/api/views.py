"""Routes for reports and sanctions."""

from collections.abc import Callable
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller, staff_or_key
from accounts.idempotency import idempotent
from accounts.user_content import reportables
from config.api.inputs import NoBody, Query
from config.api.paging import Page, newest_first, page_of, paginate, read_age_cursor
from config.api.problems import Problem, invalid, not_found
from config.api.schema import operation
from config.api.scopes import KeyCaller, KeyScope
from config.api.throttling import limit
from games.api.base import GameView, player_in_field
from games.moderation import reports, sanctions
from games.moderation.api import answers, inputs
from games.moderation.models import Sanction
from games.moderation.refusals import Refused

STAFF_ONLY = {403: ["not_staff"]}
RETRIED = {422: ["idempotency_key_reused"]}
MODERATE = [KeyScope.MODERATE]


class Moderator(NamedTuple):
    """A member of staff, or else a key."""

    staff_id: UUID | None
    key_name: str


class ModerationView(GameView):
    public_methods = frozenset()

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, Refused) and exc.field:
            exc = invalid(exc.field, exc.detail, exc.code)
        elif isinstance(exc, Refused):
            exc = Problem(409, exc.code, exc.detail)
        return super().handle_exception(exc)


class ReportsView(ModerationView):
    scopes = {"GET": MODERATE}
    throttle_classes = [limit("report", per_account=True)]

    @operation(
        "list_reports",
        "List reports, newest first (staff and keys)",
        query=inputs.ReportsQuery,
        answer=page_of(answers.Report),
        example=Page([answers.EXAMPLE_REPORT], None),
        errors=STAFF_ONLY,
    )
    def get(self, request: Request) -> Response:
        """Reports about you are left out, and for a key those about any member of staff."""
        queue = reports.queue(_moderator(request).staff_id)
        return _page(request, inputs.ReportsQuery.read(request), queue, answers.Report.of)

    @idempotent
    @operation(
        "report_player",
        "Report a player, or something of theirs, to the staff",
        body=inputs.NewReport,
        query=inputs.NewReportQuery,
        status=201,
        answer=answers.SentReport,
        example=answers.EXAMPLE_SENT_REPORT,
        errors=RETRIED,
    )
    def post(self, request: Request) -> Response:
        """The reported player never learns who sent it, and is affected only if staff act."""
        share_code = inputs.NewReportQuery.read(request).get("code", "")
        body = _with_player_id(request, inputs.NewReport.read(request))
        for field in reportables().keys() & body.keys():
            body["named"] = reports.Named(field, body.pop(field), share_code)
        report = reports.send(caller(request).pk, body.pop("player_id", None), **body)
        return Response(answers.SentReport.of(report), 201)


class OneReportView(ModerationView):
    scopes = {"PATCH": MODERATE}

    @operation(
        "update_report",
        "Close or reopen a report (staff and keys)",
        body=inputs.ReportChange,
        answer=answers.Report,
        example=answers.EXAMPLE_REPORT,
        errors=STAFF_ONLY,
    )
    def patch(self, request: Request, id: UUID) -> Response:
        me = _moderator(request)
        found = reports.queue(me.staff_id).filter(id=id)
        reports.set_status(found, inputs.ReportChange.read(request)["status"], *me)
        if report := found.first():
            return Response(answers.Report.of(report))
        raise not_found(_("No report has this id."))


class SanctionsView(ModerationView):
    scopes = {"GET": MODERATE, "POST": MODERATE}

    @operation(
        "list_sanctions",
        "List sanctions, newest first (staff and keys)",
        query=inputs.SanctionsQuery,
        answer=page_of(answers.Sanction),
        example=Page([answers.EXAMPLE_SANCTION], None),
        errors=STAFF_ONLY,
    )
    def get(self, request: Request) -> Response:
        _moderator(request)
        query = inputs.SanctionsQuery.read(request)
        found = Sanction.objects.select_related("player", "created_by", "lifted_by")
        if "lifted" in query:
            found = found.filter(lifted_at__isnull=not query.pop("lifted"))
        return _page(request, query, found, answers.Sanction.of)

    @idempotent
    @operation(
        "impose_sanction",
        "Ban or unrank a player, or void a game (staff and keys)",
        body=inputs.NewSanction,
        query=Query,
        status=201,
        answer=answers.Sanction,
        example=answers.EXAMPLE_SANCTION,
        errors={**STAFF_ONLY, **RETRIED, 409: ["already_sanctioned", "account_closed"]},
    )
    def post(self, request: Request) -> Response:
        """Impose a sanction of one of three kinds.

        `unrank` removes a player from every leaderboard. `ban` also stops their sign-ins and
        tokens, cancels their waiting games, resigns their seats and closes their contests. Both
        take effect within seconds.

        `void` excludes a game from all leaderboards, ratings and stats, which change once they have
        been recounted.
        """
        me = _moderator(request)
        Query.read(request)
        body = _with_player_id(request, inputs.NewSanction.read(request))
        sanction = Sanction(created_by_id=me.staff_id, created_by_key=me.key_name, **body)
        sanctions.impose(sanction)
        return Response(answers.Sanction.of(sanction), 201)


class OneSanctionView(ModerationView):
    scopes = {"DELETE": MODERATE}

    @operation(
        "lift_sanction",
        "Lift a sanction (staff and keys)",
        status=204,
        errors={**STAFF_ONLY, 409: ["already_lifted", "oneself", "account_closed"]},
    )
    def delete(self, request: Request, id: UUID) -> Response:
        """The sanction's record is kept.

        Lifting a ban restores the player's sign-in and rank, but not the games that the ban ended.
        """
        me = _moderator(request)
        NoBody.read(request)
        if not (sanction := Sanction.objects.filter(id=id).first()):
            raise not_found(_("No sanction has this id."))
        sanctions.lift(sanction, *me)
        return Response(status=204)


def _moderator(request: Request) -> Moderator:
    me = staff_or_key(request, KeyScope.MODERATE)
    return Moderator(None, me.name) if isinstance(me, KeyCaller) else Moderator(me.pk, "")


def _with_player_id(request: Request, given: dict[str, Any]) -> dict[str, Any]:
    if "player" in given:
        given["player_id"] = player_in_field(request, given.pop("player"))
    return given


def _page(
    request: Request, query: dict[str, Any], rows: QuerySet[Any], present: Callable[[Any], Any]
) -> Response:
    filters = {name: value for name, value in query.items() if name not in ("limit", "cursor")}
    rows = newest_first(rows.filter(**_with_player_id(request, filters)), read_age_cursor(query))
    found = [present(row) for row in rows[: query["limit"] + 1]]
    return Response(paginate(request, found, query["limit"], lambda row: (row.created_at, row.id)))
