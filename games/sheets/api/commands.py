"""Routes that give a command to a sheet. Each answers with the whole sheet."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

import msgspec
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller
from config.api.costs import Cost
from config.api.idempotency import IDEMPOTENCY_KEY, key_of
from config.api.schema import operation
from games.sheets import access, playing
from games.sheets.api import answers, examples, inputs
from games.sheets.api.base import SheetView, sheet_for
from games.sheets.api.presenter import present
from games.sheets.engine import commands
from games.sheets.engine.commands import Command, Reason


def _command_view(
    operation_id: str,
    summary: str,
    command: type[Command],
    body: type[inputs.SheetCommand],
    *refusals: Reason,
) -> Callable[..., Any]:
    class SheetCommandView(SheetView):
        costs = {"POST": Cost.LOW}

        @operation(
            operation_id,
            summary,
            query=inputs.SheetQuery,
            body=body,
            parameters=[IDEMPOTENCY_KEY],
            answer=answers.Sheet,
            example=examples.SHEET,
            errors={
                403: ["read_only", "not_available"],
                409: ["stale_version", *refusals],
                422: ["idempotency_key_reused"],
                503: ["sheet_busy"],
            },
        )
        def post(self, request: Request, id: UUID) -> Response:
            """The owner and linked players may, and any account that sends the `edit_code`."""
            stored, visitor = sheet_for(request, id)
            access.require_writer(stored, visitor)
            inputs.SheetQuery.read(request)
            given, key = body.read(request), key_of(request, caller(request).pk)
            version = given.pop("expected_version", None)
            stored = playing.give(stored, visitor, msgspec.convert(given, command), key, version)
            return Response(present(stored, visitor.access_to(stored)))

    return SheetCommandView.as_view()


_OF_A_BOX = (Reason.BOX_CHANGED, Reason.TOTAL_ONLY, Reason.TOO_MANY_EVENTS)

enter = _command_view(
    "add_sheet_entry",
    "Fill or correct a box, with dice or with points",
    commands.Enter,
    inputs.NewSheetEntry,
    *(Reason.CATEGORY_FILLED, Reason.SHEET_FINISHED, *_OF_A_BOX),
)
clear = _command_view(
    "clear_sheet_box", "Empty a box", commands.Clear, inputs.SheetBox, Reason.BOX_EMPTY, *_OF_A_BOX
)
undo = _command_view(
    "undo_sheet_change",
    "Take back the last entry, correction or clearing that still stands",
    commands.Undo,
    inputs.SheetCommand,
    *(Reason.NOTHING_TO_UNDO, Reason.TOO_MANY_EVENTS),
)
finish = _command_view("finish_sheet", "End a sheet early", commands.Finish, inputs.SheetCommand)
reopen = _command_view(
    "reopen_sheet",
    "Open a finished sheet again",
    commands.Reopen,
    inputs.SheetCommand,
    Reason.TOO_MANY_EVENTS,
)
