"""Read the value of one cell. Each function raises `BadCell` with the cause if it cannot."""

import re
from datetime import date

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.api.exports.formats import without_apostrophe
from games.rules.ruleset import Ruleset
from games.sheets import names
from games.sheets.engine import entries
from games.sheets.engine.commands import ImpossiblePoints
from games.sheets.importing.grid import Readings
from games.sheets.models import MAX_NOTE_LENGTH
from games.translating import translate

FIRST_YEAR = 1900

_STRUCK = re.compile(r"[-\u2010-\u2015\u2212/]+|[xX\u00d7]")
# A score has no fraction, so a mark before three digits can only separate thousands.
_NUMBER = re.compile(r"\+?(\d{1,9}|\d{1,3}[\s.,'\u2019]\d{3})(?:[.,]0{1,2})?")


class BadCell(Exception):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code, self.detail = code, detail


def quoted(text: str) -> str:
    """Shorten a cell for a message, and put it on one line."""
    text = " ".join(text.replace("\0", "").split())
    # Translators: a cell of a file, in your language's quotation marks.
    return _("“{text}”").format(text=text if len(text) <= 40 else f"{text[:40]}…")


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def number(text: str) -> int:
    """Read a whole number. A dash or a cross stands for 0."""
    if len(text) < 10 and text.isdecimal():
        return int(text)
    text = text.removeprefix("'")
    if _STRUCK.fullmatch(text):
        return 0
    if found := _NUMBER.fullmatch(text):
        return int(re.sub(r"\D", "", found[1]))
    detail = _("{cell} is not a score. Write a whole number, or a dash for a struck box.").format(
        cell=quoted(text)
    )
    raise BadCell("invalid", detail)


def points(ruleset: Ruleset, box: str, text: str) -> int:
    value = number(text)
    if not entries.can_hold(ruleset, box, value):
        error = ImpossiblePoints(value, entries.nearest_points(ruleset, box, value))
        raise BadCell("impossible_points", translate(error.message))
    return value


def total(ruleset: Ruleset, text: str) -> int:
    """Read a total that comes with no boxes, and refuse one above any card's."""
    bonus = ruleset.five_of_a_kind_bonus
    most = sum(map(max, ruleset.possible_points.values()))
    most += max(ruleset.upper_bonus_tiers.values(), default=0)
    most += bonus.points * (ruleset.rounds - 1) if bonus else 0
    if (value := number(text)) > most:
        raise BadCell(
            "impossible_points", _("No card of these rules can total {total}.").format(total=value)
        )
    return value


def name(text: str) -> str:
    try:
        return names.cleaned(without_apostrophe(text))
    except ValidationError as error:
        raise BadCell(error.code or "invalid", str(error.message)) from None


def note(text: str) -> str:
    text = without_apostrophe(text)
    if len(text) > MAX_NOTE_LENGTH:
        raise BadCell(
            "max_length", _("A note has at most {most} characters.").format(most=MAX_NOTE_LENGTH)
        )
    if "\0" in text:
        raise BadCell("invalid", _("Leave out control characters."))
    return text


def day(text: str, readings: Readings, day_first: bool | None) -> date:
    """Pick a date's reading. With `day_first` None, refuse a date that has two."""
    if not any(readings):
        raise BadCell(
            "invalid_date",
            _("{cell} is not a date. Write it as 2026-03-01.").format(cell=quoted(text)),
        )
    if day_first is not None:
        found = readings.day_first if day_first else readings.month_first
    elif all(readings) and readings.day_first != readings.month_first:
        detail = _(
            "{cell} is ambiguous: it can be {day_first} or {month_first}. Say with `day_first` "
            "whether the day comes first."
        ).format(cell=quoted(text), day_first=readings.day_first, month_first=readings.month_first)
        raise BadCell("ambiguous_date", detail)
    else:
        found = readings.day_first or readings.month_first
    if found is None and day_first:
        raise BadCell(
            "invalid_date", _("{cell} is not a date with the day first.").format(cell=quoted(text))
        )
    if found is None:
        raise BadCell(
            "invalid_date",
            _("{cell} is not a date with the month first.").format(cell=quoted(text)),
        )
    if found.year < FIRST_YEAR:
        raise BadCell(
            "invalid_date",
            _("{cell} is before the year {year}.").format(cell=quoted(text), year=FIRST_YEAR),
        )
    return found
