"""The daily challenges.

Each is created when it is first requested, so there is no scheduled job that could miss one.
"""

from collections import defaultdict
from datetime import date, datetime, timedelta
from typing import Any
from uuid import UUID

from django.utils import timezone

from games.contests.models import Contest, Standing, daily_name, new_secrets
from games.projections import rulesets
from games.projections.periods import day_of, midnight
from games.projections.queries.players import Streak
from games.rules import RULESETS
from games.rules.messages import english

DAY = timedelta(days=1)


def today() -> date:
    return day_of(timezone.now())


def daily(ruleset: str, day: date) -> Contest | None:
    """Return the daily challenge, creating it if it is today's or tomorrow's.

    Return None for a later day, for a past day whose challenge nobody requested, and for house
    rules that are not listed.
    """
    found = Contest.objects.filter(ruleset=ruleset, day=day)
    if (contest := found.first()) or not today() <= day <= today() + DAY:
        return contest
    if ruleset not in _offered():
        return None
    Contest.objects.bulk_create([new_daily(ruleset, day)], ignore_conflicts=True)
    return found.get()


def make_todays() -> None:
    made = Contest.objects.filter(day=today()).values_list("ruleset", flat=True)
    for ruleset in _offered() - set(made):
        daily(ruleset, today())


def _offered() -> set[str]:
    return {entry.ruleset.id for entry in rulesets.offered()}


def new_daily(ruleset: str, day: date) -> Contest:
    # The name of house rules can be changed or erased, so `Contest.shown_name` looks it up.
    return Contest(
        name=english(
            daily_name(RULESETS[ruleset].name if ruleset in RULESETS else "challenge", day)
        ),
        day=day,
        ruleset=ruleset,
        guests=True,
        secrets=new_secrets(1),
        starts_at=midnight(day),
        ends_at=midnight(day + DAY),
    )


def streaks(account_id: UUID, **_: Any) -> dict[str, Streak]:
    """Return the account's daily streak in each ruleset.

    A streak ends once a whole day has passed without a game.
    """
    own = Standing.objects.filter(account_id=account_id, contest__day__isnull=False)
    played = defaultdict[str, dict[Any, datetime]](dict)
    for ruleset, day, at in own.values_list("contest__ruleset", "contest__day", "last_played_at"):
        played[ruleset][day] = at
    return {
        ruleset: Streak(_days_in_a_row(set(days)), max(days.values()))
        for ruleset, days in played.items()
        if rulesets.find(ruleset)
    }


def _days_in_a_row(days: set[date]) -> int:
    last, count = today() if today() in days else today() - DAY, 0
    while last - count * DAY in days:
        count += 1
    return count
