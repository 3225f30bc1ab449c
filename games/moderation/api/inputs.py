"""Request bodies and query parameters of the moderation routes."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from accounts.names import MAX_NAME_INPUT
from accounts.user_content import reportables
from config.api import fields
from config.api.inputs import Body, Query
from config.api.strict import StrictPageQuery
from games.moderation.models import MAX_TEXT, Report, Sanction


class GameId(fields.Id):
    default_error_messages = {"invalid": gettext_lazy("Send a game's id.")}


def _player(**kwargs: Any) -> fields.Text:
    return fields.Text(max_length=MAX_NAME_INPUT, help_text="A username or an id.", **kwargs)


class NewReport(Body):
    example = {"player": "mal", "reason": "cheating", "note": "Every opponent resigns in round 2."}
    player = fields.Text(
        max_length=MAX_NAME_INPUT,
        required=False,
        help_text="A username or an id. By default, the host or owner of what is reported.",
    )
    reason = fields.Choice(Report.Reason.values)
    game_id = GameId(required=False, help_text="The game in which it happened.")
    note = fields.Text(max_length=MAX_TEXT, required=False, allow_blank=True)

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        declared = super().get_fields()
        for field, kind in reportables().items():
            declared[field] = fields.Text(
                max_length=120,
                required=False,
                allow_null=True,
                help_text=f"A {kind.noun} to report.",
            )
        return declared

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        named = [field for field in reportables() if field in attrs]
        if len(named) > 1:
            raise serializers.ValidationError(
                {named[1]: _("Leave this out, or else `{other}`.").format(other=named[0])}
            )
        return attrs


class NewReportQuery(Query):
    code = fields.Text(required=False, help_text="The share code of a private thing to report.")


class ReportChange(Body):
    example = {"status": "closed"}
    status = fields.Choice(Report.Status.values)


class ReportsQuery(StrictPageQuery):
    status = fields.Choice(Report.Status.values, required=False)
    player = _player(required=False)


class NewSanction(Body):
    example = {"kind": "unrank", "player": "mal", "reason": "Wins fed by their own accounts."}
    kind = fields.Choice(Sanction.Kind.values)
    reason = fields.Text(max_length=MAX_TEXT, help_text="A player can read it in their export.")
    player = _player(required=False)
    game_id = GameId(required=False, help_text="For a `void`, in place of `player`.")


class SanctionsQuery(StrictPageQuery):
    kind = fields.Choice(Sanction.Kind.values, required=False)
    player = _player(required=False)
    game_id = GameId(required=False)
    lifted = fields.Boolean(required=False, help_text="By default, both those lifted and not.")
