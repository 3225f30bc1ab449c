"""Finding an opponent."""

import pytest
from playwright.sync_api import expect

from tests.api_client import ok
from tests.stack import eventually

pytestmark = pytest.mark.slow


def has_ticket(api):
    return api.get("/me/ticket").status_code == 200


def search(player):
    player.expect_failed_requests("404")
    with player.page.expect_response("**/me/ticket?*"):
        player.press("Search for Lucky Dice")
    return player


def test_two_newcomers_meet_though_one_reloads_and_back_starts_no_second_search(visitor):
    first, second = visitor().open("/"), visitor().open("/match")
    first.follow("Find an opponent")
    search(first).page.reload()
    first.sees("Looking for a player of Lucky Dice")
    search(second)
    game = first.game()
    assert (second.game()["id"], game["source"]["kind"]) == (game["id"], "match")
    first.page.go_back()
    first.sees("Five dice, three rolls")
    first.follow("Find an opponent")
    search(first).page.reload()  # the matched ticket is no answer to this search
    first.press("Stop looking")
    expect(first.button("Search for Lucky Dice")).to_be_visible()
    assert not has_ticket(first.api())


def test_nobody_is_left_waiting_once_they_have_gone(visitor, stack):
    api = stack.api().as_guest()
    player = visitor(api)
    player.page.clock.install()
    search(player.open("/match")).look_away()
    eventually(lambda: not has_ticket(api))
    player.look_away(hidden=False)
    eventually(lambda: has_ticket(api))
    player.go("/rules")
    eventually(lambda: not has_ticket(api))

    search(player.go("/match")).page.clock.fast_forward(181_000)
    player.sees("Nobody came, so the search has stopped.")
    eventually(lambda: not has_ticket(api))


def test_a_bot_is_offered_when_nobody_comes(visitor, stack):
    api = stack.api().as_guest()
    player = visitor(api)
    player.page.clock.install()
    search(player.open("/match"))
    expect(player.button("Play a bot")).to_have_count(0)
    player.page.clock.fast_forward(21_000)
    player.press("Play a bot")
    assert [seat["kind"] for seat in player.game()["seats"]] == ["account", "bot"]
    assert not has_ticket(api)


def test_a_match_that_beats_the_tap_on_stop_is_played(visitor, stack):
    api, rival = stack.api().as_guest(), stack.api().as_guest()
    player = visitor(api)
    player.expect_failed_requests("409")
    search(player.open("/match"))

    def match_first(route):
        ok(rival.send("PUT", "/me/ticket", {"ruleset": "lucky_dice"}))
        eventually(lambda: rival.read("/me/ticket")["game_id"])
        route.continue_()

    player.page.route("**/me/ticket?*", match_first, times=1)
    player.press("Stop looking")
    assert player.game()["id"] == rival.read("/me/ticket")["game_id"]
