"""A host manages a contest, an entrant withdraws or reports it, and a banned player is told."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.api_client import ok
from tests.contests.steps import at, host, later
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


TOKYO = {"timezone_id": "Asia/Tokyo", "locale": "en-GB"}


def test_a_host_edits_removes_an_entrant_and_cancels(visitor, stack):
    hosts, pest = stack.api().sign_up(), stack.api().sign_up()
    contest = host(hosts, starts_at=later(minutes=30))
    ok(pest.post(at(contest, "enter")))
    organiser = visitor(hosts, **SMALL_PHONE, **TOKYO).open(at(contest))
    organiser.expect_failed_requests("400")

    organiser.press("Edit")
    organiser.fill_in("Save", {"Name": "Official cup"})
    organiser.sees("could be taken for the site")
    end = datetime.now(ZoneInfo("Asia/Tokyo")).replace(second=0, microsecond=0) + timedelta(hours=4)
    organiser.fill_in("Save", {"Name": "Spring cup", "Ends": f"{end:%Y-%m-%dT%H:%M}"})
    expect(organiser.heading).to_have_text("Spring cup")
    saved = hosts.read(at(contest))
    assert datetime.fromisoformat(saved["ends_at"]) == end
    assert saved["starts_at"] == contest["starts_at"]

    organiser.press("Entrants")
    organiser.confirm(f"Remove {pest.account['username']}")
    organiser.confirm("Remove")
    organiser.sees("0 entrants")
    removed = visitor(pest).open(at(contest))
    removed.sees("The host has removed you from this contest.")
    expect(removed.button("Enter")).to_have_count(0)

    organiser.press("Cancel the contest")
    organiser.confirm("Cancel it")
    organiser.sees("Cancelled. It was to start on")
    expect(organiser.button("Entrants")).to_have_count(0)


def test_an_entrant_withdraws_from_a_private_contest_and_reports_it(visitor, stack):
    hosts, api = stack.api().sign_up(), stack.api().sign_up()
    contest = host(hosts, starts_at=later(minutes=30), visibility="private")
    player = visitor(api, **SMALL_PHONE).open(f"{at(contest)}?code={contest['share_code']}")
    expect(player.button("Edit")).to_have_count(0)
    player.press("Enter")
    player.press("Withdraw")
    expect(player.button("Enter")).to_be_visible()

    player.press("Report")
    player.tap(player.page.get_by_text("Offensive name"))
    player.press("Send the report")
    player.sees(re.compile("Your report is with"))
    [report] = api.read("/me/export")["reports"]
    assert (report["contest_id"], report["player"]["id"]) == (contest["id"], hosts.account["id"])


def test_a_banned_player_is_told_so_when_signing_in(visitor, stack):
    api = stack.api().sign_up()
    stack.sql("UPDATE accounts_account SET is_active = false WHERE id = %s", [api.account["id"]])
    player = visitor().open("/sign-in")
    player.expect_failed_requests("401")
    player.sign_in(api)
    player.sees("This account is suspended.")
