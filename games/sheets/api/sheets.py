"""Routes that create, list, edit and delete sheets."""

from typing import Any
from uuid import UUID

from django.utils import timezone
from msgspec import UNSET
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller
from config.api.costs import Cost
from config.api.idempotency import IDEMPOTENCY_KEY, key_of
from config.api.paging import Page, page_of, paginate, read_age_cursor, read_cursor
from config.api.schema import operation
from config.api.throttling import limit
from config.api.views import View
from games.api.base import player_in_field
from games.projections import rulesets
from games.sheets import access, keeping, reading, stats
from games.sheets.access import Access
from games.sheets.api import answers, examples, inputs
from games.sheets.api.base import SheetView, sheet_for
from games.sheets.api.presenter import present
from games.sheets.engine.commands import Reason
from games.sheets.keeping import PlayerPlan


class SheetsView(View):
    throttle_classes = [limit("new_sheet", per_account=True)]

    @operation(
        "list_sheets",
        "List my score sheets, the latest played first",
        query=inputs.SheetsQuery,
        answer=page_of(answers.Sheet),
        example=Page([examples.SHEET], None),
    )
    def get(self, request: Request) -> Response:
        """These are the sheets that I own, and those on which I am a linked player."""
        query = inputs.SheetsQuery.read(request)
        filters = {name: query[name] for name in ("status", "ruleset") if name in query}
        sheets = reading.mine(caller(request).pk).filter(**filters)
        ids = reading.latest_first(sheets, read_age_cursor(query)).values_list("id", flat=True)
        found = reading.load_many(ids[: query["limit"] + 1])
        rows = [present(stored, Access.WRITE) for stored in found]
        return Response(
            paginate(request, rows, query["limit"], lambda row: (row.played_at, row.id))
        )

    @operation(
        "create_sheet",
        "Start a score sheet, for a game with real dice",
        body=inputs.NewSheet,
        parameters=[IDEMPOTENCY_KEY],
        status=201,
        answer=answers.Sheet,
        example=examples.SHEET,
        errors={
            403: ["not_available"],
            409: ["too_many_sheets", "ruleset_retired"],
            422: ["idempotency_key_reused"],
        },
    )
    def post(self, request: Request) -> Response:
        me, body = caller(request).pk, inputs.NewSheet.read(request)
        numbered = [{"number": n, **player} for n, player in enumerate(body["players"], 1)]
        stored = keeping.create(
            me,
            rulesets.get(body["ruleset"]),
            _plans(request, numbered),
            body.get("played_at") or timezone.now(),
            body.get("note", ""),
            key_of(request, me),
        )
        location = {"Location": f"/api/v1/sheets/{stored.id}"}
        return Response(present(stored, Access.OWN), 201, headers=location)


class OneSheetView(SheetView):
    costs = {"GET": Cost.LOW}

    @operation(
        "get_sheet",
        "Get a score sheet",
        query=inputs.SheetQuery,
        answer=answers.Sheet,
        example=examples.SHEET,
    )
    def get(self, request: Request, id: UUID) -> Response:
        stored, visitor = sheet_for(request, id)
        inputs.SheetQuery.read(request)
        return Response(present(stored, visitor.access_to(stored)))

    @operation(
        "edit_sheet",
        "Change a sheet's names, links, note or date",
        query=inputs.SheetQuery,
        body=inputs.SheetEdit,
        answer=answers.Sheet,
        example=examples.SHEET,
        errors={
            403: ["not_owner", "not_available"],
            409: ["stale_version", Reason.TOO_MANY_EVENTS],
            503: ["sheet_busy"],
        },
    )
    def patch(self, request: Request, id: UUID) -> Response:
        """Only the owner may, but a linked player can send their own `account` as null."""
        stored, visitor = sheet_for(request, id)
        me = caller(request).pk
        if not (own := stored.player_of(me)):
            access.require_owner(stored, visitor)
        inputs.SheetQuery.read(request)
        body = inputs.SheetEdit.read(request)
        version, new_codes = body.pop("expected_version", None), body.pop("new_codes")
        is_leaving = own and body == {"players": [{"number": own.number, "account": None}]}
        if is_leaving and me != stored.owner_id and not new_codes:
            stored = keeping.leave(stored, me, version)
        else:
            access.require_owner(stored, visitor)
            plans = _plans(request, body.pop("players", []))
            stored = keeping.edit(stored, plans, body, new_codes, version)
        return Response(present(stored, visitor.access_to(stored)))

    @operation(
        "delete_sheet",
        "Delete a sheet with its history",
        query=inputs.SheetQuery,
        status=204,
        errors={403: ["not_owner"]},
    )
    def delete(self, request: Request, id: UUID) -> Response:
        stored, visitor = sheet_for(request, id)
        access.require_owner(stored, visitor)
        inputs.SheetQuery.read(request)
        keeping.delete(stored)
        return Response(status=204)


class SheetStatsView(View):
    throttle_classes = [limit("insights", per_account=True, on="GET")]

    @operation(
        "list_sheet_stats",
        "List the all-time figures of the people on my finished sheets",
        query=inputs.SheetStatsQuery,
        answer=page_of(stats.SheetStats),
        example=Page([examples.STATS], None),
    )
    def get(self, request: Request) -> Response:
        """There is a row for each person and ruleset, and those with the most games come first.

        Names match regardless of case and spaces.
        """
        query = inputs.SheetStatsQuery.read(request)
        served, size = max(read_cursor(query, int) or 0, 0), query["limit"]
        rows = stats.of_account(caller(request).pk, query.get("ruleset"))
        return Response(paginate(request, rows[served:], size, lambda _: served + size))


def _plans(request: Request, players: list[dict[str, Any]]) -> list[PlayerPlan]:
    plans = []
    for place, player in enumerate(players):
        if account := player.get("account", UNSET):
            account = player_in_field(request, account, f"players.{place}.account")
        plans.append(PlayerPlan(player["number"], player.get("name", UNSET), account))
    return plans
