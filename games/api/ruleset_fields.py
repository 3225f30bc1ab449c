"""Serializer fields that take the id of a built-in ruleset or of house rules."""

from typing import Any, Self

from django.utils.translation import gettext as _
from rest_framework.serializers import ValidationError

from config.api import fields
from games.projections import rulesets
from games.rules import RULESETS

MAX_REPEATS = 20  # Each id of house rules may take a query.


class RulesetId(fields.Choice):
    """Any ruleset's id. The schema lists the built-in ones as its known values."""

    def __new__(cls, *_choices: Any, **kwargs: Any) -> Self:
        return super().__new__(cls, (), **kwargs)

    def __init__(self, *_choices: Any, **kwargs: Any) -> None:
        super().__init__(RULESETS, **kwargs)

    def to_internal_value(self, data: Any) -> Any:
        return _existing_id(data)


class PlayableRulesetId(RulesetId):
    """The id of a ruleset to start something new with. A retired one is a 409."""

    def check_state(self, id: str) -> None:
        rulesets.require_playable(id)


class RulesetIds(fields.Repeated):
    """A query parameter that may name several rulesets."""

    def __new__(cls, *_choices: Any) -> Self:
        return super().__new__(cls, ())

    def __init__(self, *_choices: Any) -> None:
        super().__init__(RULESETS)

    def to_internal_value(self, data: Any) -> Any:
        if len(given := set(data)) > MAX_REPEATS:
            raise ValidationError(
                _("Name at most {most} rulesets.").format(most=MAX_REPEATS), "max_length"
            )
        return list(set(map(_existing_id, given)))


def _existing_id(data: Any) -> str:
    if isinstance(data, str) and (ruleset := rulesets.find(data.strip().lower())):
        return ruleset.id
    detail = _("Choose one of: {ids}. Or send the id of house rules.").format(
        ids=", ".join(RULESETS)
    )
    raise ValidationError(detail, "invalid_choice")
