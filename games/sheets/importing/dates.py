"""Read a date as people write one."""

import re
from datetime import UTC, date, datetime
from typing import cast

from dateparser.date import DateDataParser
from openpyxl.utils.datetime import from_excel

from games.sheets.importing.grid import Readings

# The languages of month names. Each one makes a date that cannot be read slower to refuse.
LANGUAGES = ["en", "de", "fr", "es", "it", "nl", "pt", "sv", "da", "nb", "fi", "pl", "cs", "ru"]

_SERIAL = re.compile(r"\d{5}(\.\d+)?")  # A spreadsheet shows this if the cell has no date format.
_YEAR_FIRST = re.compile(r"(\d{4})(?:\D{1,2}(\d\d?)\D{1,2}(\d\d?)|(\d\d)(\d\d))(?!\d)")
_YEAR_LAST = re.compile(r"(?<![\d:])(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d\d|\d{4})(?![\d:])")

_IN_WORDS = DateDataParser(
    languages=LANGUAGES,
    settings={
        "DATE_ORDER": "DMY",
        "PARSERS": ["absolute-time"],
        "PREFER_DATES_FROM": "past",
        "STRICT_PARSING": True,
    },
)


def readings(text: str) -> Readings:
    """Return what the text means with the day first, and with the month first.

    A date in figures is not left to dateparser. If one does not exist in the order asked for, that
    library silently tries other orders, and would read 2024-13-01 as 13 January.
    """
    day: date | None
    if _SERIAL.fullmatch(text):
        day = cast(datetime, from_excel(float(text))).date()
    elif figures := _YEAR_FIRST.match(text):
        day = _date(*filter(None, figures.groups()))
    elif figures := _YEAR_LAST.search(text):
        one, other, year = figures.groups()
        return Readings(_date(year, other, one), _date(year, one, other))
    else:
        moment = _IN_WORDS.get_date_data(text).date_obj
        day = moment.date() if moment else None
    return Readings(day, day)


def _date(year: str, month: str, day: str) -> date | None:
    """Return this date if it exists. A year of two digits is the latest such year so far."""
    now = datetime.now(UTC).year
    full_year = now - (now - int(year)) % 100 if len(year) == 2 else int(year)
    try:
        return date(full_year, int(month), int(day))
    except ValueError:
        return None
