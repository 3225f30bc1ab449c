"""The program that reads a CSV or xlsx file on standard input, and writes its `Grid`.

Its argument is a `Required`, as JSON. It needs no Django. `unpacking` says why it is a process of
its own.
"""

import csv
import io
import os
import resource
import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import NoReturn
from zipfile import is_zipfile

import chardet
import clevercsv
import msgspec
import openpyxl

from games.rules.messages import msg
from games.sheets.importing import dates
from games.sheets.importing.grid import Failure, Grid, Required, Row, Table, key

MAX_CPU_SECONDS = 30
MAX_MEMORY_BYTES = 1024**3
MAX_ROWS = 60_000  # That is the most sheets that an account keeps, with the most players each.
MAX_CHARACTERS = 4_000_000  # A workbook stores a text once, however many cells repeat it.
MAX_BAD_DATES = 20  # Each takes long to refuse, and these are enough to show what is wrong.
SAMPLE_LINES = 50

Cells = Iterable[Sequence[object]]


class UnreadableFile(Exception):
    """Its arguments are an error's code and detail."""


def read(content: bytes, required: Required) -> Grid:
    pages = _worksheets(content) if is_zipfile(io.BytesIO(content)) else [("", _csv(content))]
    tables = list(_tables(pages, required))
    if not tables:
        # Translators: name the first of your own headings for these two columns.
        detail = msg("No row has the headings `date` and `player`. Add them above the games.")
        raise UnreadableFile("no_header", detail)
    if len(tables) == 1:
        tables[0].title = ""
    grid, bad = Grid(tables, {}), 0
    for text in _date_texts(tables):
        if text not in grid.dates and bad < MAX_BAD_DATES:
            grid.dates[text] = dates.readings(text)
            bad += not any(grid.dates[text])
    return grid


def _worksheets(content: bytes) -> Iterator[tuple[str, Cells]]:
    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    for worksheet in book.worksheets:
        if worksheet.sheet_state == "visible":
            worksheet.reset_dimensions()  # Some programs state a size that leaves rows out.
            yield worksheet.title, worksheet.iter_rows(values_only=True)


def _csv(content: bytes) -> Cells:
    encoding = chardet.detect(
        content, max_bytes=len(content), encoding_era=chardet.EncodingEra.MODERN_WEB
    )["encoding"]
    if encoding is None:
        raise _neither()
    lines = io.StringIO(content.decode(encoding), newline="").readlines()
    # The sniffer refuses a NUL, so remove it from the sample only. Its cell is reported later.
    sample = "".join([line for line in lines if line.strip()][:SAMPLE_LINES]).replace("\0", "")
    dialect = clevercsv.Sniffer().sniff(sample, delimiters=list(",;\t|"))
    delimiter = (dialect and dialect.delimiter) or ","
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, row in enumerate(reader, 1):  # noqa: B007
            yield row
    except csv.Error:
        detail = msg(
            "Row {row} has a quotation mark that is not closed where its cell ends.", row=number + 1
        )
        raise UnreadableFile("malformed", detail) from None


def _tables(pages: Iterable[tuple[str, Cells]], required: Required) -> Iterator[Table]:
    """Yield each page that has a header. What is above the header, such as a title, is skipped."""
    rows = characters = 0
    for title, page in pages:
        table = None
        for number, values in enumerate(page, 1):
            texts = ((n, _text(value)) for n, value in enumerate(values) if value is not None)
            if not (cells := {column: text for column, text in texts if text}):
                continue
            rows, characters = rows + 1, characters + sum(map(len, cells.values()))
            if rows > MAX_ROWS or characters > MAX_CHARACTERS:
                # Translators: ":," puts commas between thousands, so leave it out if that is wrong.
                detail = msg(
                    "A file may have {rows:,} rows and {characters:,} characters; split this one.",
                    rows=MAX_ROWS,
                    characters=MAX_CHARACTERS,
                )
                raise UnreadableFile("too_large", detail)
            if table is None:
                table = _table_under(Row(number, cells), title, required)
            elif cells != table.header.cells:  # A long list may repeat its header on each page.
                table.rows.append(Row(number, cells))
        if table:
            yield table


def _table_under(row: Row, title: str, required: Required) -> Table | None:
    """Return an empty table if this row is a header."""
    keys = set(map(key, row.cells.values()))
    date_key = next((word for word in required.date if word in keys), "")
    keys.discard(date_key)
    player_key = next((word for word in required.player if word in keys), "")
    return Table(title, row, [], date_key, player_key) if date_key and player_key else None


def _text(value: object) -> str:
    if isinstance(value, date):
        return f"{value.year:04}-{value.month:02}-{value.day:02}"
    return str(value).strip()


def _date_texts(tables: list[Table]) -> Iterator[str]:
    for table in tables:
        column = next(n for n, text in table.header.cells.items() if key(text) == table.date_key)
        yield from (row.cells[column] for row in table.rows if column in row.cells)


def _neither() -> UnreadableFile:
    return UnreadableFile(
        "unreadable", msg("This is not a CSV or xlsx file; save it as one of those.")
    )


def _give_up(*_: object) -> NoReturn:
    _finish(Failure("too_large", msg("This file takes too long to read; split it.")))


def _finish(result: Grid | Failure) -> NoReturn:
    signal.setitimer(signal.ITIMER_PROF, 0)
    sys.stdout.buffer.write(msgspec.msgpack.encode(result))
    sys.stdout.buffer.flush()
    os._exit(0)  # A library could catch the exception that `sys.exit` raises.


def main() -> None:
    signal.signal(signal.SIGPROF, _give_up)
    signal.setitimer(signal.ITIMER_PROF, MAX_CPU_SECONDS)
    with suppress(ValueError):  # macOS does not let a process set this limit.
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    required = msgspec.json.decode(sys.argv[1], type=Required)
    try:
        _finish(read(sys.stdin.buffer.read(), required))
    except UnreadableFile as error:
        _finish(Failure(*error.args))
    except Exception:  # The libraries raise errors of many kinds for a damaged file.
        _finish(Failure(*_neither().args))


if __name__ == "__main__":
    main()
