import re

import pytest
from playwright.sync_api import expect

from tests.web.visitor import known_as

pytestmark = pytest.mark.slow


def test_two_browsers_play_a_private_game_and_a_rematch(visitor):
    host = visitor().open("/new?online")
    host.page.get_by_label("Private").check()
    host.fill_in("Open the table", {"Seat 1 initials": "HO"})
    link = host.page.get_by_label("Invitation link").input_value()
    expect(host.page).to_have_url(link)

    guest = visitor()
    guest.expect_failed_requests("404")
    guest.open(link.split("?")[0]).sees("There is no game here.")
    guest.open(link).fill_in("Take a seat as a guest", {"Your initials": "GU"})

    host.roll()
    guest.has_rolls(2)
    assert guest.faces() == host.faces()
    host.tap(host.die(4))
    expect(guest.die(4)).to_have_attribute("aria-pressed", "true")
    expect(guest.box("chance")).to_be_disabled()
    host.fill_a_box()
    guest.sees("Your turn.")
    expect(guest.page).to_have_title("Your turn · Lucky Dice · Rollbook")
    guest.play_turn()
    host_name, guest_name = (known_as(seat["account"]) for seat in host.game()["seats"])
    host.sees(f"{guest_name} scored")

    for player in (host, guest):
        player.expect_failed_requests("503")  # the solver's table may not be built yet
    guest.resign()
    host.sees(f"{guest_name} resigned.")
    api, game = host.api(), host.game()
    while game["turn"]:
        game = api.play_turn(game)
    winner = game["seats"][0]
    for player, verdict in ((host, "You win"), (guest, f"{host_name} wins")):
        expect(player.heading).to_have_text(f"{verdict} with {winner['scorecard']['total']}")
    host.sees(f"{guest_name} resigned. A resigned card cannot win.")

    host.press("Rematch")
    host.sees("Held for Guest ")
    guest.press("Accept the rematch")
    host.sees("Your turn.")
    guest.page.wait_for_url(lambda url: game["id"] not in url)
    assert guest.game()["rematch_of"] == game["id"]


def test_a_table_is_found_in_the_lobby_joined_and_left(visitor, stack):
    host = stack.api().sign_up()
    game = host.create(seats="me open open")
    player = visitor().open("/lobby")
    player.tap(player.page.get_by_role("link", name=host.account["username"]))
    player.press("Take a seat as a guest")
    expect(player.button("Leave")).to_be_visible()

    player.follow("Games")
    player.tap(player.page.get_by_role("link", name="1 seat open"))
    player.press("Leave")
    player.confirm("Give up my seat")
    expect(player.heading).to_have_text("Lobby")

    owner = visitor(host).open("/lobby")
    owner.tap(owner.page.get_by_role("link", name="Your table · 2 seats open"))
    for question in ("Cancel the game", "Start without the others"):
        owner.press(question)
        owner.confirm("Keep waiting")
    assert host.read(f"/games/{game['id']}")["status"] == "waiting"
    owner.press("Start without the others")
    owner.confirm("Start now")
    owner.sees("Your turn.")
    assert len(owner.game()["seats"]) == 1


@pytest.fixture
def rivals(stack):
    """A private game that has ended, and its two players."""
    host, guest = stack.api().sign_up(), stack.api().sign_up()
    game = host.create(seats="me open", visibility="private")
    guest.post(f"/games/{game['id']}/join", code=game["share_code"])
    guest.do(game, "resign")
    return host.do(game, "resign"), host, guest


def test_a_private_rematch_joined_from_the_lobby_is_live(visitor, rivals):
    game, host, guest = rivals
    rematch = host.post(f"/games/{game['id']}/rematch").json()
    player = visitor(guest).open("/lobby")
    with player.page.expect_response("**/games/*/stream?*") as stream:
        player.tap(player.page.get_by_role("link", name="A seat is held for you"))
    assert stream.value.status == 200
    player.press("Accept")
    player.sees("is playing…")
    host.play_turn(host.read(f"/games/{rematch['id']}"))
    expect(player.page.locator(".log")).to_contain_text(f"{host.account['username']} scored")


def test_a_cancelled_rematch_says_so_and_offers_a_new_game(visitor, rivals):
    game, host, guest = rivals
    rematch = host.post(f"/games/{game['id']}/rematch").json()
    player = visitor(host).open_game(rematch)
    player.expect_failed_requests("503")
    player.press("Cancel the game")
    player.confirm("Cancel it")
    expect(player.heading).to_have_text("Cancelled")
    player.sees("The host cancelled the table.")

    other = visitor(guest)
    other.expect_failed_requests("404", "503")
    other.open_game(game).sees("The rematch was called off.")
    other.follow("New game")
    expect(other.page.get_by_label("Private")).to_be_checked()
    expect(other.page.get_by_label("Seat 2 username")).to_have_value(host.account["username"])


def test_lists_keep_up_and_put_real_games_before_idle_solo_ones(visitor, stack):
    api, rival = stack.api().sign_up(), stack.api().sign_up()
    urgent = api.do(rival.create(seats="me open", turn_seconds=3600), "join")
    patient = rival.do(api.create(seats="me open"), "join")
    for _ in range(9):
        api.create()
    api.create(seats="me open")
    api.do(api.create(seats="me open"), "leave")
    api.play_out(api.create())
    player = visitor(api)

    def links(title):
        section = player.page.locator("section", has=player.page.get_by_role("heading", name=title))
        return section.get_by_role("link")

    player.open("/lobby")
    expect(links("Being played").first).to_have_attribute("href", f"/games/{patient['id']}")
    player.go("/games")
    for title, games in {"Their turn": 1, "Waiting for players": 1, "Ended": 2}.items():
        expect(links(title)).to_have_count(games)
    rival.play_turn(urgent)
    expect(links("Your turn")).to_have_text(
        [re.compile("(minutes|hour) left"), re.compile("3 days left")]
    )
    expect(links("On your own")).to_have_count(4)
    player.press("Show more")
    expect(links("On your own")).to_have_count(9)
    player.tap(links("On your own").last)
    player.sees("Your turn.")
    player.page.go_back()
    expect(links("On your own")).to_have_count(9)
