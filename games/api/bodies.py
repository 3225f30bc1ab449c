"""Request bodies of the game commands."""

import unicodedata
from typing import Any

import regex
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework.serializers import ValidationError

from accounts.names import MAX_NAME_INPUT, validate_shown_name
from config.api import fields
from config.api.inputs import Body
from config.api.metadata import MetadataField
from games.api.ruleset_fields import PlayableRulesetId
from games.engine.policy import MAX_SCRIPT
from games.engine.state import MAX_SEATS
from games.engine.terms import BotLevel, Visibility
from games.rules.dice import DICE

DEFAULT_TURN_SECONDS = 3 * 24 * 3600
MAX_TURN_SECONDS = 14 * 24 * 3600


class Initials(fields.Text):
    # Count grapheme clusters, so that an accented letter, a flag or an emoji is one character.
    PATTERN = regex.compile(r"(?:(?![\p{Cc}\p{Cf}\p{Z}\p{M}\p{DI}])\X){1,2}")

    def __init__(self) -> None:
        super().__init__(required=False, max_length=32, help_text="1 or 2 characters.")

    def to_internal_value(self, data: Any) -> str:
        text = unicodedata.normalize("NFC", super().to_internal_value(data))
        if len(text) > 32 or not self.PATTERN.fullmatch(text):
            raise ValidationError(_("Initials are 1 or 2 visible characters."))
        validate_shown_name(text, allow_titles=True)
        return text


def dice_positions(**kwargs: Any) -> fields.List:
    advice = format_lazy(gettext_lazy("Name dice by their positions, 0 to {last}."), last=DICE - 1)
    position = fields.Integer(
        0, DICE - 1, error_messages={"min_value": advice, "max_value": advice}
    )
    return fields.List(child=position, max_length=DICE, **kwargs)


def _while_present() -> fields.Boolean:
    return fields.Boolean(
        default=False,
        help_text="Cancel the game if, while it waits, I am away from it for a minute or start a "
        "fast game. Reading it or streaming it with my token counts as being there.",
    )


class NewSeat(Body):
    default_error_messages = {
        "invalid": gettext_lazy('Send each seat as an object, like {{"kind": "open"}}.')
    }
    kind = fields.Choice(
        ["me", "local", "open", "bot", "account"], help_text="Only a key can use `account`."
    )
    initials = Initials()
    level = fields.Choice(BotLevel, required=False, help_text="For a bot; `medium` by default.")
    account = fields.Text(
        max_length=MAX_NAME_INPUT,
        required=False,
        help_text="A username or an id. An `open` seat is held for that player, who is invited. "
        "An `account` seat is theirs at once.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["kind"] == "account" and "account" not in attrs:
            raise ValidationError({"account": _("Name the player who sits here.")}, "required")
        if "account" in attrs and attrs["kind"] not in ("open", "account"):
            raise ValidationError({"account": _("Only an open seat can be held for a player.")})
        if attrs["kind"] == "bot":
            return {"level": BotLevel.MEDIUM, **attrs}
        if "level" in attrs:
            raise ValidationError({"level": _("Only a bot has a level.")})
        return attrs


class NewGame(Body):
    example = {"ruleset": "lucky_dice", "seats": [{"kind": "me", "initials": "AL"}]}
    ruleset = PlayableRulesetId()
    seats = fields.List(
        child=NewSeat(),
        min_length=1,
        max_length=MAX_SEATS,
        required=False,
        help_text="In playing order, with exactly one `me`. By default just that one. A key "
        "sends no `me`, and at least one `account`.",
    )
    loaded_dice = fields.Boolean(default=False)
    rated = fields.Boolean(
        default=True, help_text="False makes a friendly game: never rated, and nor is its rematch."
    )
    visibility = fields.Choice(Visibility, default=Visibility.PUBLIC)
    turn_seconds = fields.Integer(
        10,
        MAX_TURN_SECONDS,
        required=False,
        help_text="By default three days with an open seat or several accounts, and otherwise no "
        "clock.",
    )
    while_present = _while_present()
    metadata = MetadataField(required=False)
    test_dice = fields.List(
        child=fields.Integer(1, 6),
        min_length=1,
        max_length=MAX_SCRIPT,
        required=False,
        help_text="For a key with `test`: the faces of the first dice that are thrown, from left "
        "to right in each roll. The game is then `scripted`, and counts nowhere.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        for name in attrs.keys() & {"metadata", "test_dice"}:
            raise ValidationError({name: _("Only a key can set this.")})
        kinds = [seat["kind"] for seat in attrs.setdefault("seats", [{"kind": "me"}])]
        if "account" in kinds:
            advice = _("Only a key can seat another player. Invite them to an `open` seat.")
            raise ValidationError(
                {f"seats.{kinds.index('account')}.kind": advice}, "invalid_choice"
            )
        if kinds.count("me") != 1:
            raise ValidationError({"seats": _("Exactly one seat must be of kind `me`.")})
        if "open" in kinds:
            attrs.setdefault("turn_seconds", DEFAULT_TURN_SECONDS)
        return attrs


class NewGameByKey(NewGame):
    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        kinds = [seat["kind"] for seat in attrs.get("seats", [])]
        if "me" in kinds or "account" not in kinds:
            advice = _("A key is no player: send at least one seat of kind `account`, and no `me`.")
            raise ValidationError({"seats": advice})
        if "open" in kinds or kinds.count("account") > 1:
            attrs.setdefault("turn_seconds", DEFAULT_TURN_SECONDS)
        return attrs


class Rematch(Body):
    example = {"while_present": True}
    while_present = _while_present()


class Versioned(Body):
    expected_version = fields.Integer(
        required=False, help_text="Refuse the command unless the game is at this version."
    )


class Keep(Versioned):
    example = {"keep": [0, 2]}
    keep = dice_positions(help_text="The positions to keep, in place of those kept now.")


class Roll(Versioned):
    example = {"entropy": "k3Jx9"}
    keep = dice_positions(required=False, help_text="Keep these first. Absent, the kept set stays.")
    loaded_face = fields.Integer(1, 6, required=False, help_text="In a game with loaded dice.")
    entropy = fields.Matching(
        r"^[A-Za-z0-9_-]{0,64}$",
        gettext_lazy("Use at most 64 letters, digits, _ or -."),
        required=False,
        allow_blank=True,
        help_text="Randomness of your own, mixed into the dice.",
    )


class Score(Versioned):
    example = {"category": "chance"}
    category = fields.Word(help_text="One of `turn.options`.")


class Resign(Versioned):
    seat = fields.Integer(1, MAX_SEATS, required=False, help_text="By default, all of yours.")


class Join(Versioned):
    example = {"initials": "BB"}
    initials = Initials()
