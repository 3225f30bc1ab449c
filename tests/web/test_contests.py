import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.api_client import ok
from tests.contests.steps import at, host, later, play, total
from tests.stack import eventually
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


MARKUP = "<img src=x> & night"
TOKYO = {"timezone_id": "Asia/Tokyo", "locale": "en-GB"}


def shown(reader, api):
    reader.page.wait_for_url(re.compile("/contests/."))
    return api.read(re.search(r"/contests/[\w-]+", reader.page.url)[0])


def test_a_newcomer_plays_todays_challenge_and_shares_the_result(visitor, duel):
    player = visitor(**SMALL_PHONE, **TOKYO).open("/")
    player.sees(re.compile(r"Ends in \d+ \w+, on .* 0?9:00 your time"))
    player.tap(player.page.get_by_role("button", name=re.compile("^Play.*today.s Lucky Dice")))
    player.roll()
    player.sees("with one try and no hints")
    player.page.keyboard.press("h")
    player.fill_a_box()
    expect(player.button("Hint").or_(player.button("Copy link"))).to_have_count(0)
    points = total(player.game())
    player.resign()
    player.sees("their secret is published when the contest ends")
    for absent in ("Play again", "Copy link", "Check every die"):
        expect(player.button(absent)).to_have_count(0)

    player.follow("Back to the contest")
    player.press("Share my result")
    daily = shown(player, player.api())
    text = rf"^🎲 {daily['name']}\n{points} points?, place \d+ so far\n\S+{at(daily)}$"
    expect(player.page.locator("textarea")).to_have_value(re.compile(text))
    player.go("/").sees("1 day in a row")
    player.go("/players/me").sees("Daily challenge: played 1 day in a row.")


def test_a_private_contest_is_hosted_watched_closed_and_compared(visitor, stack, duel):
    hosts, winner, late = (stack.api().sign_up() for _ in range(3))
    organiser = visitor(hosts, **TOKYO).open("/host?ruleset=lucky_dice&games=2&private=1")
    organiser.expect_failed_requests("400")
    organiser.fill_in("Host it", {"Name": MARKUP, "Ends": "2020-01-01T10:00"})
    expect(organiser.page.get_by_label("Ends")).to_have_accessible_description(
        re.compile("still to come")
    )
    end = datetime.now(ZoneInfo("Asia/Tokyo")).replace(second=0, microsecond=0) + timedelta(hours=2)
    organiser.fill_in("Host it", {"Ends": f"{end:%Y-%m-%dT%H:%M}"})
    expect(organiser.heading).to_have_text(MARKUP)
    contest = shown(organiser, hosts)
    assert datetime.fromisoformat(contest["ends_at"]) == end
    link = organiser.page.get_by_label("Private link").input_value()
    assert link == organiser.page.url == f"{stack.url}{at(contest)}?code={contest['share_code']}"

    screen = visitor().open(link)
    screen.follow("Big screen")
    screen.sees("No game has ended yet.")
    best = total(winner.play_out(play(winner, contest, code=contest["share_code"])))
    player = visitor(late, **SMALL_PHONE).open(link)
    player.press("Play game 1 of 2")
    player.play_turn()
    game = player.game()
    expect(screen.page.locator(".wall li")).to_contain_text([winner.account["username"]])

    organiser.press("End it early")
    organiser.confirm("End it now")
    player.sees("You had not finished when the contest ended.")
    screen.sees("Final standings")
    expect(screen.page.locator(".wall li")).to_have_count(2)
    eventually(lambda: late.read("/me/notices")["results"])
    player.go("/inbox").follow(re.compile(f"“{MARKUP}” is over"))
    par = late.read(at(contest))["par"]
    totals = player.page.locator(".compared thead strong")
    expect(totals).to_have_text([str(total(game)), str(best), str(par[0])])
    player.page.get_by_role("combobox").select_option("2")
    player.page.reload()
    expect(totals).to_have_text(["0", "0", str(par[1])])

    screen.follow("Back to the contest")
    screen.follow("Replay of game 1")
    screen.press("Check every die")
    screen.sees(re.compile("All 65 dice match .* everyone met the same dice."))


def test_someone_signs_in_enters_ahead_and_is_told_of_the_start(visitor, stack, duel):
    hosts, api = stack.api().sign_up(), stack.api().sign_up()
    contest = host(hosts, starts_at=later(minutes=30), games=2, visibility="private")
    player = visitor()
    player.expect_failed_requests("404")
    player.open(at(contest)).sees("There is no contest here.")
    player.open(f"{at(contest)}?code={contest['share_code']}").sees("players who have signed up")
    player.follow("Sign in")
    player.sign_in(api)
    player.press("Enter")
    player.sees("Your inbox will tell you when it starts.")
    player.go("/contests?show=entered").sees("Coming up")

    stack.sql("UPDATE contests_contest SET starts_at = now() WHERE id = %s", [contest["id"]])
    stack.sql("UPDATE config_job SET run_at = now() WHERE subject_id = %s", [contest["id"]])
    player.go("/inbox").follow(re.compile("“League night” has begun"))
    player.button("Play game 1 of 2").dblclick()
    player.resign()
    player.press("Play game 2 of 2")
    player.sees("game 2 of 2, with one try")
    assert len(api.read(at(contest))["me"]["game_ids"]) == 2


def test_a_host_is_asked_before_giving_up_the_early_close(visitor, stack):
    api = stack.api().sign_up()
    contest = host(api)
    organiser = visitor(api).open(at(contest))
    for step in ("End it early", "Play"):
        organiser.press(step)
        organiser.confirm("Cancel")
    assert ok(api.get(at(contest))) == contest
    organiser.press("Play")
    organiser.confirm("Play")
    organiser.follow("League night")
    expect(organiser.button("Carry on")).to_be_visible()
    expect(organiser.button("End it early")).to_have_count(0)
