"""Validate a ruleset, whether it comes from a request, a file or the admin."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from django.core.exceptions import ValidationError as RefusedName
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail
from rest_framework.settings import api_settings

from accounts.names import tidy_shown_name, validate_shown_name
from config.api import fields
from config.api.inputs import Body
from config.api.paging import PageQuery
from games.house_rules.library import ID
from games.house_rules.models import MAX_NAME_LENGTH
from games.rules.categories import UPPER_IDS
from games.rules.dice import DICE
from games.rules.document import Label, Rules
from games.rules.parsing import InvalidRules, parse_rules
from games.translating import translate

MAX_DESCRIPTION_LENGTH = 500
MAX_LABEL_LENGTH = 30
MAX_SHORT_LENGTH = 6


class RulesetBody(Body):
    @classmethod
    def check(
        cls, data: object, *, by_staff: bool, existing: Collection[str] = ()
    ) -> dict[str, Any]:
        """Validate the data. Staff may use titles in names, and `existing` texts may stay."""
        serializer = cls(context={"allow_titles": by_staff, "existing": existing})
        validated: dict[str, Any] = serializer.run_validation(data)
        return validated


class ShownText(fields.Text):
    """One line of text that other people will see, and that is checked as a name is."""

    allows_titles = False

    def to_internal_value(self, data: Any) -> str:
        return tidy_shown_name(super().to_internal_value(data))

    def run_validators(self, value: str) -> None:
        super().run_validators(value)  # This comes first, to refuse a long text quickly.
        if value not in self.context.get("existing", ()):
            allow_titles = self.allows_titles or self.context.get("allow_titles", False)
            validate_shown_name(value, allow_titles=allow_titles)


class Description(ShownText):
    allows_titles = True  # A sentence may well say "the official rules".

    def __init__(self) -> None:
        super().__init__(max_length=MAX_DESCRIPTION_LENGTH, required=False, allow_blank=True)


class BoxLabel(Body):
    default_error_messages = {
        "invalid": gettext_lazy('Send each as an object, like {{"label": "Yams"}}.')
    }
    # A serializer collects its fields, so this one does not hide DRF's own `label`.
    label: Any = ShownText(max_length=MAX_LABEL_LENGTH, required=False, allow_blank=True)
    short = ShownText(max_length=MAX_SHORT_LENGTH, required=False, allow_blank=True)


class Labels(fields.Dictionary):
    def __init__(self) -> None:
        help_text = "Names for boxes, by id. Upper boxes may have them too. The rest are generated."
        super().__init__(child=BoxLabel(), required=False, help_text=help_text)

    def to_internal_value(self, data: Any) -> dict[str, Label]:
        return {
            box.strip().lower(): Label(texts.get("label") or None, texts.get("short") or None)
            for box, texts in super().to_internal_value(data).items()
            if any(texts.values())
        }


@extend_schema_field({"type": "object", "additionalProperties": True})
class Document(serializers.Field[Rules, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Rules:
        try:
            return parse_rules(data, self._refuse_id)
        except InvalidRules as error:
            by_path = defaultdict(list)
            for (path, code, _english), message in zip(error.faults, error.messages, strict=True):
                detail = translate(message)
                by_path[path or api_settings.NON_FIELD_ERRORS_KEY].append(ErrorDetail(detail, code))
            raise serializers.ValidationError(dict(by_path)) from None

    def _refuse_id(self, box_id: str) -> str | None:
        try:
            allow_titles = self.context.get("allow_titles", False)
            validate_shown_name(box_id.replace("_", " "), allow_titles=allow_titles)
        except RefusedName as error:
            return error.messages[0]
        return None


class RulesetId(fields.Matching):
    def __init__(self) -> None:
        advice = gettext_lazy(
            "An id has 3 to 40 letters, digits and underscores, and starts with a letter."
        )
        help_text = "For staff. By default it is random, so that it cannot be guessed."
        super().__init__(ID.pattern, advice, required=False, help_text=help_text)

    def to_internal_value(self, data: Any) -> str:
        return super().to_internal_value(data).lower()


def _listed() -> fields.Boolean:
    return fields.Boolean(
        required=False, help_text="For staff. Offer it to everyone, with a daily and quick matches."
    )


class StoredRuleset(RulesetBody):
    name = ShownText(max_length=MAX_NAME_LENGTH)
    description = Description()
    rules = Document(help_text="A document like any ruleset's `rules`. Only `boxes` is required.")
    labels = Labels()
    id = RulesetId()
    listed = _listed()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        require_boxes(attrs.get("labels", {}), attrs["rules"])
        return attrs


class NewRuleset(StoredRuleset):
    example = {
        "name": "Kitchen table",
        "rules": {
            "upper_bonus": [{"threshold": 63, "points": 35}],
            "boxes": [
                {"id": "full_house", "needs": [{"sets": [3, 2]}], "points": 25},
                {"id": "chance", "adds": "all"},
            ],
        },
        "labels": {"chance": {"label": "Pot luck", "short": "PL"}},
    }
    dry_run = fields.Boolean(default=False, help_text="Check and describe it, but keep nothing.")
    dice = fields.List(
        child=fields.Integer(1, 6),
        min_length=DICE,
        max_length=DICE,
        required=False,
        help_text="With `dry_run`: a hand to try on the empty card.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "dice" in attrs and not attrs["dry_run"]:
            raise serializers.ValidationError({"dice": _("Send dice only with `dry_run`.")})
        return super().validate(attrs)


class RulesetChange(RulesetBody):
    example = {"name": "Sunday rules"}
    name = ShownText(max_length=MAX_NAME_LENGTH, required=False)
    description = Description()
    labels = Labels()
    listed = _listed()


class RulesetsQuery(PageQuery):
    mine = fields.Boolean(default=False, help_text="List my own instead, retired ones too.")


def require_boxes(labels: Mapping[str, Label], rules: Rules) -> None:
    """Refuse a label for a box that is not on the card."""
    boxes = {*UPPER_IDS, *(box.id for box in rules.boxes)}
    fault = [ErrorDetail(_("The card has no box with this id."), "unknown_box")]
    if unknown := {box[:64]: fault for box in labels if box not in boxes}:
        raise serializers.ValidationError({"labels": unknown})
