"""Downloads of all the public games that have ended."""

from collections.abc import Iterator

from django.http import StreamingHttpResponse
from rest_framework.request import Request

from config.api import fields
from config.api.problems import not_found
from config.api.schema import operation
from config.api.throttling import limit
from config.api.views import View
from games.api.exports.formats import FORMATS, Format
from games.api.stats.filters import SelectionQuery, selection
from games.projections.queries.exports import DATASETS, Dataset, Place
from games.projections.queries.selection import Selection

_EXAMPLE = {"position": 7, "ruleset": "hizee", "loaded_dice": False}


class ExportQuery(SelectionQuery):
    after = fields.Matching(
        r"^[cC][0-9]{12}-[0-9]{8}$",
        "Send the `cursor` of the last whole row received, such as c000000000007-00000001.",
        required=False,
        help_text="A row's `cursor`: the export goes on from the next row.",
    )


def export_view(name: str, extension: str) -> type[View]:
    """A view for each file, so that each is an operation of its own in the schema."""
    dataset, form = DATASETS[name], FORMATS[extension]
    columns, row = [*_EXAMPLE, "cursor"], [*_EXAMPLE.values(), _cursor(Place(7, 1))]

    class ExportView(View):
        throttle_classes = [limit("export", per_account=True, on="GET")]

        @operation(
            f"export_{name}_{extension}",
            f"Download {name} as {extension.upper()}",
            query=ExportQuery,
            media_type=form.media_type,
            answer={"type": "string"},
            example=(form.header(columns) + form.lines(columns, [row])).decode("utf-8-sig"),
        )
        def get(self, request: Request) -> StreamingHttpResponse:
            """Ended public games, streamed in the order in which they were counted. The example
            shows a few of the columns, and docs/analytics.md describes them all."""
            query = ExportQuery.read(request)
            after = Place(*map(int, query["after"][1:].split("-"))) if "after" in query else Place()
            # The columns are read here, so that a database that is down gives a 503.
            chunks = _chunks(dataset, dataset.columns(), form, selection(request, query), after)
            headers = {
                "Content-Disposition": f'attachment; filename="rollbook-{name}.{extension}"',
                "Cache-Control": "no-store",
                "X-Accel-Buffering": "no",
            }
            media_type = f"{form.media_type}; charset=utf-8"
            return StreamingHttpResponse(chunks, content_type=media_type, headers=headers)

    return ExportView


class UnknownExportView(View):
    schema = None

    def get(self, request: Request, file: str) -> None:
        names, extensions = ", ".join(DATASETS), " or ".join(f".{each}" for each in FORMATS)
        raise not_found(f"No such export; these exist: {names}, each as {extensions}.")


def _chunks(
    dataset: Dataset, columns: list[str], form: Format, chosen: Selection, after: Place
) -> Iterator[bytes]:
    # The cursor is last, so that a line which was cut short has none to resume from.
    columns = [*columns, "cursor"]
    yield form.header(columns)
    for rows in dataset.chunks(chosen, after):
        yield form.lines(columns, ((*row, _cursor(place)) for place, row in rows))


def _cursor(place: Place) -> str:
    """It sorts as text, and its letter keeps readers from taking it for a number or a date."""
    return f"c{place.position:012}-{place.number:08}"
