"""Find what each column of a table holds, from its heading."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from games.rules.ruleset import Ruleset
from games.sheets.importing.grid import DATE, PLAYER, Row, Table, key
from games.sheets.importing.headings import BONUS, GAME, NOTE, RULESET, STATUS, TOTAL, Vocabulary


@dataclass
class Columns:
    """The place of each field and box in a table's rows, for one ruleset."""

    fields: dict[str, int] = field(default_factory=dict)
    boxes: dict[str, int] = field(default_factory=dict)
    unknown: list[int] = field(default_factory=list)
    repeated: list[int] = field(default_factory=list)


def find(table: Table, ruleset: Ruleset, vocabularies: Sequence[Vocabulary]) -> Columns:
    """Match each heading to a box's id, label or short label, or else to a field."""
    meanings, columns = _Meanings(table, ruleset, vocabularies), Columns()
    for place, heading in table.header.cells.items():
        word = key(heading)
        if word in meanings.boxes:
            # Two ids can differ only in their underscores, so an exact id comes first.
            found = columns.boxes
            name = heading if heading in ruleset.category_ids else meanings.boxes[word]
        elif word in meanings.fields:
            found, name = columns.fields, meanings.fields[word]
        else:
            if word not in meanings.derived:
                columns.unknown.append(place)
            continue
        if found.setdefault(name, place) != place:
            columns.repeated.append(place)
    return columns


def ruleset_column(header: Row) -> int | None:
    return next((n for n, heading in header.cells.items() if key(heading) == RULESET), None)


class _Meanings:
    """Map the keys of a table's headings to `boxes` and to `fields`.

    A short word can mean different things in two languages, as "C" is Chance in English and may be
    Carré in French. So the table is read in the language that knows most of its headings, and then
    in English. Any other language adds only the full names of boxes.
    """

    def __init__(self, table: Table, ruleset: Ruleset, vocabularies: Sequence[Vocabulary]) -> None:
        self.boxes: dict[str, str] = {}
        self.fields = {table.date_key: DATE, table.player_key: PLAYER}
        self._keys = {key(heading) for heading in table.header.cells.values()}
        # A file that marks its boxes as a download does uses the plain words for the fields.
        marked = [box for box in ruleset.category_ids if key(f"box:{box}") in self._keys]
        self._never_boxes = {*map(key, (DATE, PLAYER, GAME, TOTAL, RULESET, *marked)), ""}
        if key(RULESET) in self._keys:
            self._never_boxes |= set(map(key, (STATUS, NOTE, BONUS)))
        own, english = max(vocabularies, key=self._count_known), vocabularies[0]
        for each in (own, english):
            self._add_boxes(each.boxes)
            self._add_fields(each.fields | {RULESET: [RULESET], STATUS: [STATUS]})
        self.derived = own.derived | english.derived
        self._never_boxes |= self.derived
        for each in vocabularies:
            self._add_boxes(each.long_names)

    def _count_known(self, vocabulary: Vocabulary) -> int:
        fields = (word for words in vocabulary.fields.values() for word in words)
        known = self._keys.intersection([*vocabulary.boxes, *fields, *vocabulary.derived])
        # Some languages label the upper boxes 1 to 6, but numbers may as well be those of rounds.
        return sum(not word.isdigit() for word in known)

    def _add_boxes(self, names: Mapping[str, str]) -> None:
        """Add the boxes that no earlier language has found."""
        found = set(self.boxes.values())
        for word in list(self._unused(list(names))):
            if names[word] not in found and word not in self._never_boxes:
                self.boxes[word] = names[word]

    def _add_fields(self, headings: Mapping[str, list[str]]) -> None:
        """Give each field that has no column yet the first of its headings that the table has."""
        for name, words in headings.items():
            if name not in self.fields.values() and (word := next(self._unused(words), None)):
                self.fields[word] = name

    def _unused(self, words: list[str]) -> Iterator[str]:
        known = (word for word in words if word in self._keys)
        return (word for word in known if word not in self.boxes and word not in self.fields)
