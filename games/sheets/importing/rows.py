"""Read games from a file's grid, and collect a fault for each cell that is wrong."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from accounts.names import person_key
from config.api.problems import FieldError, Problem, invalid
from games.projections import rulesets
from games.rules.ruleset import Ruleset
from games.sheets.engine import entries
from games.sheets.engine.entries import ImportedCard
from games.sheets.engine.state import MAX_PLAYERS, SheetStatus
from games.sheets.importing import cells, columns, headings
from games.sheets.importing.cells import BadCell, quoted
from games.sheets.importing.columns import Columns
from games.sheets.importing.grid import DATE, PLAYER, Grid, Row, Table
from games.sheets.importing.headings import BONUS, GAME, NOTE, STATUS, TOTAL, UPPER_BONUS
from games.sheets.keeping import MAX_SHEETS

MAX_FAULTS = 200

Value = TypeVar("Value")

_DOTTED = re.compile(r"\d\. ?\d\d?\. ?\d")


@dataclass
class Game:
    """One game of a file. `cards` and `totals` are in the order of `names`."""

    ruleset: Ruleset
    day: date
    names: list[str] = field(default_factory=list)
    cards: list[ImportedCard] = field(default_factory=list)
    totals: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    is_open: bool = False


@dataclass
class File:
    games: list[Game]
    ignored_columns: list[str]


def read(grid: Grid, ruleset_id: str | None, day_first: bool | None) -> File:
    """Return the file's games in its own order, or raise a 400 that lists its faults."""
    reader = _Reader(grid, ruleset_id, _date_order(grid) if day_first is None else day_first)
    for table in grid.tables:
        reader.read_table(table)
    if faults := list(reader.faults.values())[:MAX_FAULTS]:
        detail = " ".join([_("Nothing was imported."), *(fault.detail for fault in faults[:3])])
        raise Problem(400, "invalid", detail, errors=faults)
    if not reader.games:
        raise invalid("file", _("The file has no games under its header."), "empty")
    return File(list(reader.games.values()), list(reader.ignored))


def _date_order(grid: Grid) -> bool | None:
    """Return whether the day comes first, if the file settles that.

    A date such as 25/12/2024 settles it for the whole file. So do dots, as in 1.3.2024, because no
    locale puts the month first in that form.
    """
    orders = {bool(each.day_first) for each in grid.dates.values() if any(each) and not all(each)}
    if orders:
        return orders.pop() if len(orders) == 1 else None
    unsure = [text for text, each in grid.dates.items() if each.day_first != each.month_first]
    return True if all(map(_DOTTED.search, unsure)) else None


class _Reader:
    def __init__(self, grid: Grid, ruleset_id: str | None, day_first: bool | None) -> None:
        self.games: dict[tuple[str, str, date, str], Game] = {}
        self.faults: dict[tuple[str, int, int], FieldError] = {}
        self.ignored: dict[str, None] = {}
        self._faults_seen = 0  # This counts a heading's fault again for each row that meets it.
        self._is_labelled: dict[tuple[str, str, date], bool] = {}
        self._dates, self._ruleset_id, self._day_first = grid.dates, ruleset_id, day_first
        # A file repeats a few names many times, and checking a name is slow.
        self._name, self._name_key = cache(cells.name), cache(person_key)
        self._vocabularies = cache(headings.vocabularies)

    def read_table(self, table: Table) -> None:
        self._table = table
        self._layouts: dict[str, tuple[Ruleset, Columns]] = {}
        named_in = columns.ruleset_column(table.header)
        if named_in is None and self._ruleset_id is None:
            raise invalid(
                "ruleset", _("Say which ruleset the file's games were played by."), "required"
            )
        for row in table.rows:
            if len(self.faults) >= MAX_FAULTS:
                return
            named = row.cells.get(named_in, "") if named_in is not None else ""
            try:
                ruleset, found = self._layout(named.lower() or self._ruleset_id or "")
            except BadCell as error:
                self._fault(row, named_in or 0, error.code, error.detail)
                continue
            # A row with one cell and no player is a remark, or a heading between two games.
            if len(row.cells) > 1 or found.fields[PLAYER] in row.cells:
                self._read_row(row, ruleset, found)

    def _layout(self, ruleset_id: str) -> tuple[Ruleset, Columns]:
        if ruleset_id not in self._layouts:
            entry = rulesets.entry(ruleset_id) if ruleset_id.isidentifier() else None
            if entry is None:
                raise BadCell(
                    "invalid_choice", _("No ruleset has the id {id}.").format(id=quoted(ruleset_id))
                )
            found = columns.find(self._table, entry.ruleset, self._vocabularies(entry.ruleset))
            for place in found.repeated:
                detail = _("An earlier column has the same meaning; remove or rename one of them.")
                self._fault(self._table.header, place, "repeated", detail)
            self._layouts[ruleset_id] = entry.ruleset, found
        return self._layouts[ruleset_id]

    def _read_row(self, row: Row, ruleset: Ruleset, found: Columns) -> None:
        def text(name: str) -> str:
            return row.cells.get(found.fields.get(name, -1), "")

        day = self._cell(row, found.fields[DATE], self._day, required=True)
        name = self._cell(row, found.fields[PLAYER], self._name, required=True)
        note = self._cell(row, found.fields.get(NOTE), cells.note)
        is_open = text(STATUS).lower() == SheetStatus.OPEN
        scored = self._card(row, ruleset, found, is_open)
        if not (day and name):
            return
        label, on_day = person_key(text(GAME)), (self._table.title, ruleset.id, day)
        # An empty cell could mean the game above it or one of its own, so it is not guessed.
        if self._is_labelled.setdefault(on_day, bool(label)) != bool(label):
            detail = _("Fill this column in all of a day's rows, or in none of them.")
            self._fault(row, found.fields[GAME], "required", detail)
        game = self.games.setdefault((*on_day, label), Game(ruleset, day))
        if len(self.games) > MAX_SHEETS:
            raise invalid(
                "file",
                _("An account keeps up to {most} sheets.").format(most=MAX_SHEETS),
                "too_large",
            )
        if self._name_key(name) in map(self._name_key, game.names):
            detail = _(
                "{name} is in this game twice. To tell one day's games apart, number them in a "
                "`game` column."
            ).format(name=quoted(name))
            self._fault(row, found.fields[PLAYER], "duplicate", detail)
        elif len(game.names) == MAX_PLAYERS:
            detail = _("A game has at most {most} players, and this is one more.").format(
                most=MAX_PLAYERS
            )
            self._fault(row, found.fields[PLAYER], "too_many_players", detail)
        else:
            game.names.append(name)
        if note and note not in game.notes:
            game.notes.append(note)
            self._cell(row, found.fields[NOTE], lambda _text: cells.note("\n".join(game.notes)))
        if scored:
            game.cards.append(scored[0])
            game.totals.append(scored[1])
        game.is_open |= is_open

    def _card(
        self, row: Row, ruleset: Ruleset, found: Columns, is_open: bool
    ) -> tuple[ImportedCard, int] | None:
        """Return the row's card and total. If there is none, a fault has been noted."""
        faults, places = self._faults_seen, found.fields
        boxes = {}
        for box in ruleset.category_ids:
            points = self._cell(row, found.boxes.get(box), cells.points, ruleset, box)
            if points is not None:
                boxes[box] = points
        total = self._cell(row, places.get(TOTAL), cells.total, ruleset)
        bonus = self._cell(row, places.get(BONUS), cells.number) or 0
        self._check_unknown(row, found, needs_all=total is None)
        if self._faults_seen > faults:
            return None
        # In our own downloads, an empty card has 0 for both total and bonus. A total with no card
        # has a blank bonus.
        has_card = bool(boxes) or (not total and (is_open or places.get(BONUS) in row.cells))
        if not has_card and total is not None:
            return ImportedCard(total=total), total
        if not has_card:
            place = places.get(TOTAL, places[PLAYER])
            self._fault(row, place, "required", _("This player has no boxes and no total."))
            return None
        imported = ImportedCard(tuple(boxes.items()), bonus)
        card = entries.score(ruleset, imported.entries, bonus)
        each = entries.repeat_bonus(ruleset, boxes)
        if bonus and not (each and bonus % each == 0 and bonus // each < len(boxes)):
            detail = _("This card cannot have earned a five-of-a-kind bonus of {bonus}.").format(
                bonus=bonus
            )
            self._fault(row, places[BONUS], "impossible_points", detail)
        elif total not in (None, card.total):
            detail = _("The boxes and bonuses add up to {sum}, and not to {total}.").format(
                sum=card.total, total=total
            )
            self._fault(row, places[TOTAL], "wrong_total", detail)
        stated = self._cell(row, places.get(UPPER_BONUS), cells.number)
        if stated not in (None, card.upper_bonus, card.bonus):
            detail = _("The upper boxes earn a bonus of {earned}, and not of {stated}.").format(
                earned=card.upper_bonus, stated=stated
            )
            self._fault(row, places[UPPER_BONUS], "wrong_total", detail)
        return imported, card.total

    def _check_unknown(self, row: Row, found: Columns, needs_all: bool) -> None:
        """Skip the cells that have no known heading, unless points could be lost that way.

        If the row has a total, that shows whether any were, so `needs_all` is false.
        """
        header = self._table.header
        for place in found.unknown:
            if (text := row.cells.get(place)) is None:
                continue
            self.ignored[header.cells[place][:100]] = None
            if needs_all and cells.is_number(text):
                detail = _("This column has numbers, but no box of these rules has its name.")
                self._fault(header, place, "unknown_column", detail)
        if (last := max(row.cells)) > max(header.cells) and cells.is_number(row.cells[last]):
            self._fault(row, last, "unknown_column", _("This number is beyond the last heading."))

    def _day(self, text: str) -> date | None:
        # A text has no readings if it comes after too many bad dates, which are faults already.
        return cells.day(text, self._dates[text], self._day_first) if text in self._dates else None

    def _cell(
        self,
        row: Row,
        place: int | None,
        reader: Callable[..., Value],
        *arguments: Any,
        required: bool = False,
    ) -> Value | None:
        """Read one cell. Return None if it is empty or wrong."""
        if place is None:
            return None
        try:
            if text := row.cells.get(place):
                return reader(*arguments, text)
            if required:
                raise BadCell("required", _("This cell is empty, and every row needs it."))
        except BadCell as error:
            self._fault(row, place, error.code, error.detail)
        return None

    def _fault(self, row: Row, place: int, code: str, cause: str) -> None:
        title, heading = self._table.title, self._table.header.cells.get(place)
        column = quoted(heading) if heading else place + 1
        if title:
            detail = _("Worksheet {title}, row {row}, column {column}: {cause}").format(
                title=quoted(title), row=row.number, column=column, cause=cause
            )
        else:
            detail = _("Row {row}, column {column}: {cause}").format(
                row=row.number, column=column, cause=cause
            )
        fault = FieldError(f"rows.{row.number}.{(heading or str(column))[:40]}", code, detail)
        self._faults_seen += 1
        self.faults.setdefault((title, row.number, place), fault)
