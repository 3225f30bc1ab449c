"""Define the cells of a file as text. This module is shared with a process that has no Django."""

import re
import unicodedata
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from games.rules.messages import Message

DATE, PLAYER = "date", "player"

_NOT_IN_A_KEY = re.compile(r"[\s_\-.:#'\u2019\ufeff]+")


class Row(Struct, array_like=True):
    """A row's number as a spreadsheet shows it, and the cells that are not empty, by column."""

    number: int
    cells: dict[int, str]


class Required(Struct):
    """The keys of the headings that each required column may have, the surest first."""

    date: list[str]
    player: list[str]


class Table(Struct):
    """A CSV file, or one worksheet. `title` is set only if a workbook has several tables.

    `date_key` and `player_key` are the keys of the required columns' headings.
    """

    title: str
    header: Row
    rows: list[Row]
    date_key: str
    player_key: str


class Readings(NamedTuple):
    """What a date means if the day comes before the month, and if it comes after."""

    day_first: date | None
    month_first: date | None


class Grid(Struct, tag=True):
    """A file's tables, and the readings of each text in their date columns."""

    tables: list[Table]
    dates: dict[str, Readings]


class Failure(Struct, tag=True):
    code: str
    detail: Message


def key(heading: str) -> str:
    """Return the form in which headings are compared, which ignores case and punctuation."""
    return _NOT_IN_A_KEY.sub("", unicodedata.normalize("NFKC", heading).casefold())
