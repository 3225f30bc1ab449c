"""Every live page tells the truth about its connection, and recovers with no move being made."""

import pytest
from playwright.sync_api import expect

from tests.api_client import PASSWORD, new_name, ok
from tests.contests.steps import at, host
from tests.friends.people import invite
from tests.stack import Stack, eventually
from tests.web.visitor import known_as

pytestmark = pytest.mark.slow


LOST = "Connection lost. Trying again…"
RECOVERY_MS = 5000


def prompt(player):
    return player.page.locator(".prompt")


def lose_answer(route):
    route.fetch()
    route.abort()


def test_your_turn_is_back_within_five_seconds_of_the_network(player):
    player.expect_failed_requests("net::ERR_")
    expect(prompt(player)).to_have_text("Your turn.")
    player.page.context.set_offline(True)
    expect(prompt(player)).to_have_text(LOST)
    player.page.context.set_offline(False)
    expect(prompt(player)).to_have_text("Your turn.", timeout=RECOVERY_MS)


def test_your_turn_is_back_within_five_seconds_of_a_restart(visitor):
    with Stack() as stack:
        api = stack.api().as_guest()
        player = visitor(api, base_url=stack.url).open_game(api.create())
        player.expect_failed_requests("net::ERR_", "503")
        expect(prompt(player)).to_have_text("Your turn.")
        stack.stop()
        expect(prompt(player)).to_have_text(LOST)
        stack.start()
        expect(prompt(player)).to_have_text("Your turn.", timeout=RECOVERY_MS)


@pytest.mark.parametrize("page", ["waiting room", "rematch", "inbox", "wall"])
def test_a_live_page_says_when_it_is_cut_off_and_no_longer(visitor, stack, duel, page):
    api, rival = stack.api().sign_up(), stack.api().as_guest()
    game = api.create(seats="me open")
    if page == "rematch":
        api.do(rival.do(rival.do(game, "join"), "resign"), "claim")
    paths = {"inbox": "/inbox", "wall": f"{at(host(api))}?wall=1"}
    player = visitor(api).open(paths.get(page, f"/games/{game['id']}"))
    player.expect_failed_requests("net::ERR_")
    player.page.context.set_offline(True)
    player.sees(LOST)
    player.page.context.set_offline(False)
    expect(player.page.get_by_text(LOST)).to_have_count(0, timeout=RECOVERY_MS)


def test_a_refusal_is_not_called_a_lost_connection(visitor, stack):
    contest = host(stack.api().sign_up())
    screen = visitor().open(f"{at(contest)}?wall=1")
    screen.expect_failed_requests("403")
    refusal = {"status": 403, "code": "not_available"}
    screen.page.route("**/api/v1/contests/*", lambda route: route.fulfill(status=403, json=refusal))
    screen.sees("The server no longer lets you see this.")


@pytest.mark.parametrize("visibility", ["private", "public"])
def test_an_invitee_is_told_that_the_table_started_without_them(visitor, stack, visibility):
    creator, invitee = stack.api().as_guest(), stack.api().as_guest()
    game = ok(invite(creator, invitee, visibility=visibility), 201)
    player = visitor(invitee).open_game(game)
    player.expect_failed_requests("404")
    expect(player.button("Accept")).to_be_visible()
    creator.do(game, "start")
    player.sees("The game began without you")
    expect(player.button("Accept").or_(player.page.get_by_text(LOST))).to_have_count(0)


def test_a_move_whose_answer_is_lost_is_not_called_unsent(player):
    player.expect_failed_requests("net::ERR_")
    player.page.route("**/roll?*", lose_answer)
    player.tap(player.page.locator(".roll"))
    expect(prompt(player)).to_have_text("No answer yet. Checking that your move arrived…")
    player.page.unroute_all(behavior="wait")
    expect(prompt(player)).to_have_text("Tap dice to keep, or fill a box.")
    assert player.game()["turn"]["rolls_left"] == 2


def sign_up(player):
    name = new_name()
    player.open("/sign-up").fill_in("Sign up", {"Username": name, "Password": PASSWORD})
    return name


def test_a_guest_who_signs_up_is_left_with_one_device(visitor, stack):
    guest = stack.api().as_guest()
    player = visitor(guest)
    player.expect_failed_requests("401")
    sign_up(player)
    expect(player.heading).to_have_text("My games")
    eventually(lambda: guest.get("/me").status_code == 401)
    assert len(player.api().read("/tokens")["results"]) == 1


@pytest.mark.parametrize("is_guest", [True, False])
def test_a_sign_up_whose_answer_is_lost_succeeds_when_tried_again(visitor, stack, is_guest):
    player = visitor()
    player.expect_failed_requests("net::ERR_", "400", "409")
    if is_guest:
        player.open("/").press("Play Lucky Dice")
        player.sees("Your turn.")
    # The network stays down after the lost answer, so the page cannot find out at once.
    player.page.route("**/api/v1/me/upgrade?*", lose_answer)
    player.page.route("**/api/v1/accounts?*", lose_answer)
    for cut_off in ("**/api/v1/me?*", "**/api/v1/tokens?*"):
        player.page.route(cut_off, lambda route: route.abort())
    name = sign_up(player)
    player.sees("The server cannot be reached.")
    player.page.unroute_all(behavior="wait")
    player.press("Sign up")
    player.sees(f"You are signed up as {name}")
    expect(player.heading).to_have_text("My games")
    assert known_as(player.api().read("/me")) == name
    eventually(lambda: len(player.api().read("/tokens")["results"]) == 1)


def test_signing_out_works_offline_and_reaches_the_server_later(visitor, stack):
    api = stack.api().sign_up()
    player = visitor(api).open("/").go("/account")
    player.expect_failed_requests("net::ERR_")
    player.page.context.set_offline(True)
    player.press("Sign out")
    expect(player.page.locator("#inbox")).to_be_hidden()
    assert player.page.evaluate("localStorage['rollbook:session']") is None
    assert api.get("/me").status_code == 200
    player.page.context.set_offline(False)
    eventually(lambda: api.get("/me").status_code == 401)
    eventually(lambda: player.page.evaluate("localStorage['rollbook:dropped-tokens']") is None)
