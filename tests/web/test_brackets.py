"""A knock-out's page: drawing one, playing a match, and the big screen."""

import pytest
from playwright.sync_api import expect

from tests.api_client import ok
from tests.clubs.steps import add, ask_for_bracket, at, found, set_winner, start_bracket
from tests.friends.people import name
from tests.stack import eventually
from tests.web.club_nights import pick
from tests.web.visitor import SMALL_PHONE, centre

pytestmark = pytest.mark.slow


def match(person, *names):
    cards = person.page.locator(".match")
    for each in names:
        cards = cards.filter(has_text=each)
    return cards


def test_an_admin_draws_a_knock_out_for_real_dice_and_the_wall_follows(visitor, stack):
    api = stack.api().sign_up()
    club = found(api)
    for each in ("Anna", "Ben", "Cleo"):
        add(api, club, each)
    admin = visitor(api, **SMALL_PHONE).open(f"{at(club)}?show=brackets")
    admin.follow("New knock-out")
    admin.page.get_by_label("Real dice: an admin enters each winner").check()
    pick(admin, "Cleo", "Anna", "Ben")
    admin.fill_in("Draw the knock-out", {"Name": "Cup"})
    expect(match(admin, "Bye")).to_contain_text("1Cleo")

    wall = visitor().open(admin.page.get_by_role("link", name="Big screen").get_attribute("href"))
    admin.tap(match(admin, "Anna", "Ben"))
    admin.confirm("Ben won")
    expect(match(wall, "Cleo", "Ben")).to_contain_text("Ready")
    admin.tap(match(admin, "Cleo", "Ben"))
    admin.confirm("Ben won")
    wall.sees("Ben has won the knock-out.")
    wall.tap(match(wall, "Cleo", "Ben"))
    expect(wall.page.get_by_role("dialog").get_by_role("button", name="won")).to_have_count(0)


def test_a_player_is_told_of_their_match_and_cannot_start_or_cancel_it(visitor, stack):
    api, rival = stack.api().sign_up(), stack.api().sign_up()
    club = found(api, rival)
    player = visitor(api, **SMALL_PHONE).open("/inbox")
    bracket = start_bracket(api, club, api, rival)
    player.sees(f"Your knock-out match against {name(rival)} is ready")
    player.go(f"/brackets/{bracket['id']}")
    player.press("Take my seat")
    player.sees("You can leave this page")
    expect(player.button("Cancel the game")).to_have_count(0)
    expect(player.button("Start without the others")).to_have_count(0)

    opponent = visitor(rival).open_game(player.game())
    player.follow("The knock-out")
    opponent.press("Decline")
    opponent.sees("You lose the match")
    opponent.confirm("Decline")
    player.sees(f"{name(api)} has won the knock-out.")


@pytest.mark.parametrize("size", [5, 64])
def test_the_whole_tree_fits_a_big_screen_with_each_match_between_its_feeders(visitor, stack, size):
    api = stack.api().sign_up()
    club = found(api, visibility="public")
    members = [add(api, club, f"Player {number}") for number in range(size)]
    bracket = ok(ask_for_bracket(api, club, members, real_dice=True), 201)
    ready = next(each for each in bracket["rounds"][0] if each["status"] == "ready")
    ok(set_winner(api, bracket, ready, ready["members"][0]))
    screen = visitor(viewport={"width": 1920, "height": 1080})
    cards = screen.open(f"/brackets/{bracket['id']}?wall=1").page.locator(".match")
    expect(cards).to_have_count(sum(map(len, bracket["rounds"])))
    for card in cards.all():
        expect(card).to_be_in_viewport(ratio=0.99)
    # In the page's order, the first two matches feed the third, and the final comes last.
    top, bottom, fed = (centre(cards.nth(index)) for index in range(3))
    assert top[0] == bottom[0] < fed[0]
    assert fed[1] == pytest.approx((top[1] + bottom[1]) / 2, abs=1)
    assert centre(cards.last)[0] == pytest.approx(1920 / 2, abs=10)
    assert cards.last.get_by_text("Final", exact=True).bounding_box()["width"] > 50


def test_a_player_who_has_yet_to_sit_down_hears_of_their_walkover(visitor, stack):
    api, rival = stack.api().sign_up(), stack.api().sign_up()
    bracket = start_bracket(api, found(api, rival), api, rival)
    path = f"/brackets/{bracket['id']}"
    game = {"id": eventually(lambda: api.read(path)["rounds"][0][0]["game_id"])}
    rival.do(game, "decline")
    player = visitor(api, **SMALL_PHONE).open("/inbox")
    player.sees(f"{name(rival)} is not coming to play.")
    player.open_game(game).sees(f"{name(api)} wins the match by walkover.")
    player.follow("The knock-out")
    player.sees(f"{name(api)} has won the knock-out.")
