"""Read a date as people write one."""

import re
from datetime import date, datetime
from functools import cache
from typing import cast

from dateparser.date import DateDataParser
from openpyxl.utils.datetime import from_excel

from games.sheets.importing.grid import Readings

# The languages of month names. Each one makes a date that cannot be read slower to refuse.
LANGUAGES = ["en", "de", "fr", "es", "it", "nl", "pt", "sv", "da", "nb", "fi", "pl", "cs", "ru"]

_SERIAL = re.compile(r"\d{5}(\.\d+)?")  # A spreadsheet shows this if the cell has no date format.
_YEAR_FIRST = re.compile(r"(\d{4})(?:\D{1,2}(\d\d?)\D{1,2}(\d\d?)|(\d\d)(\d\d))(?!\d)")
_YEAR_LAST = re.compile(r"(?<![\d:])(\d\d?)[-/. ]+(\d\d?)[-/. ]+\d{2,4}(?![\d:])")


def readings(text: str) -> Readings:
    """Return what the text means with the day first, and with the month first.

    When a date does not exist in the order asked for, the library tries other orders. So a date in
    figures is accepted only if its month is the figure that the order says.
    """
    if _SERIAL.fullmatch(text):
        day: date | None = cast(datetime, from_excel(float(text))).date()
    elif figures := _YEAR_FIRST.match(text):
        year, month, day_of_month = filter(None, figures.groups())
        day = _parse(f"{year}-{month}-{day_of_month}", "YMD", int(month))
    elif figures := _YEAR_LAST.search(text):
        one, other = map(int, figures.groups())
        return Readings(
            _parse(figures[0], "DMY", other) if other <= 12 else None,
            _parse(figures[0], "MDY", one) if one <= 12 else None,
        )
    else:
        day = _parse(text, "DMY")
    return Readings(day, day)


def _parse(text: str, order: str, month: int | None = None) -> date | None:
    moment = _parser(order).get_date_data(text).date_obj
    return moment.date() if moment and month in (None, moment.month) else None


@cache
def _parser(order: str) -> DateDataParser:
    return DateDataParser(
        languages=LANGUAGES,
        settings={
            "DATE_ORDER": order,
            "PARSERS": ["absolute-time"],
            "PREFER_DATES_FROM": "past",
            "STRICT_PARSING": True,
        },
    )
