"""Validate the positions in a request body, and turn them into the solver's objects.

A `path` is the prefix that locates a position in the body, such as "opponents.0.". It is put in
front of field names in errors, and is empty for a position at the top level.
"""

from typing import Any

from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec.structs import replace

from config.api import fields
from config.api.inputs import Body
from config.api.problems import invalid
from games.rules.card import Card
from games.rules.dice import DICE
from games.rules.document import MAX_ROLLS
from games.rules.positions import ImpossibleCard, card_with
from games.rules.ruleset import Ruleset
from games.solver.totals import Contender
from games.translating import translate

# Maps the number of rolls in a turn to the values that `rolls_left` can have after the first.
_WITH_DICE = {
    1: gettext_lazy("With dice, send 0."),
    2: gettext_lazy("With dice, send 0 or 1."),
    3: gettext_lazy("With dice, send 0, 1 or 2."),
    4: gettext_lazy("With dice, send 0, 1, 2 or 3."),
    5: gettext_lazy("With dice, send 0, 1, 2, 3 or 4."),
}


def _dice(**kwargs: Any) -> fields.List:
    return fields.List(child=fields.Integer(1, 6), min_length=DICE, max_length=DICE, **kwargs)


class Position(Body):
    example = {"dice": [3, 3, 3, 4, 5], "boxes": {"fours": 12}}
    dice = _dice()
    boxes = fields.Dictionary(
        child=fields.Integer(), required=False, help_text="The points in each filled category."
    )
    had_five_of_a_kind = fields.Boolean(
        default=False,
        help_text="Matters only where the first five alike unlock a bonus, as in `lucky_dice`.",
    )


class PlayerPosition(Position):
    dice = _dice(required=False)
    rolls_left = fields.Integer(
        0,
        MAX_ROLLS,
        required=False,
        help_text="Without `dice` it is the ruleset's `rolls_per_turn`. With them, send fewer.",
    )
    five_of_a_kind_bonus = fields.Integer(default=0, help_text="Its points earned so far.")


def players_field(least: int, most: int, **kwargs: Any) -> fields.List:
    """Build a field that takes a list of between `least` and `most` players' positions."""
    # Translators: "them" are players.
    advice = format_lazy(gettext_lazy("Send {least} to {most} of them."), least=least, most=most)
    wrong = dict.fromkeys(["min_length", "max_length"], advice)
    return fields.List(
        child=PlayerPosition(), min_length=least, max_length=most, error_messages=wrong, **kwargs
    )


def card_at(ruleset: Ruleset, position: dict[str, Any], path: str = "") -> Card:
    """Build a position's card, or raise a 400 that names the box at fault."""
    given = position.get("boxes", {})
    boxes = {name.strip().lower(): points for name, points in given.items()}
    if len(boxes) < len(given):
        raise invalid(f"{path}boxes", _("A box is named twice."))
    try:
        return card_with(ruleset, boxes, position["had_five_of_a_kind"])
    except ImpossibleCard as error:
        raise invalid(f"{path}boxes.{error.box[:64]}", translate(error.message)) from None


def players_at(
    ruleset: Ruleset, loaded_dice: bool, positions: dict[str, dict[str, Any]]
) -> list[Contender]:
    """Build the players of one game from `positions`, which maps each path to a position."""
    players = [_player_at(ruleset, position, path) for path, position in positions.items()]
    if loaded_dice and not ruleset.allows_loaded_dice:
        name = translate(ruleset.texts.name)
        raise invalid("loaded_dice", _("{ruleset} has no loaded dice.").format(ruleset=name))
    on_turn = [path for path, position in positions.items() if "dice" in position]
    if len(on_turn) > 1:
        raise invalid(f"{on_turn[1]}dice", _("Only one player, the one on turn, can have dice."))
    return players


def listed(name: str, body: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Map the path of each position in the `players_field` called `name` to that position."""
    return {f"{name}.{n}.": position for n, position in enumerate(body.get(name, []))}


def _player_at(ruleset: Ruleset, position: dict[str, Any], path: str) -> Contender:
    """Build one player, checking that their card could have earned the bonus that it claims."""
    rolls_left = _rolls_left(ruleset, position, path)
    card, dice = card_at(ruleset, position, path), tuple(position.get("dice", ())) or None
    if len(card.boxes) == ruleset.rounds and dice:
        raise invalid(f"{path}boxes", _("Every box is filled, so there is no turn for these dice."))
    if earned := position["five_of_a_kind_bonus"]:
        card = replace(card, five_of_a_kind_bonus=earned, had_five_of_a_kind=True)
        # The first five of a kind fills a box without earning a bonus, so one box cannot count.
        each, most = ruleset.bonus_for_five_of_a_kind(card), len(card.boxes) - 1
        if not each or most < 1:
            # Translators: "any" is any five-of-a-kind bonus.
            raise invalid(f"{path}five_of_a_kind_bonus", _("This card cannot have earned any."))
        if earned % each or earned > each * most:
            # Translators: "it" is the five-of-a-kind bonus.
            detail = _("On this card it is a multiple of {each}, up to {most}.").format(
                each=each, most=each * most
            )
            raise invalid(f"{path}five_of_a_kind_bonus", detail)
    return Contender(card, dice, rolls_left)


def _rolls_left(ruleset: Ruleset, position: dict[str, Any], path: str) -> int:
    """Return a position's rolls left, checked against the ruleset and whether it has dice."""
    rolls = ruleset.rolls_per_turn
    left: int = position.get("rolls_left", rolls)
    if "dice" in position and left >= rolls:
        raise invalid(f"{path}rolls_left", str(_WITH_DICE[rolls]))
    if left > rolls:
        raise invalid(
            f"{path}rolls_left",
            _("Without dice, send {rolls} or leave this out.").format(rolls=rolls),
        )
    if "dice" not in position and left < rolls:
        raise invalid(f"{path}dice", _("After a turn's first roll, send the dice."))
    return left
