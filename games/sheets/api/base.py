"""The base view and helpers that the routes of one sheet share."""

from typing import Any
from uuid import UUID

from rest_framework.request import Request

from config.api.problems import FieldError, Problem, invalid
from config.api.views import View
from games.api.base import share_code_in, viewer
from games.engine.refusals import InvalidCommand
from games.sheets import access
from games.sheets.access import Visitor
from games.sheets.engine.commands import ImpossiblePoints, Refusal
from games.sheets.reading import Stored
from games.translating import translate


class SheetView(View):
    """A view that anyone with a code may GET, and that turns the engine's refusals into errors."""

    public_methods = frozenset({"GET"})

    def handle_exception(self, exc: Exception) -> Any:
        return super().handle_exception(_as_problem(exc))


def sheet_for(request: Request, sheet_id: UUID) -> tuple[Stored, Visitor]:
    visitor = Visitor(viewer(request), share_code_in(request))
    return access.visible_sheet(sheet_id, visitor), visitor


def _as_problem(error: Exception) -> Exception:
    match error:
        case Refusal():
            return Problem(409, error.reason, translate(error.message))
        case ImpossiblePoints():
            errors = [FieldError(error.field, "impossible_points", translate(error.message))]
            detail = f"{error.field}: {errors[0].detail}"
            return Problem(400, "invalid", detail, errors=errors, nearest=error.nearest)
        case InvalidCommand():
            return invalid(error.field, translate(error.message))
    return error
