"""Every page calls a player by the same name."""

import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.friends.people import name
from tests.stack import eventually
from tests.web.visitor import SMALL_PHONE, known_as

pytestmark = pytest.mark.slow


def test_a_guest_has_one_name_at_the_table_in_the_result_and_on_their_page(visitor, stack, duel):
    api, guest = stack.api().as_guest(), stack.api().as_guest()
    game = api.play_turn(guest.do(api.create(seats="me open"), "join", initials="An"))
    label = known_as(guest.account)
    player = visitor(api).open_game(game)
    player.sees(f"{label} is playing…")
    expect(player.page.locator(".seat").last).to_contain_text(f"An{label}")
    api.do(guest.do(game, "resign"), "claim")
    expect(player.heading).to_have_text("You win by resignation")
    expect(player.page.locator(".outcome li a")).to_have_text(["You", label])
    player.follow(label)
    expect(player.heading).to_have_text(label)


def test_a_result_does_not_repeat_initials(visitor, stack, duel):
    api = stack.api().as_guest()
    seats = [{"kind": "me", "initials": "An"}, {"kind": "local", "initials": "Bo"}]
    game = api.post("/games", {"ruleset": "lucky_dice", "seats": seats}).json()
    game = api.do(api.do(game, "resign", seat=1), "resign", seat=2)
    lines = visitor(api).open_game(game).page.locator(".outcome li")
    expect(lines).to_contain_text(["0", "0"])
    assert sorted(text.split("0")[0] for text in lines.all_text_contents()) == ["An", "Bo"]


def test_a_badge_abbreviates_the_name_that_the_prompt_uses(visitor, stack):
    api = stack.api().as_guest()
    player = visitor(api, **SMALL_PHONE).open_game(api.create(seats="me local easy medium"))
    guest = f"G{known_as(api.account)[6].upper()}"
    expect(player.page.locator(".seat .badge")).to_have_text([guest, "P2", "EB", "MB"])


def test_a_shared_device_names_the_player_in_mid_turn_and_the_owner_of_another_card(visitor, stack):
    api = stack.api().as_guest()
    game = api.do(api.play_turn(api.create(seats="me local local")), "roll")
    player = visitor(api, **SMALL_PHONE).open_game(game)
    prompt = player.page.locator(".prompt")
    expect(prompt).to_have_text(re.compile("^Player 2.s turn. Tap dice to keep"))
    player.tap(player.page.locator(".seat").last)
    expect(prompt).to_have_text(re.compile("^This is Player 3.s card. Back to mine$"))
    player.press("Back to mine")
    expect(player.page.get_by_label("Scorecard of Player 2")).to_be_visible()
    expect(prompt).to_contain_text("fill a box")


def test_a_reset_link_says_whose_password_it_sets(visitor, stack):
    email = f"{uuid4().hex}@example.com"
    owner, other = stack.api().sign_up(email=email), stack.api().sign_up()
    earlier = len(stack.log.read_text())
    stack.api().post("/password-resets", {"email": email})
    link = eventually(
        lambda: re.search(r"/reset-password#[\w.:-]+", stack.log.read_text()[earlier:])
    )
    player = visitor(other).open(link[0])
    player.sees(f"This link sets the password of {name(owner)}. You are signed in as {name(other)}")
    player.fill_in("Set my password", {"New password": "a larger straight"})
    player.sees(f"The password of {name(owner)} is changed.")
    player.expect_failed_requests("400")
    player.open(link[0]).sees("This link has been used")
