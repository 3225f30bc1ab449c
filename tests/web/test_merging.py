import pytest
from playwright.sync_api import expect

from tests.api_client import PASSWORD, new_name
from tests.clubs.steps import at, found
from tests.stack import eventually
from tests.web.club_nights import pick

pytestmark = pytest.mark.slow


OFFER = "Bring my games as a guest"


def games_of(api):
    return {game["id"] for game in api.read("/games", player="me")["results"]}


def test_a_guest_signs_in_and_plays_on_with_their_games(visitor, stack):
    guest, account = stack.api().as_guest(), stack.api().sign_up()
    ended = guest.do(guest.play_turn(guest.create()), "resign")
    going, shared = guest.create(), account.do(guest.create(seats="me open open"), "join")
    player = visitor(guest).open_game(going)
    player.press("More")
    player.follow("Sign in")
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


def hold_back(player, pattern):
    """Fail these requests until the guest has merged. Return the answers to those that follow."""
    guest_token, statuses = player.api().token, []

    def answer(route):
        if guest_token in route.request.headers["authorization"]:
            return route.abort()
        response = route.fetch()
        statuses.append(response.status)
        return route.fulfill(response=response)

    player.expect_failed_requests("401", "ERR_FAILED")
    player.page.route(pattern, answer)
    return statuses


@pytest.fixture
def unsent_score(visitor, stack):
    """A guest's browser with a score that has not been sent, its game, and the statuses it gets."""
    guest = stack.api().as_guest()
    game = guest.do(guest.create(), "roll")
    player = visitor(guest).open_game(game)
    sent = hold_back(player, "**/score?*")
    player.tap(player.box("chance"))
    player.sees("Not sent yet.")
    return player, game, sent


def test_a_guests_unsent_move_is_sent_once_after_the_merge(unsent_score, stack):
    (player, game, sent), account = unsent_score, stack.api().sign_up()
    player.go(f"/sign-in?next=/games/{game['id']}").sign_in(account)
    expect(player.box("chance")).to_have_attribute("data-state", "filled")
    # The stream can fill the box first. A reload before the answer would rightly send it again.
    player.page.wait_for_function(
        "id => !JSON.parse(localStorage['rollbook:games'])[id].unsent.move", arg=game["id"]
    )
    # Moves go in order, so a second copy of the score would come before this roll.
    player.open_game(game).roll()
    assert sent == [200]
    assert player.boxes()["chance"] == sum(game["turn"]["dice"])


def test_a_guests_unsent_filing_is_sent_once_after_the_merge(visitor, stack):
    owner, guest, account = stack.api().sign_up(), stack.api().as_guest(), stack.api().sign_up()
    club = found(owner, guest)
    player = visitor(guest).open(f"{at(club)}?show=play")
    sent = hold_back(player, "**/clubs/*/results?lang=*")
    pick(player, owner.account["username"])
    with player.page.expect_event("requestfailed", lambda request: "/results" in request.url):
        player.press("Start the game")
    game = player.game()

    player.go("/sign-in?next=/games").sign_in(account)
    player.page.wait_for_url(lambda url: "/sign-in" not in url)
    # A filing is tried again on a timer, or at once when the network comes back.
    player.page.evaluate("dispatchEvent(new Event('online'))")
    eventually(lambda: player.page.evaluate("true") and sent)
    player.page.wait_for_function(
        "() => !Object.keys(localStorage).some((name) => name.startsWith('rollbook:unfiled:'))"
    )
    player.open_game(game)
    assert sent == [201]
    assert [each["id"] for each in owner.read(at(club, "results"))["results"]] == [game["id"]]


@pytest.mark.parametrize("then", ["reconnects", "reloads"])
def test_a_merge_whose_answer_is_lost_still_signs_the_player_in(unsent_score, stack, then):
    (player, game, sent), account = unsent_score, stack.api().sign_up()
    player.page.route("**/me/merge?*", lambda route: (route.fetch(), route.abort()))
    with player.page.expect_event("requestfailed", lambda request: "/merge" in request.url):
        player.go(f"/sign-in?next=/games/{game['id']}").sign_in(account)
    player.page.unroute("**/me/merge?*")
    if then == "reloads":
        player.page.reload()
    else:
        # The event is repeated, since a try that fails could still be under way.
        wake = "() => (dispatchEvent(new Event('online')), location.pathname !== '/sign-in')"
        player.page.wait_for_function(wake, polling=200)
    expect(player.box("chance")).to_have_attribute("data-state", "filled")
    assert player.api().read("/me")["id"] == account.account["id"]
    eventually(lambda: player.page.evaluate("true") and sent == [200])


def test_signing_out_does_not_bring_back_a_merge_that_was_given_up(visitor, stack):
    guest, account = stack.api().as_guest(), stack.api().sign_up()
    player = visitor(guest).open("/sign-in")
    player.expect_failed_requests("401", "ERR_FAILED")
    player.page.route("**/me/merge?*", lambda route: route.abort())
    with player.page.expect_event("requestfailed", lambda request: "/merge" in request.url):
        player.sign_in(account)
    player.go("/sign-up")
    player.fill_in("Sign up", {"Username": new_name(), "Password": PASSWORD})
    player.page.wait_for_url(lambda url: "/sign-up" not in url)
    player.page.wait_for_function("() => !localStorage['rollbook:merge']")
    player.page.unroute("**/me/merge?*")
    player.go("/account").press("Sign out")
    player.page.wait_for_function("() => !localStorage['rollbook:session']")
    player.open("/account").sees("You are not signed in.")
