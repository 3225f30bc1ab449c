"""Cursor pagination. A cursor encodes the sort key of the last row that was served."""

import base64
import re
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, Generic, TypeVar
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from config.api import fields
from config.api.inputs import Query
from config.api.problems import Problem, invalid

Row = TypeVar("Row")
Key = TypeVar("Key")
Age = tuple[datetime, UUID]  # A row's `created_at` and `id`.


class Cursor(fields.Text):
    """A cursor, or a page's whole `next` URL, since a generated client cannot follow a link."""

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)
        linked = re.search(rf"[?&]{self.field_name}=([^&]+)", text)
        return linked[1] if linked else text


class PageQuery(Query):
    limit = fields.Integer(1, 200, default=50, help_text="How many results a page holds.")
    cursor = Cursor(
        max_length=2048, required=False, help_text="The last page's `next`, or the cursor in it."
    )


class Page(msgspec.Struct, Generic[Row]):
    results: Sequence[Row]
    next: str | None


@cache
def page_of(row: type) -> type[msgspec.Struct]:
    """Return `Page[row]` as a named class, for the schema."""
    fields = [("results", list[row]), ("next", str | None)]  # type: ignore[valid-type]
    return msgspec.defstruct(f"{row.__name__}Page", fields)


def read_cursor(query: dict[str, Any], key: type[Key]) -> Key | None:
    if "cursor" not in query:
        return None
    try:
        return msgspec.json.decode(base64.urlsafe_b64decode(query["cursor"] + "=="), type=key)
    except ValueError:
        raise wrong_cursor() from None


def read_age_cursor(query: dict[str, Any]) -> Age | None:
    last = read_cursor(query, tuple[datetime, UUID])
    if last and last[0].tzinfo is not UTC:
        raise wrong_cursor()
    return last


def newest_first(rows: QuerySet[Any], before: Age | None, by: str = "created_at") -> QuerySet[Any]:
    if before:
        time, row_id = before
        rows = rows.filter(**{f"{by}__lte": time}).exclude(**{by: time}, id__gte=row_id)
    return rows.order_by(f"-{by}", "-id")


def paginate(
    request: Request, rows: Sequence[Row], limit: int, key: Callable[[Row], Any]
) -> Page[Row]:
    """Build a page from up to `limit + 1` rows. The extra row shows that there is a next page."""
    if len(rows) <= limit:
        return Page(rows, None)
    cursor = base64.urlsafe_b64encode(msgspec.json.encode(key(rows[limit - 1])))
    return Page(rows[:limit], link(request, "cursor", cursor.decode().rstrip("=")))


def link(request: Request, parameter: str, value: object) -> str:
    """Return this request's URL with one query parameter replaced."""
    return replace_query_param(request.build_absolute_uri(), parameter, str(value))


def wrong_cursor() -> Problem:
    return invalid("cursor", _("This is no cursor of this list; follow `next`."))
