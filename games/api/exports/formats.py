"""Write rows as CSV or NDJSON."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import msgspec

Row = Sequence[Any]

# A spreadsheet treats a cell as a formula if it starts with one of these characters or their
# full-width forms, so such text gets an apostrophe in front. So does text that starts with an
# apostrophe, so that removing one leading apostrophe always restores the original.
_NEEDS_APOSTROPHE = tuple("=+-@\t\r\n'\uff1d\uff0b\uff0d\uff20")
_BYTE_ORDER_MARK = "\ufeff"  # Excel needs this to read the file as UTF-8.


@dataclass(frozen=True)
class Format:
    media_type: str
    header: Callable[[Sequence[str]], bytes]
    lines: Callable[[Sequence[str], Iterable[Row]], bytes]

    def file(self, columns: Sequence[str], chunks: Iterable[Sequence[Row]]) -> Iterator[bytes]:
        yield self.header(columns)
        for rows in chunks:
            yield self.lines(columns, rows)


def _time(moment: datetime) -> str:
    """Format a time, always with microseconds: pandas infers a column's format from one value."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


def _text(text: str) -> str:
    """Format text for CSV, always quoted, so that readers that sniff the dialect guess right."""
    guard = "'" if text.startswith(_NEEDS_APOSTROPHE) else ""
    return '"' + guard + text.replace('"', '""') + '"'


def without_apostrophe(text: str) -> str:
    """Restore a text that was read back from a CSV file."""
    return text[1:] if text[:1] == "'" and text[1:].startswith(_NEEDS_APOSTROPHE) else text


_CELLS: dict[type, Callable[[Any], str]] = {
    type(None): lambda _: "",
    bool: lambda value: "true" if value else "false",
    datetime: _time,
    str: _text,
    list: lambda numbers: f'"{numbers}"',
}


def _csv_header(columns: Sequence[str]) -> bytes:
    return f"{_BYTE_ORDER_MARK}{','.join(columns)}\r\n".encode()


def _csv(columns: Sequence[str], rows: Iterable[Row]) -> bytes:
    cells = ([_CELLS.get(type(value), str)(value) for value in row] for row in rows)
    return "".join(f"{','.join(line)}\r\n" for line in cells).encode()


def _ndjson(columns: Sequence[str], rows: Iterable[Row]) -> bytes:
    values = ([_time(value) if type(value) is datetime else value for value in row] for row in rows)
    objects = (dict(zip(columns, each, strict=True)) for each in values)
    text = msgspec.json.Encoder().encode_lines(objects)
    # JSON allows these unescaped, but some readers treat them as line breaks.
    for separator in "\x85\u2028\u2029":
        text = text.replace(separator.encode(), b"\\u%04x" % ord(separator))
    return text


FORMATS = {
    "csv": Format("text/csv", _csv_header, _csv),
    "ndjson": Format("application/x-ndjson", lambda columns: b"", _ndjson),
}
