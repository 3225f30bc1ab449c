"""A contest's name passes the same check as any other that people see."""

import pytest

from accounts.models import Account
from games.contests.models import Contest
from tests.api_client import invalid_fields, ok
from tests.contests.steps import at, host, terms

TITLES = ["Official Rollbook Staff Championship", "The a d m i n cup", "R0llb00k open"]
NEVER = ["A rude cup", "Big xxsnotxx", "Daily Hizee, 2026-03-01", "DAILY chall3nge", "Fr\u0456day"]
WELCOME = ["It's not Friday", "Badminton club", "Кубок Cup", "Our daily grind", "Hizee night 🎲"]


@pytest.fixture(autouse=True)
def refused_words(settings):
    settings.REFUSED_WORDS = ["rude", "*snot*"]


def accepted(client, names, **changes):
    answers = {name: client.post("/contests", terms(name=name, **changes)) for name in names}
    for answer in answers.values():
        if answer.status_code != 201:
            [error] = ok(answer, 400)["errors"]
            assert (error["field"], error["code"]) == ("name", "name_not_allowed")
    return [name for name, answer in answers.items() if answer.status_code == 201]


def test_only_private_contests_and_staff_may_use_staff_titles(ada):
    names = [*TITLES, *NEVER, *WELCOME]
    assert accepted(ada, names) == WELCOME
    assert accepted(ada, names, visibility="private") == [*TITLES, *WELCOME]
    Account.objects.update(is_staff=True)
    assert accepted(ada, names) == [*TITLES, *WELCOME]


def test_a_rename_is_checked_but_an_existing_name_stays(ada):
    contest = host(ada)
    assert invalid_fields(ada.send("PATCH", at(contest), {"name": "Staff cup"})) == ["name"]
    Contest.objects.update(name="Staff cup")
    assert ok(ada.send("PATCH", at(contest), {"name": "Staff cup"}))["name"] == "Staff cup"
