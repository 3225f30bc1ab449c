"""Read a rules document from decoded JSON, and report every fault in it.

msgspec would stop at the first fault, and someone who is writing rules wants to see them all.
"""

import re
from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct, structs

from games.rules.categories import FIVE_OF_A_KIND, UPPER_IDS
from games.rules.dice import DICE, FACES
from games.rules.document import (
    FIVE_ALIKE_NEEDS,
    MAX_BOXES,
    MAX_PATTERNS,
    MAX_POINTS,
    MAX_ROLLS,
    MAX_TIERS,
    Adds,
    After,
    BonusTier,
    BoxRule,
    Color,
    JokerRule,
    Order,
    Pattern,
    RepeatBonus,
    Rules,
)
from games.rules.messages import Text, english, msg
from games.rules.patterns import matched_sums

BOX_ID = re.compile(r"[a-z][a-z0-9_]{0,29}")
RESERVED_IDS = ("date", "player", "game", "total")  # A score sheet's file has these columns.

_MAX_SUM = DICE * max(FACES)
_MAX_UPPER_SUBTOTAL = DICE * sum(FACES)
_MAX_UNKNOWN_FIELDS = 10  # No more are reported for one object, so the answer stays small.
_ONLY_FIVE_ALIKE = msg(
    "This box must need five alike and nothing else: {needs}.", needs='[{"sets": [5]}]'
)
_WRONG: Any = object()  # Stands in for a value whose fault has been reported.

Reader = Callable[[object, str], Any]
IdCheck = Callable[[str], str | None]


class Fault(NamedTuple):
    path: str  # Such as "boxes.2.needs.0.sets". It is empty for the document as a whole.
    code: str
    detail: str


class InvalidRules(ValueError):
    """`messages` has each fault's detail, in the form that can be translated."""

    def __init__(self, faults: list[Fault], messages: Sequence[Text] = ()) -> None:
        super().__init__(" ".join(f"{path or 'rules'}: {text}" for path, _, text in faults))
        self.faults = faults
        self.messages = messages or [fault.detail for fault in faults]


def parse_rules(data: object, check_id: IdCheck | None = None) -> Rules:
    """Return the rules that a document states, or raise `InvalidRules`.

    A field that is null counts as left out. `check_id` is given each box's id, and returns a reason
    to refuse it or None.
    """
    parser = _Parser(check_id)
    rules = parser.rules(data)
    if parser.faults:
        raise InvalidRules(parser.faults, parser.messages)
    return rules


class _Parser:
    """Collect the faults of one document.

    Each reader takes a value and its path. It returns `_WRONG` for a value that it cannot read, and
    later checks skip such values, so that one mistake is reported once.
    """

    def __init__(self, check_id: IdCheck | None) -> None:
        self.faults: list[Fault] = []
        self.messages: list[Text] = []
        self._check_id = check_id
        self._ids = set(UPPER_IDS)
        self._points = partial(self._number, 0, MAX_POINTS)

    def rules(self, data: object) -> Rules:
        color = partial(self._choice, Color)
        rules: Rules = self._struct(
            Rules,
            data,
            "",
            rolls_per_turn=partial(self._number, 1, MAX_ROLLS),
            order=partial(self._choice, Order),
            joker=partial(self._choice, JokerRule),
            allows_loaded_dice=self._flag,
            upper_bonus=self._tiers,
            five_of_a_kind_bonus=partial(
                self._struct, RepeatBonus, points=self._points, after=partial(self._choice, After)
            ),
            colors=partial(self._list, color, len(FACES), len(FACES)),
            boxes=partial(self._list, self._box, 1, MAX_BOXES),
        )
        if rules is not _WRONG and rules.boxes is not _WRONG:
            for n, box in enumerate(rules.boxes):
                if box is not _WRONG and box.needs is not _WRONG:
                    self._check_needs(box, rules.colors, f"boxes.{n}.needs")
            self._check_five_of_a_kind_box(rules)
        return rules

    def _box(self, value: object, path: str) -> Any:
        box = self._struct(
            BoxRule,
            value,
            path,
            id=self._id,
            needs=partial(self._list, self._pattern, 0, MAX_PATTERNS),
            points=self._points,
            adds=partial(self._choice, Adds),
            takes_joker=self._flag,
        )
        if box is not _WRONG and box.id == FIVE_OF_A_KIND:
            if _is_whole(box.needs) and box.needs != FIVE_ALIKE_NEEDS:
                self._fault(f"{path}.needs", "not_five_alike", _ONLY_FIVE_ALIKE)
            if box.points == 0 and box.adds is Adds.NOTHING:
                self._fault(
                    f"{path}.points", "worthless", msg("This box must be worth more than 0.")
                )
        return box

    def _id(self, value: object, path: str) -> Any:
        if not (isinstance(value, str) and BOX_ID.fullmatch(value)):
            return self._fault(
                path,
                "bad_id",
                msg(
                    "An id has 1 to 30 lower-case letters, digits and underscores, and starts "
                    "with a letter."
                ),
            )
        if value in RESERVED_IDS:
            self._fault(
                path,
                "reserved_id",
                msg("These ids are reserved: {ids}.", ids=", ".join(RESERVED_IDS)),
            )
        elif value in self._ids:
            self._fault(
                path, "duplicate_id", msg("The card already has a box with the id {id}.", id=value)
            )
        elif self._check_id and (cause := self._check_id(value)):
            self._fault(path, "name_not_allowed", cause)
        self._ids.add(value)
        return value

    def _pattern(self, value: object, path: str) -> Any:
        pattern = self._struct(
            Pattern,
            value,
            path,
            sets=self._sets,
            run=partial(self._number, 2, DICE),
            faces=partial(self._list, partial(self._number, min(FACES), max(FACES)), 1, DICE),
            one_color=self._flag,
            sum_at_least=partial(self._number, DICE, _MAX_SUM),
            sum_at_most=partial(self._number, DICE, _MAX_SUM),
        )
        if pattern is not _WRONG and sum(map(bool, (pattern.sets, pattern.run, pattern.faces))) > 1:
            cause = msg("A pattern has at most one of sets, run and faces.")
            return self._fault(path, "mixed_pattern", cause)
        return pattern

    def _sets(self, value: object, path: str) -> Any:
        sets = self._list(partial(self._number, 1, DICE), 1, DICE, value, path)
        if _is_whole(sets) and sum(sets) > DICE:
            cause = msg(
                "These sets need {needed} dice, and there are {dice}.", needed=sum(sets), dice=DICE
            )
            return self._fault(path, "too_many_dice", cause)
        return sets

    def _tiers(self, value: object, path: str) -> Any:
        threshold = partial(self._number, 1, _MAX_UPPER_SUBTOTAL)
        tier = partial(self._struct, BonusTier, threshold=threshold, points=self._points)
        tiers = self._list(tier, 0, MAX_TIERS, value, path)
        for n in range(1, 0 if tiers is _WRONG else len(tiers)):
            for name in BonusTier.__struct_fields__:
                before, own = (getattr(each, name, _WRONG) for each in tiers[n - 1 : n + 1])
                if _is_whole((before, own)) and own <= before:
                    # Translators: {before} is a number, and a tier is one step of the upper bonus.
                    cause = msg(
                        "This must be higher than the {before} of the tier before.", before=before
                    )
                    self._fault(f"{path}.{n}.{name}", "not_rising", cause)
        return tiers

    def _check_needs(self, box: BoxRule, colors: tuple[Color, ...] | None, path: str) -> None:
        """Check what depends on the colours: that a pattern has them, and that a hand can fit."""
        for n, pattern in enumerate(box.needs):
            if pattern is not _WRONG and pattern.one_color is True and colors is None:
                cause = msg("To ask for one colour, first give each face a colour.")
                self._fault(f"{path}.{n}.one_color", "no_colors", cause)
        known_colors = colors if _is_whole(colors) else None
        if _is_whole(box.needs) and not matched_sums(box.needs, known_colors):
            self._fault(path, "impossible", msg("No hand can fit this box."))

    def _check_five_of_a_kind_box(self, rules: Rules) -> None:
        """Check that the card has this box, if the joker or the bonus depends on it."""
        if FIVE_OF_A_KIND in self._ids:
            return
        if rules.joker in (JokerRule.FREE, JokerRule.FORCED):
            cause = msg(
                "A joker needs the five-of-a-kind box, whose id is {id}.", id=FIVE_OF_A_KIND
            )
            self._fault("joker", "missing_box", cause)
        if getattr(rules.five_of_a_kind_bonus, "after", None) is After.BOX:
            cause = msg(
                "This bonus needs the five-of-a-kind box, whose id is {id}.", id=FIVE_OF_A_KIND
            )
            self._fault("five_of_a_kind_bonus.after", "missing_box", cause)

    def _struct(self, kind: type[Struct], value: object, path: str, /, **readers: Reader) -> Any:
        if not isinstance(value, dict):
            return self._fault(path, "not_an_object", msg("This must be a JSON object."))
        prefix, found = f"{path}." if path else "", {}
        for name in [name for name in value if name not in readers][:_MAX_UNKNOWN_FIELDS]:
            cause = msg("There is no such field. These exist: {fields}.", fields=", ".join(readers))
            self._fault(prefix + str(name)[:40], "unknown_field", cause)
        for field in structs.fields(kind):
            if (given := value.get(field.name)) is not None:
                found[field.name] = readers[field.name](given, prefix + field.name)
            elif field.required:
                found[field.name] = self._fault(
                    prefix + field.name, "required", msg("This is required.")
                )
        return kind(**found)

    def _list(self, item: Reader, least: int, most: int, value: object, path: str) -> Any:
        if not isinstance(value, list | tuple) or not least <= len(value) <= most:
            exactly = msg("This must be a list of exactly {most} items.", most=most)
            between = msg("This must be a list of {least} to {most} items.", least=least, most=most)
            return self._fault(path, "bad_list", exactly if least == most else between)
        return tuple(item(each, f"{path}.{n}") for n, each in enumerate(value))

    def _number(self, least: int, most: int, value: object, path: str) -> Any:
        if type(value) is not int or not least <= value <= most:
            cause = msg(
                "This must be a whole number from {least} to {most}.", least=least, most=most
            )
            return self._fault(path, "bad_number", cause)
        return value

    def _flag(self, value: object, path: str) -> Any:
        if type(value) is not bool:
            return self._fault(path, "bad_boolean", msg("This must be true or false."))
        return value

    def _choice(self, choices: type[StrEnum], value: object, path: str) -> Any:
        if isinstance(value, str) and (name := value.strip().lower()) in list(choices):
            return choices(name)
        return self._fault(
            path,
            "invalid_choice",
            msg("This must be one of: {choices}.", choices=", ".join(choices)),
        )

    def _fault(self, path: str, code: str, detail: Text) -> Any:
        self.faults.append(Fault(path, code, english(detail)))
        self.messages.append(detail)
        return _WRONG


def _is_whole(value: object) -> bool:
    """Say whether the value and all of its parts could be read."""
    parts = structs.astuple(value) if isinstance(value, Struct) else value
    return all(map(_is_whole, parts)) if isinstance(parts, tuple) else value is not _WRONG
