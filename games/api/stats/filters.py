"""The filters that stats and exports share."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request

from accounts.authentication import caller
from accounts.names import MAX_NAME_INPUT
from accounts.privacy import PRIVATE_PROFILE
from config.api import fields
from config.api.inputs import Query
from config.api.scopes import KeyScope, key_or_none
from games.api.base import player_filter
from games.api.ruleset_fields import RulesetId
from games.projections.periods import DAWN, DUSK
from games.projections.queries.selection import Selection


class VariantQuery(Query):
    ruleset = RulesetId(required=False)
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
            raise serializers.ValidationError({"to": _("Send a day that is not before `from`.")})
        return attrs


class WhoseGamesQuery(VariantQuery):
    problems = PRIVATE_PROFILE
    player = fields.Text(
        max_length=MAX_NAME_INPUT, required=False, help_text="`me`, a username or an id."
    )
    private = fields.Boolean(
        required=False,
        help_text="Add my own private games, or for staff and keys everyone's. Needs a token.",
    )


class SelectionQuery(WhoseGamesQuery, DatedQuery):
    pass


def selection(request: Request, query: dict[str, Any]) -> Selection:
    private = query.get("private", False)
    return Selection(
        private=private,
        private_of=_limited_to(request) if private else None,
        ruleset=query.get("ruleset"),
        loaded_dice=query.get("loaded_dice"),
        account_id=player_filter(request, query["player"]) if "player" in query else None,
        game_ids=query.get("game_id"),
        since=query.get("from", DAWN),
        until=query["to"] + timedelta(days=1) if "to" in query else DUSK,
    )


def _limited_to(request: Request) -> UUID | None:
    """Return the account whose private games the caller may see, or None if they may see all."""
    if key := key_or_none(request):
        key.require([KeyScope.READ])
        return None
    me = caller(request)
    return None if me.is_staff else me.pk
