"""Routes that import sheets from a file, and download them as one."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from time import monotonic
from typing import Any
from uuid import UUID

from django.http import StreamingHttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller
from accounts.idempotency import idempotent
from config.api import fields, throttling
from config.api.idempotency import IDEMPOTENCY_KEY
from config.api.problems import HeldUp, Problem, invalid
from config.api.schema import operation
from config.api.strict import StrictQuery
from config.api.views import View
from games.api.ruleset_fields import RulesetId
from games.sheets import download, keeping
from games.sheets.api.inputs import OfRulesetQuery
from games.sheets.importing import rows, saving, unpacking

GAMES_IN_PREVIEW = 20
SECONDS_PER_PREVIEW = 2  # A dry run counts once more against its limit each time this passes.

# One import at a time in each process, so that imports never take all of its costly threads.
_importing = threading.Lock()


class ImportQuery(StrictQuery):
    ruleset = RulesetId(required=False, help_text="For the rows that have no `ruleset` cell.")
    dry_run = fields.Boolean(default=False, help_text="Only report what would be imported.")
    day_first = fields.Boolean(
        required=False, help_text="Whether 01/02/2024 is 1 February, if the file leaves that open."
    )


class PreviewedPlayer(Struct):
    name: str
    total: int


class PreviewedSheet(Struct):
    date: date
    ruleset: str
    players: list[PreviewedPlayer]
    skipped: bool


class SheetImport(Struct):
    """How many games became `sheets`, and how many were `skipped` because they were there already.

    `ignored_columns` lists the headings that were not understood. A dry run has no `sheet_ids`, and
    only a dry run has a `preview` of the file's first games.
    """

    sheets: int
    skipped: int
    sheet_ids: list[UUID]
    ignored_columns: list[str]
    preview: list[PreviewedSheet]


class SheetImportsView(View):
    max_body_bytes = unpacking.MAX_FILE_BYTES

    @extend_schema(request={"application/octet-stream": {"type": "string", "format": "binary"}})
    @operation(
        "import_sheets",
        "Import old score sheets from a CSV or xlsx file",
        query=ImportQuery,
        parameters=[IDEMPOTENCY_KEY],
        status=201,
        also=[200],
        answer=SheetImport,
        example=SheetImport(1, 2, [UUID("b52e8a47-61d3-4f09-9c7e-0d4a3f6c1e28")], ["Place"], []),
        errors={
            403: ["full_account_needed"],
            409: ["too_many_sheets"],
            422: ["idempotency_key_reused"],
            429: ["rate_limited"],
            503: ["import_busy"],
        },
    )
    def post(self, request: Request) -> Response:
        """The body is the file, of up to 2 MiB. docs/sheets.md describes its columns.

        Either every new game is imported, or none is and `errors` names each bad row and cell. A
        dry run answers 200.
        """
        me, query = caller(request), ImportQuery.read(request)
        if me.is_guest:
            raise Problem(403, "full_account_needed", _("Sign up to import score sheets."))
        if request.content_type.startswith("multipart/"):
            raise invalid("file", _("Send the file itself as the body, and not in a form."))
        with _one_at_a_time():
            if query["dry_run"]:
                with _counted_by_time(me.pk):
                    return Response(_preview(me.pk, _read(request.body, query)))
            throttling.count("import", str(me.pk))
            return self._save(request, file=_read(request.body, query))

    @idempotent
    def _save(self, request: Request, file: rows.File) -> Response:
        ids = saving.save(caller(request).pk, file.games)
        skipped = len(file.games) - len(ids)
        return Response(SheetImport(len(ids), skipped, ids, file.ignored_columns, []), 201)


class SheetsDownloadView(View):
    throttle_classes = [throttling.limit("export", per_account=True, on="GET")]

    @operation(
        "download_sheets",
        "Download my score sheets as CSV",
        query=OfRulesetQuery,
        media_type="text/csv",
        answer={"type": "string"},
        example='date,player,game,ones,total\r\n2026-03-01,"Grandma",1,3,241\r\n',
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        """There is a row for each player of each game, in the columns that the import reads."""
        chunks = download.csv_file(caller(request).pk, OfRulesetQuery.read(request).get("ruleset"))
        headers = {
            "Content-Disposition": 'attachment; filename="rollbook-sheets.csv"',
            "Cache-Control": "no-store",
        }
        return StreamingHttpResponse(
            chunks, content_type="text/csv; charset=utf-8", headers=headers
        )


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    if not _importing.acquire(blocking=False):
        detail = _("Another file is being imported. Try again shortly.")
        raise HeldUp(503, "import_busy", detail, retry_after=5)
    try:
        yield
    finally:
        _importing.release()


@contextmanager
def _counted_by_time(account_id: UUID) -> Iterator[None]:
    """Count a dry run by how long it takes, since nobody else can import meanwhile."""
    throttling.count("import_preview", str(account_id))
    start = monotonic()
    try:
        yield
    finally:
        more = int((monotonic() - start) / SECONDS_PER_PREVIEW)
        throttling.charge("import_preview", str(account_id), more)


def _read(content: bytes, query: dict[str, Any]) -> rows.File:
    return rows.read(unpacking.unpack(content), query.get("ruleset"), query.get("day_first"))


def _preview(account_id: UUID, file: rows.File) -> SheetImport:
    known = saving.already_kept(account_id, file.games)
    keeping.require_room(account_id, known.count(False))
    preview = [
        PreviewedSheet(
            game.day, game.ruleset.id, list(map(PreviewedPlayer, game.names, game.totals)), is_known
        )
        for game, is_known in zip(file.games[:GAMES_IN_PREVIEW], known, strict=False)
    ]
    return SheetImport(known.count(False), known.count(True), [], file.ignored_columns, preview)
