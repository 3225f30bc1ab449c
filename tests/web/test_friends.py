"""Friends, blocks and invitations."""

import re

import pytest
from playwright.sync_api import expect

from tests.api_client import ok
from tests.friends.people import ask, befriend, block, friends, invite, name
from tests.stack import eventually
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


def test_a_friend_is_found_asked_and_challenged(visitor, stack):
    ada, bob = stack.api().sign_up(), stack.api().sign_up()
    asker, asked = visitor(ada, **SMALL_PHONE).open("/friends"), visitor(bob).open("/friends")
    asker.page.get_by_label("Find a player by name").fill(f" @{name(bob)[:-1].upper()}")
    asker.sees("Players found")
    asker.page.reload()
    asker.button("Add friend").dblclick()
    asker.sees("Asked by you")
    assert friends(ada) == {name(bob): "sent"}

    asked.press("Accept")
    asker.sees("Your friends")
    asker.follow("Challenge")
    asker.page.get_by_label("Friendly").check()
    asker.press("Send the invitation")
    asker.sees(f"Held for {name(bob)}")
    asked.sees(f"{name(ada)} invited you to a game.")
    asked.go("/").button("Accept").dblclick()
    asker.sees("Your turn.")
    game = asked.game()
    assert (game["friendly"], game["rated"], game["status"]) == (True, False, "active")


def test_an_invitation_that_cannot_be_sent_says_why(visitor, stack):
    ada, shy = stack.api().sign_up(), stack.api().sign_up()
    ok(shy.send("PATCH", "/me", {"invitations": "friends"}))
    host = visitor(ada).open("/new?seats=invite")
    host.expect_failed_requests("400", "403")
    for typed, words in {
        " ": "Seat 2: Type whom to invite.",
        "<b>nobody": "Seat 2: Nobody has that name.",
        name(ada): "Seat 2: This player has another seat here",
        f"@{name(shy)} ": "Some take invitations only from friends.",
    }.items():
        host.fill_in("Send the invitation", {"Seat 2 username": typed})
        host.sees(words)
    expect(host.page.locator("datalist option")).to_have_text([name(shy)])
    assert ada.read("/games", player="me")["results"] == []


def test_declining_asks_first_and_the_host_is_told_why(visitor, stack):
    ada, bob = stack.api().as_guest(), stack.api().sign_up()
    game = ok(invite(ada, bob, visibility="private"), 201)
    host, guest = visitor(ada).open_game(game), visitor(bob).open("/games")
    guest.press("Decline")
    guest.confirm("Decline")
    guest.sees("You have no games yet.")
    expect(host.heading).to_have_text("Declined")
    host.sees(f"{name(bob)} declined. Nobody was left to play against.")
    host.follow("New game")
    expect(host.page.get_by_label("Seat 2 username")).to_have_value(name(bob))


def test_a_table_shows_who_is_not_coming_and_a_stale_invitation_says_so(visitor, stack):
    ada, bob, cy = (stack.api().sign_up() for _ in range(3))
    game = ok(invite(ada, bob, cy), 201)
    decliner, late = visitor(bob).open_game(game), visitor(cy).open("/")
    decliner.press("Decline")
    decliner.confirm("Decline")
    tags = decliner.page.locator(".roster .tag")
    expect(tags).to_have_text(["Ready", "Not coming", "Invited"])
    expect(decliner.button("Accept")).to_have_count(0)

    late.expect_failed_requests("409")
    late.page.route("**/join?*", lambda route: (ada.do(game, "start"), route.continue_()))
    late.press("Accept")
    late.sees("That game has begun without you.")
    expect(late.button("Accept")).to_have_count(0)


def test_a_rematch_arrives_by_the_stream_and_is_declined(visitor, stack, duel):
    ada, bob = stack.api().as_guest(), stack.api().as_guest()
    game = bob.do(ada.create(seats="me open"), "join")
    bob.do(ada.do(game, "resign"), "resign")
    player = visitor(bob).open_game(game)
    rematch = ada.post(f"/games/{game['id']}/rematch").json()
    player.press("Decline")
    player.confirm("Decline")
    player.sees("The rematch was declined.")
    assert ada.read(f"/games/{rematch['id']}")["end_reason"] == "declined"


def test_a_players_page_blocks_and_the_friends_page_unblocks(visitor, stack):
    ada, bob, cy = (stack.api().sign_up() for _ in range(3))
    ask(bob, ada)
    block(cy, ada)
    player = visitor(ada).open(f"/players/{name(bob).upper()}")
    expect(player.heading).to_have_text(name(bob))
    player.press("Accept")
    player.sees("You are friends.")
    player.press("Block")
    player.confirm("Block")
    player.sees("You have blocked this player.")
    expect(player.page.get_by_role("link", name="Challenge")).to_have_count(0)
    assert friends(bob) == {}
    player.go("/friends").press("Unblock")
    expect(player.button("Unblock")).to_have_count(0)
    assert ada.read("/me/blocks")["results"] == []

    player.expect_failed_requests("403")
    player.go(f"/players/{name(cy)}").press("Add friend")
    player.sees("That player is not available to you.")


def test_a_board_among_friends_has_nobody_else(visitor, stack, duel):
    game, first, _ = duel
    api = stack.api().as_guest()
    befriend(api, first)
    reader = visitor(api).open("/friends")
    reader.follow("Compare scores")
    total = game["seats"][0]["scorecard"]["total"]
    expect(reader.page.locator("tbody tr")).to_have_text([re.compile(f"^1{name(first)}1{total}")])


def test_preferences_are_saved_as_they_are_chosen(visitor, stack):
    api = stack.api().as_guest()
    player = visitor(api).open("/account")
    player.page.get_by_role("radio", name="Only friends").check()
    for topic in ("It is my turn", "A game ends"):
        player.page.get_by_label(topic).uncheck()
    chosen = {"invitations": "friends", "muted": ["game_ended", "your_turn"]}

    def saved():
        account = api.read("/me")
        return {"invitations": account["invitations"], "muted": sorted(account["muted"])} == chosen

    eventually(saved)
    player.expect_failed_requests("net::ERR_")
    player.page.route("**/api/v1/me?*", lambda route: route.abort())
    player.page.get_by_label("A game ends").click()
    player.sees("The server cannot be reached.")
    expect(player.page.get_by_label("A game ends")).not_to_be_checked()
