"""Request bodies and query parameters of the contest routes."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.serializers import ValidationError

from accounts.names import MAX_NAME_INPUT, tidy_shown_name
from accounts.privacy import PRIVATE_PROFILE
from config.api import fields
from config.api.inputs import Body
from config.api.strict import StrictPageQuery, StrictQuery
from games.api.bodies import Initials
from games.api.ruleset_fields import PlayableRulesetId, RulesetIds
from games.contests import times
from games.contests.models import MAX_NAME_LENGTH, Kind, Status
from games.contests.times import LONGEST
from games.engine.terms import Visibility
from games.projections import rulesets

MAX_GAMES = 10


class Name(fields.Text):
    def to_internal_value(self, data: Any) -> str:
        return tidy_shown_name(super().to_internal_value(data))


class NewContest(Body):
    example = {"name": "League night", "ruleset": "hizee", "ends_at": "2026-03-01T21:30:00Z"}
    name = Name(max_length=MAX_NAME_LENGTH)
    ruleset = PlayableRulesetId()
    loaded_dice = fields.Boolean(default=False)
    games = fields.Integer(1, MAX_GAMES, default=1)
    starts_at = fields.Moment(required=False, help_text="By default, or if it has passed: now.")
    ends_at = fields.Moment(help_text=f"Within {LONGEST.days} days. A time with no zone is in UTC.")
    visibility = fields.Choice(Visibility, default=Visibility.PUBLIC.value)
    guests = fields.Boolean(default=False, help_text="Whether guests may enter.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        now = timezone.now()
        attrs["starts_at"] = max(attrs.get("starts_at", now), now)
        if attrs["loaded_dice"] and not rulesets.get(attrs["ruleset"]).allows_loaded_dice:
            raise ValidationError({"loaded_dice": _("This ruleset has no loaded dice.")})
        times.validate(attrs["starts_at"], attrs["ends_at"])
        return attrs


class ContestChange(Body):
    example = {"name": "League final", "ends_at": "2026-03-01T22:00:00Z"}
    name = Name(max_length=MAX_NAME_LENGTH, required=False)
    starts_at = fields.Moment(
        required=False, help_text="A time that has passed opens the contest now."
    )
    ends_at = fields.Moment(required=False, help_text=f"Within {LONGEST.days} days.")


class PlayContest(Body):
    example = {"initials": "AL"}
    initials = Initials()


class ContestQuery(StrictQuery):
    code = fields.Text(required=False, help_text="A private contest's share code.")


class ContestsQuery(StrictPageQuery):
    status = fields.Repeated(Status)
    ruleset = RulesetIds()
    kind = fields.Choice(Kind, required=False)
    entered = fields.Boolean(required=False, help_text="Whether I have entered it.")
    hosting = fields.Boolean(required=False, help_text="Whether I am its host.")


class DailyQuery(StrictQuery):
    date = fields.Day(required=False, help_text="By default today, in UTC.")


class EntrantsQuery(ContestQuery, StrictPageQuery):
    pass


class StandingsQuery(ContestQuery, StrictPageQuery):
    problems = PRIVATE_PROFILE
    among = fields.Choice(
        ["friends"], required=False, help_text="Rank only me and my friends, among ourselves."
    )
    around = fields.Text(
        max_length=MAX_NAME_INPUT,
        required=False,
        help_text="`me`, a username or an id: the page with that player in its middle.",
    )
