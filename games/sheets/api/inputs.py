"""Request bodies and query parameters of the sheet routes."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework.serializers import ValidationError

from accounts.names import MAX_NAME_INPUT
from config.api import fields
from config.api.inputs import Body
from config.api.strict import StrictPageQuery, StrictQuery
from config.live.sse import LiveQuery
from games.api.bodies import dice_positions
from games.api.ruleset_fields import PlayableRulesetId, RulesetId
from games.rules.dice import DICE, FACES
from games.rules.document import MAX_ROLLS
from games.sheets import names
from games.sheets.engine.state import MAX_PLAYERS, SheetStatus
from games.sheets.models import MAX_NAME_LENGTH, MAX_NOTE_LENGTH


class Name(fields.Text):
    def __init__(self) -> None:
        super().__init__(required=False, max_length=MAX_NAME_LENGTH)

    def to_internal_value(self, data: Any) -> str:
        return names.cleaned(super().to_internal_value(data))


class PlayedAt(fields.Moment):
    def to_internal_value(self, value: Any) -> datetime:
        moment = super().to_internal_value(value)
        if not 1900 <= moment.year <= 9000:
            raise ValidationError(_("Send a time from 1900 to 9000."))
        return moment


def _note() -> fields.Text:
    return fields.Text(required=False, allow_blank=True, max_length=MAX_NOTE_LENGTH)


def _account(help_text: str) -> fields.Text:
    return fields.Text(required=False, max_length=MAX_NAME_INPUT, help_text=help_text)


def _dice(**kwargs: Any) -> fields.List:
    advice = format_lazy(gettext_lazy("Send the faces of all {dice} dice."), dice=DICE)
    return fields.List(
        child=fields.Integer(min(FACES), max(FACES)),
        min_length=DICE,
        max_length=DICE,
        error_messages={"min_length": advice, "max_length": advice},
        **kwargs,
    )


class NewSheetPlayer(Body):
    default_error_messages = {
        "invalid": gettext_lazy('Send each player as an object, like {{"name": "Ann"}}.')
    }
    name = Name()
    account = _account("`me`, or a friend's username or id. That player can see and write too.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs:
            raise ValidationError({"name": _("Give each player a name or an account.")}, "required")
        return attrs


class NewSheet(Body):
    example = {"ruleset": "classic", "players": [{"account": "me"}, {"name": "Grandma"}]}
    ruleset = PlayableRulesetId()
    players = fields.List(child=NewSheetPlayer(), min_length=1, max_length=MAX_PLAYERS)
    played_at = PlayedAt(required=False, help_text="By default now. With no zone it is in UTC.")
    note = _note()


class SheetCommand(Body):
    expected_version = fields.Integer(
        required=False, help_text="Refuse the command unless the sheet is at this `version`."
    )


class SheetPlayerEdit(Body):
    default_error_messages = {
        "invalid": gettext_lazy('Send each player as an object, like {{"number": 1}}.')
    }
    number = fields.Integer(1, MAX_PLAYERS)
    name = Name()
    account = _account("`me`, or a friend's username or id. Null ends the link.")

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        validated = super().to_internal_value(data)
        if isinstance(data, Mapping) and data.get("account", "") is None:
            validated["account"] = None
        return validated


class SheetEdit(SheetCommand):
    example = {"note": "At the cabin", "players": [{"number": 1, "name": "Ada"}]}
    players = fields.List(child=SheetPlayerEdit(), required=False, max_length=MAX_PLAYERS)
    played_at = PlayedAt(required=False)
    note = _note()
    new_codes = fields.Boolean(default=False, help_text="Replace both codes, so old links stop.")


class SheetBox(SheetCommand):
    example = {"player": 1, "category": "threes"}
    player = fields.Integer(1, MAX_PLAYERS, help_text="The player's `number`.")
    category = fields.Word()
    expected_points = fields.Integer(
        required=False, help_text="Refuse the command unless the box holds these points."
    )


class NewEarlierRoll(Body):
    default_error_messages = {
        "invalid": gettext_lazy("Send each roll as an object with `dice` and `keep`.")
    }
    dice = _dice()
    keep = dice_positions(help_text="The positions in `dice` that were kept, counted from 0.")


class NewSheetEntry(SheetBox):
    example = {"player": 1, "category": "threes", "points": 9}
    dice = _dice(required=False, help_text="The hand that is scored. Send this or `points`.")
    rolls = fields.List(
        child=NewEarlierRoll(),
        required=False,
        max_length=MAX_ROLLS - 1,
        help_text="All of the turn's earlier rolls, for the review. Leave it out if unknown.",
    )
    points = fields.Integer(required=False)
    five_alike = fields.Boolean(default=False, help_text="With `points`: the hand was five alike.")
    replace = fields.Boolean(default=False, help_text="Correct the box if it is filled.")


class SheetQuery(StrictQuery):
    code = fields.Text(required=False, help_text="The sheet's `share_code` or `edit_code`.")


class SheetEventsQuery(SheetQuery):
    after = fields.Integer(default=0, help_text="Start after the event with this `seq`.")
    limit = fields.Integer(1, 200, default=50, help_text="How many events a page holds.")


class SheetStreamQuery(SheetQuery, LiveQuery):
    after = fields.Integer(required=False, help_text="Send every event after this `seq`.")


class OfRulesetQuery(StrictQuery):
    ruleset = RulesetId(required=False)


class SheetStatsQuery(OfRulesetQuery, StrictPageQuery):
    pass


class SheetsQuery(OfRulesetQuery, StrictPageQuery):
    status = fields.Choice(SheetStatus, required=False)
