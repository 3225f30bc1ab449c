"""Fast tables, opponents who leave, no-shows, and links that outlast a rename."""

import pytest
from playwright.sync_api import expect

from tests.api_client import ok
from tests.friends.people import befriend, name
from tests.stack import eventually
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


def test_a_fast_table_counts_its_open_page_and_says_why_it_closed(visitor, stack):
    ada = stack.api().sign_up()
    host = visitor(ada, **SMALL_PHONE).open("/new?seats=open&clock=600")
    host.press("Open the table")
    assert not host.game()["while_present"]

    host.go("/new?seats=open&clock=30").press("Open the table")
    host.sees("Stay on this page.")
    game_id = host.page.url.rpartition("/")[2]
    # Nothing but the page asks for the game, and only an open stream is seen again and again.
    span = "SELECT max(at) - min(at) > '15 s' FROM presence_sighting WHERE place_id = %s"
    eventually(lambda: stack.sql(span, [game_id])[0][0])

    ada.create(turn_seconds=300)
    host.sees("or started another fast game.")


def test_an_opponent_who_leaves_is_told_of_and_a_fast_rematch_needs_its_host(visitor, stack):
    ada, bob = stack.api().sign_up(), stack.api().sign_up()
    game = ada.do(bob.do(ada.create(seats="me open", turn_seconds=300), "join"), "roll")
    player = visitor(ada, **SMALL_PHONE).open("/inbox")
    bob.do(game, "resign")
    player.sees(f"{name(bob)} has left your game.")

    ada.do(game, "claim")
    player.go(f"/games/{game['id']}").press("Rematch")
    player.sees("Stay on this page.")
    expect(player.page.get_by_text("You can leave this page")).to_have_count(0)


def test_a_players_page_shows_their_no_shows(visitor, stack):
    ada, bob = stack.api().sign_up(), stack.api().sign_up()
    game = ada.play_turn(bob.do(ada.create(seats="me open"), "join"))
    ada.do(bob.do(game, "resign"), "claim")
    eventually(lambda: bob.read("/players/me/stats")["results"])
    visitor(ada).open(f"/players/{name(bob)}").sees("Left 1 game against others without ever")


def test_links_to_a_player_do_not_pass_to_whoever_takes_their_name(visitor, stack):
    ada, bob = stack.api().sign_up(), stack.api().sign_up()
    befriend(ada, bob)
    bob.play_out(bob.create())
    eventually(lambda: bob.read("/players/me/stats")["results"])
    old_name = name(bob)
    reader = visitor(ada).open("/friends")
    profile = reader.page.get_by_role("link", name=old_name, exact=True).get_attribute("href")
    reader.go(f"/players/{old_name}")
    progress = reader.page.get_by_role("link", name="Progress and habits").get_attribute("href")

    ok(bob.send("PATCH", "/me", {"username": f"new-{old_name}"}))
    stack.api().sign_up(old_name)
    expect(reader.go(profile).heading).to_have_text(f"new-{old_name}")
    expect(reader.go(progress).heading).to_have_text(f"Progress of new-{old_name}")
