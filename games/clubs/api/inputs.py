"""Request bodies and query parameters of the club routes."""

import re
from datetime import UTC, datetime, time, timedelta
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.serializers import ValidationError

from accounts.names import MAX_NAME_INPUT, tidy_shown_name
from config.api import fields
from config.api.inputs import Body
from config.api.strict import StrictPageQuery, StrictQuery
from games.api.bodies import MAX_TURN_SECONDS
from games.api.ruleset_fields import PlayableRulesetId, RulesetId
from games.clubs import models
from games.clubs.api.answers import BracketStatus
from games.clubs.api.examples import EXAMPLE_MEMBER, EXAMPLE_NAME_ONLY, EXAMPLE_RESULT
from games.clubs.models import Role
from games.clubs.recounts import COUNTED_ON_THE_SPOT
from games.clubs.standings import Metric
from games.engine.clocks import LOBBY_LIMIT
from games.engine.terms import Visibility
from games.services.results import ResultStatus, readers

MAX_BRACKET_SIZE = 64
MAX_ROUND_HOURS = LOBBY_LIMIT // timedelta(hours=1)  # No game waits longer for its players.

_OWNER, _A_MEMBER = str(EXAMPLE_MEMBER.id), str(EXAMPLE_NAME_ONLY.id)
_A_RESULT = str(EXAMPLE_RESULT.id)


class Line(fields.Text):
    def to_internal_value(self, data: Any) -> str:
        return tidy_shown_name(super().to_internal_value(data))


class RulesetOrAll(fields.Word):
    def to_internal_value(self, data: Any) -> str:
        return str(RulesetId().to_internal_value(data))


class Bound(fields.Text):
    """An exact time, or a UTC date, which includes the whole of that day."""

    def __init__(self, *, is_end: bool, **kwargs: Any) -> None:
        self._is_end = is_end
        super().__init__(required=False, max_length=64, **kwargs)

    def to_internal_value(self, data: Any) -> Any:
        day = fields.Day().to_internal_value(data)
        if ":" not in data:
            return datetime.combine(day + timedelta(days=self._is_end), time(), UTC)
        # An offset's "+" arrives as a space unless the client escaped it.
        return fields.Moment().to_internal_value(re.sub(r"(:\S+) (\d)", r"\1+\2", data))

    def run_validators(self, value: Any) -> None:
        """Skip the checks of a text, since the value is a time by now."""


def _name(**kwargs: Any) -> Line:
    return Line(max_length=models.MAX_NAME_LENGTH, **kwargs)


def _description() -> Line:
    return Line(max_length=models.MAX_DESCRIPTION_LENGTH, required=False, allow_blank=True)


def _members(**kwargs: Any) -> fields.Dictionary:
    help_text = "Who has each seat, or is each player, that has no account: a member id by number."
    return fields.Dictionary(child=fields.Id(), help_text=help_text, **kwargs)


_KEEPING_SCORE = "Whether any member may file sheets and say who sat where, and not only admins."


class NewClub(Body):
    example = {"name": "Thursday Rollers", "visibility": "private"}
    name = _name()
    description = _description()
    visibility = fields.Choice(Visibility, default=Visibility.PRIVATE.value)
    members_keep_score = fields.Boolean(default=False, help_text=_KEEPING_SCORE)


class ClubChange(Body):
    example = {"description": "We meet at eight.", "members_keep_score": True}
    name = _name(required=False)
    description = _description()
    visibility = fields.Choice(Visibility, required=False)
    members_keep_score = fields.Boolean(required=False, help_text=_KEEPING_SCORE)


class NewClubMember(Body):
    example = {"name": "Grandma"}
    name = Line(max_length=models.MAX_MEMBER_NAME_LENGTH)


class ClubMemberChange(Body):
    example = {"role": "admin"}
    name = Line(
        max_length=models.MAX_MEMBER_NAME_LENGTH,
        required=False,
        allow_blank=True,
        help_text="Their name in the club. A blank one erases it.",
    )
    role = fields.Choice(Role, required=False)
    player = fields.Text(
        max_length=MAX_NAME_INPUT,
        required=False,
        help_text="The username or id of a member's account, to link a name-only member to.",
    )
    removed = fields.Boolean(required=False, help_text="`false` lets a removed member back in.")

    def validate_removed(self, removed: bool) -> bool:
        if removed:
            raise ValidationError(_("To remove a member, use DELETE."))
        return removed


class NewClubResult(Body):
    example = {"kind": "game", "id": _A_RESULT, "members": {"2": _A_MEMBER}}
    kind = fields.Choice(sorted(readers()))
    id = fields.Id()
    members = _members(required=False)


class ClubResultChange(Body):
    example = {"members": {"2": _A_MEMBER}}
    members = _members()


class NewResultBatch(Body):
    example = {"kind": "game", "ids": [_A_RESULT]}
    kind = fields.Choice(sorted(readers()))
    ids = fields.List(child=fields.Id(), min_length=1, max_length=COUNTED_ON_THE_SPOT)
    names = fields.Dictionary(
        child=fields.Id(),
        required=False,
        help_text="A member id for each name that is not that member's name in the club.",
    )
    add_members = fields.Boolean(
        default=False, help_text="Whether to add a name-only member for each unknown name."
    )
    dry_run = fields.Boolean(default=False, help_text="Only report how the names match.")


class NewSeason(Body):
    example = {"name": "2026", "starts_at": "2026-01-01T00:00Z", "ends_at": "2027-01-01T00:00Z"}
    name = _name()
    starts_at = fields.Moment(help_text="A time with no zone is in UTC.")
    ends_at = fields.Moment(help_text="The first moment that is not in the season.")
    ruleset = RulesetId(required=False, help_text="By default, every ruleset counts.")


class SeasonChange(Body):
    example = {"ends_at": "2026-12-01T00:00Z"}
    name = _name(required=False)
    starts_at = fields.Moment(required=False)
    ends_at = fields.Moment(required=False)
    ruleset = RulesetOrAll(required=False, allow_blank=True, help_text="Blank for every ruleset.")


class NewBracket(Body):
    example = {
        "name": "Winter cup",
        "ruleset": "hizee",
        "members": [_OWNER, _A_MEMBER],
        "real_dice": True,
    }
    name = _name()
    ruleset = PlayableRulesetId()
    members = fields.List(
        child=fields.Id(),
        min_length=2,
        max_length=MAX_BRACKET_SIZE,
        help_text="Member ids, with the best seed first.",
    )
    real_dice = fields.Boolean(
        default=False, help_text="If true, no games are made, and admins set the winners."
    )
    turn_seconds = fields.Integer(10, MAX_TURN_SECONDS, default=models.DEFAULT_TURN_SECONDS)
    round_hours = fields.Integer(
        1,
        MAX_ROUND_HOURS,
        default=models.DEFAULT_ROUND_HOURS,
        help_text="How long a match's players have to join its game.",
    )


class MatchWinner(Body):
    example = {"winner": _A_MEMBER}
    winner = fields.Id(help_text="A member id.")


class ClubQuery(StrictQuery):
    code = fields.Text(required=False, help_text="A private club's share code.")


class ClubPageQuery(ClubQuery, StrictPageQuery):
    pass


class ClubsQuery(StrictPageQuery):
    mine = fields.Boolean(required=False, help_text="Whether I am a member.")
    q = fields.Text(max_length=models.MAX_NAME_LENGTH, required=False, help_text="Part of a name.")
    result = fields.Id(
        required=False,
        help_text="Only my clubs with which the game, sheet or contest of this id is filed.",
    )


class MembersQuery(ClubPageQuery):
    former = fields.Boolean(default=False, help_text="List those who are no longer members.")


class SpanQuery(ClubQuery):
    season = fields.Id(required=False, help_text="A season's id, in place of `from` and `to`.")
    to = Bound(is_end=True, help_text="The last day, in UTC, or a time that is not included.")
    ruleset = RulesetId(required=False)

    def get_fields(self) -> dict[str, Any]:
        start = Bound(is_end=False, help_text="The first day, in UTC, or a time.")
        return super().get_fields() | {"from": start}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "season" in attrs and {"from", "to"} & attrs.keys():
            raise ValidationError({"season": _("Leave this out, or else `from` and `to`.")})
        if "from" in attrs and "to" in attrs and attrs["to"] <= attrs["from"]:
            raise ValidationError({"to": _("This is before `from`.")})
        return attrs


class TableQuery(SpanQuery):
    metric = fields.Choice(
        Metric, default=Metric.POINTS, help_text="`average` and `best` need a ruleset."
    )


class StandingsQuery(TableQuery, StrictPageQuery):
    pass


class ResultsQuery(SpanQuery, StrictPageQuery):
    status = fields.Repeated(ResultStatus)
    kind = fields.Repeated(sorted(readers()))
    member = fields.Id(required=False, help_text="Only those in which this member has a place.")


class BracketsQuery(ClubPageQuery):
    status = fields.Choice(BracketStatus, required=False)
