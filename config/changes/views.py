"""The route that reads the change log."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from config.api import fields
from config.api.paging import Cursor, link
from config.api.problems import Problem, invalid
from config.api.schema import operation
from config.api.scopes import KeyScope, calling_key
from config.api.strict import StrictQuery
from config.api.views import View
from config.changes import reading
from config.changes.reading import ChangeId
from config.changes.types import all_types


class Change(Struct):
    """Something that happened on the site. `KnownChange` has the `data` of each `type`."""

    id: str
    type: str
    at: datetime
    data: dict[str, Any]


class ChangePage(Struct):
    """`next` is null once there are no more for now. To go on later, send `last_id` as `after`."""

    results: Sequence[Change]
    next: str | None
    last_id: str


def types_field(help_text: str) -> fields.List:
    """Return an optional field for a list of types of change."""
    return fields.List(
        child=fields.Choice(all_types()),
        required=False,
        allow_empty=False,
        max_length=100,
        help_text=help_text,
    )


class ChangesQuery(StrictQuery):
    after = Cursor(
        max_length=4096,
        required=False,
        help_text="The last page's `next`, or its `last_id`, or a change's `id`. With `now` the "
        "page is empty, and its `last_id` is the end of the log. By default, the oldest change.",
    )
    type = types_field("Repeat it to mean any of several.")
    limit = fields.Integer(1, 1000, default=200, help_text="How many results a page holds.")


_EXAMPLE_ID = str(ChangeId(7, "5c1f09ab"))
_EXAMPLE = Change(
    _EXAMPLE_ID,
    "account.deleted",
    datetime(2026, 3, 1, 18, 30, tzinfo=UTC),
    {"account_id": UUID("7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93")},
)


class ChangesView(View):
    scopes = {"GET": [KeyScope.READ]}

    @operation(
        "list_changes",
        "Read the change log",
        query=ChangesQuery,
        answer=ChangePage,
        example=ChangePage([_EXAMPLE], None, _EXAMPLE_ID),
        errors={410: ["cursor_expired"]},
    )
    def get(self, request: Request) -> Response:
        """Oldest first, with none missed or repeated. Changes are kept for 90 days."""
        calling_key(request)
        query = ChangesQuery.read(request)
        last, limit = reading.newest_id(), query["limit"]
        try:
            rows = reading.read(_after(query, last), last, set(query.get("type", ())), limit + 1)
        except reading.CursorExpired:
            raise _expired() from None
        has_more, rows = len(rows) > limit, rows[:limit]
        if has_more:
            last = ChangeId.of(rows[-1])
        results = [
            Change(str(ChangeId.of(row)), row.type, row.at, data)
            for row, data in zip(rows, reading.data_of(rows), strict=True)
        ]
        next_page = link(request, "after", last) if has_more else None
        return Response(ChangePage(results, next_page, str(last)))


def _after(query: dict[str, Any], newest: ChangeId) -> ChangeId | None:
    if "after" not in query:
        return None
    if query["after"].lower() == "now":
        return newest
    try:
        return ChangeId.parse(query["after"])
    except ValueError:
        raise invalid(
            "after",
            _("Send a change's `id`, such as {example}, or `now`.").format(example=_EXAMPLE_ID),
        ) from None


def _expired() -> Problem:
    detail = _(
        "The log cannot go on from this id: it is too old, or a backup has been restored "
        "since. Take a new one with `after=now`, and then load everything again from the "
        "exports."
    )
    return Problem(410, "cursor_expired", detail)
