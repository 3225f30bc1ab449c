"""Errors as RFC 9457 problem documents."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any, cast

from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.utils.functional import lazy
from django_stubs_ext import StrOrPromise
from msgspec import Struct, to_builtins

from config.languages.lazy import encode_lazy

MEDIA_TYPE = "application/problem+json"


class FieldError(Struct):
    """One error in the input. `field` is a path, such as `seats.0.initials`."""

    field: str
    code: str
    detail: str


class Problem(Exception):
    """An API error. Raised in a view, it becomes the response.

    `detail` should tell the caller what to do.
    """

    is_held_up = False  # True if nothing was done, so that the server may retry the request itself.

    def __init__(
        self,
        status: int,
        code: str,
        detail: StrOrPromise,
        *,
        retry_after: int | None = None,
        **members: Any,
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.retry_after = retry_after
        self._members = {
            "type": "about:blank",
            "title": HTTPStatus(status).phrase,
            "status": status,
            "code": str(code),
            "detail": detail,
            **members,
        }

    @property
    def document(self) -> dict[str, Any]:
        """The answer's body, with any lazy text in the language that is active now."""
        document: dict[str, Any] = to_builtins(self._members, enc_hook=encode_lazy)
        return document

    def response(self) -> HttpResponse:
        # `detail` can quote the input, so a lone surrogate in it must not break the encoding.
        body = json.dumps(self.document, ensure_ascii=False).encode(errors="replace")
        response = HttpResponse(body, status=self.status, content_type=MEDIA_TYPE)
        response.is_held_up = self.is_held_up  # type: ignore[attr-defined]
        if self.retry_after is not None:
            response["Retry-After"] = self.retry_after
        if self.status == HTTPStatus.UNAUTHORIZED:
            response["WWW-Authenticate"] = "Bearer"
        return response


class HeldUp(Problem):
    """A temporary failure. The server retries the request for a while before it responds."""

    is_held_up = True


def invalid(field: str, detail: StrOrPromise, code: str = "invalid") -> Problem:
    return invalid_fields([FieldError(field, code, cast(str, detail))])


@contextmanager
def as_invalid(field: str) -> Iterator[None]:
    """Turn a Django validator's error into a 400 about this field."""
    try:
        yield
    except ValidationError as error:
        raise invalid(field, error.messages[0], str(error.code)) from None


def invalid_fields(errors: list[FieldError]) -> Problem:
    return Problem(400, "invalid", _lazy_summary(errors[:3]), errors=errors[:20])


def not_found(detail: StrOrPromise) -> Problem:
    return Problem(404, "not_found", detail)


def _summary(errors: list[FieldError]) -> str:
    return " ".join(f"{error.field}: {error.detail}" for error in errors)


_lazy_summary = lazy(_summary, str)
