"""Routes that download games and their players."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import StreamingHttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework.request import Request

from accounts.authentication import caller_or_none
from accounts.privacy import Viewer
from config.api import fields
from config.api.inputs import Query
from config.api.problems import not_found
from config.api.schema import operation
from config.api.scopes import KeyScope, key_has
from config.api.strict import StrictQuery
from config.api.throttling import limit
from config.api.views import View
from games.api.exports import parquet
from games.api.exports.compression import accepts_gzip, gzipped
from games.api.exports.formats import FORMATS, Row
from games.api.exports.names import with_names
from games.api.exports.restriction import require_allowed
from games.api.readiness import request_reviews
from games.api.ruleset_fields import RulesetId
from games.api.stats.filters import SelectionQuery, WhoseGamesQuery, selection
from games.projections.queries import exports, ruleset_cards, under_way
from games.projections.queries.exports import DATASETS, Place

NAMES = (*DATASETS, under_way.NAME, "players", "rulesets")
EXTENSIONS = (*FORMATS, "parquet")

# Release 1.0.0's exports accepted a repeated query parameter, so they still must.
_OF_RELEASE_1_0 = ("games", "scorecards", "turns", "events", "reviews")
_FROM_THE_SOLVER = ("reviews", "decisions")

MAX_GAME_IDS = 200


class GameIdsQuery(Query):
    game_id = fields.List(
        child=fields.Id(),
        required=False,
        max_length=MAX_GAME_IDS,
        help_text="Only these games. Repeat it for each.",
    )


class ExportQuery(SelectionQuery, GameIdsQuery):
    after = fields.Matching(
        r"^[cC][0-9]{12}-[0-9]{8}$",
        gettext_lazy(
            "Send the `cursor` of the last whole row received, such as c000000000007-00000001."
        ),
        required=False,
        help_text="A row's `cursor`: the export goes on from the next row.",
    )


class StrictExportQuery(StrictQuery, ExportQuery):
    pass


class UnderWayQuery(StrictQuery, WhoseGamesQuery, GameIdsQuery):
    pass


class PlayersExportQuery(StrictQuery):
    after = fields.Matching(
        r"^[pP][0-9a-fA-F]{32}$",
        gettext_lazy(
            "Send the `cursor` of the last whole row received: p and 32 hexadecimal digits."
        ),
        required=False,
        help_text="A row's `cursor`: the export goes on from the next row.",
    )
    private = fields.Boolean(required=False, help_text="It makes no difference to this file.")


class RulesetsExportQuery(StrictQuery):
    after = fields.Matching(
        r"^[rR]-[A-Za-z0-9_]{1,40}$",
        gettext_lazy("Send the `cursor` of the last whole row received, such as r-classic."),
        required=False,
        help_text="A row's `cursor`: the export goes on from the next row.",
    )
    ruleset = RulesetId(required=False)
    private = fields.Boolean(required=False, help_text="Add the rulesets of private games.")


def export_view(name: str, extension: str) -> type[View]:
    """Build the view for one file, so that each file is a separate operation in the schema."""
    form = FORMATS.get(extension)
    query: type[Query] = ExportQuery if form and name in _OF_RELEASE_1_0 else StrictExportQuery
    example = {"position": 7, "ruleset": "hizee", "loaded_dice": False}
    example["cursor"] = _cursor(Place(7, 1))
    if name == "players":
        query, example = PlayersExportQuery, {"username": "ada", "cursor": f"p{7:032x}"}
    elif name == "rulesets":
        query, example = RulesetsExportQuery, {"ruleset": "classic", "cursor": "r-classic"}
    elif name == under_way.NAME:
        query, example = UnderWayQuery, {"ruleset": "hizee", "status": "active", "round": 4}
    shown = b"".join(form.file([*example], [[[*example.values()]]])) if form else b"PAR1"

    class ExportView(View):
        scopes = {"GET": [KeyScope.READ]}
        throttle_classes = [limit("export", per_account=True, on="GET")]

        @operation(
            f"export_{name}_{extension}",
            f"Download {name} as {extension.upper() if form else 'Parquet'}",
            query=query,
            media_type=form.media_type if form else parquet.MEDIA_TYPE,
            answer={"type": "string"} if form else {"type": "string", "format": "binary"},
            example=shown.decode("utf-8-sig"),
            errors={403: ["not_staff"]}
            | ({503: ["solver_not_ready"]} if name in _FROM_THE_SOLVER else {}),
        )
        def get(self, request: Request) -> StreamingHttpResponse:
            """Rows are streamed in `cursor` order, or oldest first in a file that has no cursor.

            CSV and NDJSON are gzipped if `Accept-Encoding` allows it. docs/analytics.md describes
            every column.
            """
            asked = query.read(request)
            require_allowed(request, asked)
            return _download(request, name, extension, _chunks(name, request, asked))

    return ExportView


class UnknownExportView(View):
    schema = None
    scopes = {"GET": [KeyScope.READ]}

    def get(self, request: Request, file: str) -> None:
        names, extensions = ", ".join(NAMES), " or ".join(f".{each}" for each in EXTENSIONS)
        raise not_found(
            _("No such export; these exist: {names}, each as {extensions}.").format(
                names=names, extensions=extensions
            )
        )


def _chunks(name: str, request: Request, query: dict[str, Any]) -> Iterator[Sequence[Row]]:
    if name == under_way.NAME:
        return under_way.chunks(selection(request, query))
    if name == "players":
        return _players(request, query)
    return _rulesets(request, query) if name == "rulesets" else _games(name, request, query)


def _games(name: str, request: Request, query: dict[str, Any]) -> Iterator[list[Row]]:
    after = Place(*map(int, query["after"][1:].split("-"))) if "after" in query else Place()
    selected = selection(request, query)
    if name in _FROM_THE_SOLVER:
        # Games on unlisted rules wait for someone to ask for their table, and must stall no export.
        selected = replace(selected, unlisted=False)
        request_reviews(request, selected)
    chunks = DATASETS[name].chunks(selected, after)
    return ([(*row, _cursor(at)) for at, row in rows] for rows in chunks)


def _players(request: Request, query: dict[str, Any]) -> Iterator[list[Row]]:
    me, after = (
        caller_or_none(request),
        UUID(query["after"][1:]) if "after" in query else UUID(int=0),
    )
    chunks = exports.players(after, me.is_staff if me else key_has(request, KeyScope.READ))
    return ([(*row, f"p{row[0].hex}") for row in rows] for rows in chunks)


def _rulesets(request: Request, query: dict[str, Any]) -> Iterator[list[Row]]:
    chunks = ruleset_cards.chunks(selection(request, query), query.get("after", "")[2:].lower())
    return ([(*row, f"r-{row[0]}") for row in rows] for rows in chunks)


def _download(
    request: Request, name: str, extension: str, chunks: Iterator[Sequence[Row]]
) -> StreamingHttpResponse:
    # Read the columns before streaming starts, so that a database outage gives a 503. The cursor is
    # the last column, so that a truncated line has no cursor to resume from.
    types = exports.types_of(name) | ({} if name == under_way.NAME else {"cursor": "text"})
    chunks = with_names(chunks, [*types], Viewer.of(request))
    headers = {
        "Content-Disposition": f'attachment; filename="rollbook-{name}.{extension}"',
        "Cache-Control": "no-store",
        "X-Accel-Buffering": "no",
    }
    if form := FORMATS.get(extension):
        body, media_type = form.file([*types], chunks), f"{form.media_type}; charset=utf-8"
        headers["Vary"] = "Accept-Encoding"
        if accepts_gzip(request):
            body, headers["Content-Encoding"] = gzipped(body), "gzip"
    else:
        body, media_type = parquet.file(types, chunks), parquet.MEDIA_TYPE
    return StreamingHttpResponse(body, content_type=media_type, headers=headers)


def _cursor(place: Place) -> str:
    """Format a cursor that sorts as text.

    Its letter stops readers parsing it as a number or date.
    """
    return f"c{place.position:012}-{place.number:08}"
