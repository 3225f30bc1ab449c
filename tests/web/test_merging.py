import pytest
from playwright.sync_api import expect

from tests.stack import eventually

pytestmark = pytest.mark.slow


OFFER = "Bring my games as a guest"


def games_of(api):
    return {game["id"] for game in api.read("/games", player="me")["results"]}


def test_a_guest_signs_in_and_plays_on_with_their_games(visitor, stack):
    guest, account = stack.api().as_guest(), stack.api().sign_up()
    ended = guest.do(guest.play_turn(guest.create()), "resign")
    going, shared = guest.create(), account.do(guest.create(seats="me open open"), "join")
    player = visitor(guest).open(f"/sign-in?next=/games/{going['id']}")
    player.expect_failed_requests("401", "409")
    expect(player.page.get_by_label(OFFER)).to_be_checked()
    player.sign_in(account)
    player.sees("You are in a game with that account.")
    assert games_of(account) == {shared["id"]}

    account.do(shared, "leave")
    player.press("Sign in")
    player.roll()
    eventually(lambda: account.read(f"/games/{going['id']}")["turn"]["dice"])
    eventually(lambda: games_of(account) == {ended["id"], going["id"], shared["id"]})
    eventually(lambda: account.read("/players/me/stats")["results"])


def test_a_guest_can_leave_their_games_behind(visitor, stack):
    guest, account = stack.api().as_guest(), stack.api().sign_up()
    guest.create()
    player = visitor(guest).open("/sign-in")
    player.expect_failed_requests("401")
    player.page.get_by_label(OFFER).uncheck()
    player.sees("will be left behind, for good")
    player.sign_in(account)
    player.sees("You have no games yet.")
