"""List the headings that a file's columns may have, in each of the site's languages."""

import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from django.utils.translation import override

from config import languages
from games.rules.categories import FIVE_OF_A_KIND
from games.rules.messages import Message, Text, pmsg, render
from games.rules.ruleset import Ruleset
from games.rules.texts import USUAL_NAMES
from games.sheets.importing.grid import DATE, PLAYER, Required, key
from games.translating import template_of

GAME, TOTAL, BONUS = "game", "total", "five_of_a_kind_bonus"
RULESET, STATUS, NOTE, UPPER_BONUS = "ruleset", "status", "note", "upper_bonus"
FIELDS = (DATE, PLAYER, GAME, TOTAL, BONUS, UPPER_BONUS, RULESET, STATUS, NOTE)

_FIELD_HEADINGS = {
    # Translators: nobody sees this. List, with commas between them, the headings that this column
    # has on score pads and in spreadsheets, as many as you like. If a file has several of them, the
    # earliest in your list is used. Case, accents, spaces and punctuation do not matter. Give no
    # heading to two columns.
    DATE: pmsg("column headings", "date"),
    # Translators: a list, as for "date". The column of the players' names.
    PLAYER: pmsg("column headings", "player"),
    # Translators: a list, as for "date". It tells one day's games apart.
    GAME: pmsg("column headings", "game, game no, game nr, game number, game id"),
    # Translators: a list, as for "date". The final score, surest heading first.
    TOTAL: pmsg("column headings", "total, grand total, total score, score, points"),
    # Translators: a list, as for "date". {box} is each name of the five-of-a-kind box.
    BONUS: pmsg("column headings", "five of a kind bonus, {box} bonus"),
    # Translators: a list, as for "date". The bonus for the upper boxes.
    UPPER_BONUS: pmsg("column headings", "upper bonus, bonus"),
    # Translators: a list, as for "date". A remark about the game.
    NOTE: pmsg("column headings", "note, notes, comment, comments"),
}
# Translators: a list, as for "date". Columns that follow from the boxes, and so are skipped.
_DERIVED = pmsg("column headings", "sum, subtotal, upper subtotal, upper total, lower total, rank")
_BOX_HEADINGS = {
    # Translators: a list, as for "date". Every name that pads give this box.
    "ones": pmsg("column headings", "ones"),
    # Translators: a list, as for "date". Every name that pads give this box.
    "twos": pmsg("column headings", "twos"),
    # Translators: a list, as for "date". Every name that pads give this box.
    "threes": pmsg("column headings", "threes"),
    # Translators: a list, as for "date". Every name that pads give this box.
    "fours": pmsg("column headings", "fours"),
    # Translators: a list, as for "date". Every name that pads give this box.
    "fives": pmsg("column headings", "fives"),
    # Translators: a list, as for "date". Every name that pads give this box.
    "sixes": pmsg("column headings", "sixes"),
    # Translators: a list, as for "date". Every name that pads give this box.
    "one_pair": pmsg("column headings", "one pair"),
    # Translators: a list, as for "date". Every name that pads give this box.
    "two_pairs": pmsg("column headings", "two pairs"),
    # Translators: a list, as for "date". Every name that pads give this box.
    "three_of_a_kind": pmsg("column headings", "three of a kind"),
    # Translators: a list, as for "date". Every name that pads give this box.
    "four_of_a_kind": pmsg("column headings", "four of a kind"),
    # Translators: a list, as for "date". Every name that pads give this box.
    "five_of_a_kind": pmsg("column headings", "five of a kind"),
    # Translators: a list, as for "date". Every name that pads give this box.
    "full_house": pmsg("column headings", "full house"),
    # Translators: a list, as for "date". Every name that pads give this box.
    "small_straight": pmsg("column headings", "small straight"),
    # Translators: a list, as for "date". Every name that pads give this box.
    "large_straight": pmsg("column headings", "large straight"),
    # Translators: a list, as for "date". Every name that pads give this box.
    "chance": pmsg("column headings", "chance"),
}

LookUp = Callable[[Message], str]


class Vocabulary(NamedTuple):
    """One language's headings for a ruleset, in the form that `key` gives."""

    boxes: dict[str, str]  # Maps each name of a box to its id.
    long_names: dict[str, str]  # The same, without the short labels.
    fields: dict[str, list[str]]  # Maps each field to its headings, the surest first.
    derived: set[str]


def heading_of(box: str) -> str:
    """Return a box's heading in a download. House rules may give a box the name of a field."""
    return f"box:{box}" if key(box) in map(key, FIELDS) else box


def required() -> Required:
    """Return the headings that the two required columns may have, in any language."""
    found = Required([], [])
    for look_up in _languages():
        found.date.extend(_keys(_listed(_FIELD_HEADINGS[DATE], look_up)))
        found.player.extend(_keys(_listed(_FIELD_HEADINGS[PLAYER], look_up)))
    return found


def vocabularies(ruleset: Ruleset) -> list[Vocabulary]:
    """Return the vocabulary of the built-in English, and then that of each language."""
    return [_vocabulary(ruleset, look_up) for look_up in _languages()]


def _languages() -> Iterator[LookUp]:
    """Yield the English of the source first, since a host may have reworded the site's English."""
    yield lambda message: message.id
    for code in languages.codes():
        yield override(code)(template_of)


def _vocabulary(ruleset: Ruleset, look_up: LookUp) -> Vocabulary:
    def word(text: Text) -> str:
        return render(text, look_up)

    texts = ruleset.texts.boxes
    shorts = [(word(each.short), box) for box, each in texts.items()]
    labels = [(word(each.label), box) for box, each in texts.items()]
    ids = [(name, box) for box in texts for name in (box, heading_of(box))]
    others = [
        (name, box)
        for box in texts
        if box in _BOX_HEADINGS
        for name in (word(USUAL_NAMES[box].label or ""), *_listed(_BOX_HEADINGS[box], look_up))
    ]
    fields = {name: _listed(message, look_up) for name, message in _FIELD_HEADINGS.items()}
    five_alike = [name for name, box in (*labels, *shorts, *others) if box == FIVE_OF_A_KIND]
    fields[BONUS] = [
        heading
        for each in fields[BONUS]
        for heading in ([each.format(box=name) for name in five_alike] if "{" in each else [each])
    ]
    return Vocabulary(
        boxes=_by_key([*others, *shorts, *labels, *ids]),
        long_names=_by_key([*others, *labels]),
        fields={name: _keys(headings) for name, headings in fields.items()},
        derived=set(_keys(_listed(_DERIVED, look_up))),
    )


def _listed(message: Message, look_up: LookUp) -> list[str]:
    return look_up(message).split(",")


def _keys(headings: list[str]) -> list[str]:
    return [word for each in headings for word in (key(each), key(_unaccented(each))) if word]


def _by_key(names: list[tuple[str, str]]) -> dict[str, str]:
    """Map names to boxes. A later name wins, and any name wins over one that lost its accents."""
    unaccented = {key(_unaccented(name)): box for name, box in names}
    return unaccented | {key(name): box for name, box in names}


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
