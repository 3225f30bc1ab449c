"""Convert any exception into a problem document."""

import logging
import sys
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import DisallowedHost, SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.settings import api_settings

from config.api.problems import FieldError, Problem, invalid, invalid_fields, not_found
from config.sql import OUTAGES

logger = logging.getLogger(__name__)


def handle_exception(error: Exception, context: dict[str, Any]) -> HttpResponse:
    """DRF's exception handler."""
    return _as_problem(error).response()


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _unreadable(exception).response()


def unknown_route(request: HttpRequest, exception: Exception) -> HttpResponse:
    return not_found(_("Nothing is at this address; /api/docs lists the routes.")).response()


def crash(request: HttpRequest) -> HttpResponse:
    return _as_problem(sys.exception()).response()


def _as_problem(error: BaseException | None) -> Problem:
    match error:
        case Problem():
            return error
        case exceptions.ValidationError():
            return invalid_fields(list(field_errors(error.detail)))
        case exceptions.NotAuthenticated():
            detail = _("Sign in, and send the token as `Authorization: Bearer TOKEN`.")
            return Problem(401, "not_authenticated", detail)
        case exceptions.APIException():
            return Problem(error.status_code, error.default_code, str(error.detail))
        case SuspiciousOperation():
            return _unreadable(error)
    if isinstance(error, OUTAGES):
        logger.error("The database is unavailable: %s", str(error).partition("\n")[0])
        detail = _(
            "The database is out of reach. Try again shortly, with the same Idempotency-Key."
        )
        return Problem(503, "database_unavailable", detail, retry_after=1)
    logger.error("A request crashed", exc_info=error)
    detail = _("The server failed. If it happens again, report this answer's X-Request-Id.")
    return Problem(500, "server_error", detail)


def _unreadable(error: Exception) -> Problem:
    if isinstance(error, DisallowedHost):
        return invalid(
            "Host", _("This server does not go by that name; see ROLLBOOK_ALLOWED_HOSTS.")
        )
    return invalid("request", _("The request is malformed, or has too many parameters."))


def field_errors(detail: Any, path: tuple[str, ...] = ()) -> Iterator[FieldError]:
    """Flatten DRF's nested errors. A list there holds either messages, or one entry per item."""
    if isinstance(detail, dict):
        for key, item in detail.items():
            whole = key == api_settings.NON_FIELD_ERRORS_KEY
            yield from field_errors(item, path if whole else (*path, str(key)))
    elif isinstance(detail, list):
        for index, item in enumerate(detail):
            yield from field_errors(item, path if isinstance(item, str) else (*path, str(index)))
    else:
        yield FieldError(".".join(path) or "body", detail.code, "".join(detail))
