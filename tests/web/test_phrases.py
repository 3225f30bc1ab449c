"""Phrases at the table, friends who are online, and reminders by mail."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.friends.people import befriend
from tests.phrases.steps import heard, say
from tests.stack import eventually
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow

BOXES = "parts => parts.map(part => JSON.stringify(part.getBoundingClientRect()))"


def test_phrases_move_nothing_and_can_be_switched_off(visitor, stack):
    api, rival = stack.api().sign_up(), stack.api().sign_up()
    game = api.do(rival.create(seats="open me"), "join")
    player = visitor(api, **SMALL_PHONE)
    with player.page.expect_response("**/games/*/phrases*"):
        player.open_game(game)
    parts, bubbles = player.page.locator(".stage > *, .seat"), player.page.locator(".bubble")
    before = parts.evaluate_all(BOXES)
    say(rival, game, "one_moment")
    expect(player.page.locator(".seat").nth(1).locator(".bubble")).to_have_text("One moment…")
    assert parts.evaluate_all(BOXES) == before
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320

    player.press("Phrases")
    with player.page.expect_response(lambda response: response.request.method == "PATCH"):
        player.page.get_by_role("checkbox", name="Show other").uncheck()
    say(rival, game, "wow")
    player.confirm("Good luck!")
    expect(bubbles).to_have_text(["Good luck!"])
    assert (heard(rival, game)[0], api.read("/me")["muted"]) == ("good_luck", ["phrase"])


def test_phrases_go_on_beside_the_result(visitor, stack):
    api, rival = stack.api().sign_up(), stack.api().sign_up()
    game = api.play_out(api.do(rival.create(seats="open me"), "join"), rival)
    say(rival, game, "good_game")
    player = visitor(api, **SMALL_PHONE).open_game(game)
    player.sees("Good game!")
    say(rival, game, "play_again")
    player.sees("Play again?")
    player.press("Phrases")
    player.confirm("Thanks!")
    expect(player.page.locator(".outcome .bubble", has_text="Thanks!")).to_be_in_viewport()


def test_a_friend_with_a_page_open_is_online_until_they_hide_it(visitor, stack):
    api, friend = stack.api().sign_up(), stack.api().sign_up()
    befriend(api, friend)
    other = visitor(friend).open("/account")
    eventually(lambda: api.read("/me/friends")["results"][0]["online"])
    player = visitor(api, **SMALL_PHONE).open("/friends")
    expect(player.page.locator(".online")).to_have_text("Online")
    other.page.get_by_label("Let friends see when I am online").uncheck()
    eventually(lambda: not friend.read("/me")["show_online"])
    expect(player.open("/friends").page.locator(".online")).to_have_count(0)


def test_a_reminder_is_mailed_and_its_link_unsubscribes(visitor, stack):
    api = stack.api().sign_up()
    verify = "UPDATE accounts_account SET email = %s, email_verified = true WHERE id = %s"
    stack.sql(verify, [f"{api.account['id']}@example.com", api.account["id"]])
    visitor(api).open("/account").page.get_by_label("Email me before a slow turn runs out").check()
    eventually(lambda: api.read("/me")["turn_mail"])

    game = api.create(turn_seconds=3600)
    soon = (datetime.now(UTC) + timedelta(minutes=10)).isoformat()
    hurry = "UPDATE games_game SET state = jsonb_set(state, '{turn,deadline}', %s) WHERE id = %s"
    stack.sql(hurry, [json.dumps(soon), game["id"]])

    def mailed_link():
        stack.sql("UPDATE config_job SET run_at = now() WHERE subject_id = %s", [game["id"]])
        token = api.account["id"].replace("-", "")
        return re.search(rf"/unsubscribe\?token={token}\.\w+", stack.log.read_text())

    reader = visitor().open(eventually(mailed_link)[0])
    reader.press("Unsubscribe")
    reader.sees("You will get no more reminders by email.")
    assert not api.read("/me")["turn_mail"]
    assert [each["kind"] for each in api.read("/me/notices")["results"]] == ["turn_reminder"]
