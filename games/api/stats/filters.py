"""The filters that stats and exports share."""

from datetime import timedelta
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from accounts.authentication import caller
from config.api import fields
from config.api.inputs import Query
from games.api.base import player_filter
from games.projections.periods import DAWN, DUSK
from games.projections.queries.selection import Selection
from games.rules import RULESETS


class VariantQuery(Query):
    ruleset = fields.Choice(RULESETS, required=False)
    loaded_dice = fields.Boolean(required=False, help_text="By default, both dice modes.")


class DatedQuery(VariantQuery):
    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        # `from` is a Python keyword, so these cannot be declared as attributes.
        return super().get_fields() | {
            "from": fields.Day(required=False, help_text="The first UTC day, by `ended_at`."),
            "to": fields.Day(required=False, help_text="The last UTC day, which is included."),
        }

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("from", DAWN) > attrs.get("to", DUSK):
            raise serializers.ValidationError({"to": "Send a day that is not before `from`."})
        return attrs


class SelectionQuery(DatedQuery):
    player = fields.Text(max_length=120, required=False, help_text="`me`, a username or an id.")
    private = fields.Boolean(
        required=False,
        help_text="Add my own private games, or for staff everyone's. Needs a token.",
    )


def selection(request: Request, query: dict[str, Any]) -> Selection:
    me = caller(request) if query.get("private") else None
    return Selection(
        private=me is not None,
        private_of=me.pk if me and not me.is_staff else None,
        ruleset=query.get("ruleset"),
        loaded_dice=query.get("loaded_dice"),
        account_id=player_filter(request, query["player"]) if "player" in query else None,
        since=query.get("from", DAWN),
        until=query["to"] + timedelta(days=1) if "to" in query else DUSK,
    )
