"""The inbox, its count, and the one stream behind them."""

import re

import pytest
from playwright.sync_api import expect

from tests.api_client import ok
from tests.friends.people import ask, invite, name
from tests.stack import eventually
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


# Counts the account streams that a tab has open.
COUNT_STREAMS = """
    const real = fetch;
    window.streams = 0;
    fetch = (url, options) => {
        if (url.includes("/me/stream")) {
            streams++;
            options.signal.addEventListener("abort", () => streams--);
        }
        return real(url, options);
    };
"""


def count(page):
    return page.locator("#inbox .count")


def test_the_count_is_live_and_the_inbox_reads_it(visitor, stack):
    ada, bob = stack.api().as_guest(), stack.api().sign_up()
    player = visitor(ada, **SMALL_PHONE).open("/rules")
    ask(bob, ada)
    game = ok(invite(bob, ada), 201)
    player.follow("Inbox, 2 unread")
    for words in (f"{name(bob)} invites you", "Friend requests"):
        player.sees(words)
    eventually(lambda: ada.read("/me/notices")["unread"] == 0)
    bob.do(game, "leave")
    expect(player.page.locator(".notices a")).to_have_text(
        [re.compile("was cancelled before it began.just now")]
    )
    expect(count(player.page)).to_be_empty()
    player.press("More")
    player.follow("Boards")
    expect(player.heading).to_have_text("Leaderboards")
    expect(player.page.locator("#more")).to_be_hidden()


def test_eight_tabs_share_one_stream_which_outlasts_the_tab_that_held_it(visitor, stack):
    ada, bob, cy = (stack.api().as_guest() for _ in range(3))
    context = visitor(ada).page.context
    context.add_init_script(COUNT_STREAMS)
    tabs = [context.new_page() for _ in range(8)]
    for tab in tabs:
        tab.goto("/rules")

    def streams():
        return [tab.evaluate("streams") for tab in tabs]

    ask(bob, ada)
    for tab in tabs:
        expect(count(tab)).to_have_text("1")
    eventually(lambda: sum(streams()) == 1)
    tabs.pop(streams().index(1)).close()
    ask(cy, ada)
    for tab in tabs:
        expect(count(tab)).to_have_text("2")
    tabs[0].locator("#inbox").click()
    for tab in tabs:
        expect(count(tab)).to_be_empty()
    assert sum(streams()) == 1


@pytest.mark.parametrize("lacking", ["streams", "locks", "a network"])
def test_notices_arrive_after_all(visitor, stack, lacking):
    ada, bob = stack.api().as_guest(), stack.api().as_guest()
    player = visitor(ada)
    player.expect_failed_requests("503", "net::ERR_")
    if lacking == "streams":
        player.page.route("**/me/stream?*", lambda route: route.fulfill(status=503))
    if lacking == "locks":
        player.page.add_init_script("delete Navigator.prototype.locks")
    with player.page.expect_request("**/me/stream?*"):
        player.open("/friends")
    player.page.context.set_offline(lacking == "a network")
    ask(bob, ada)
    player.page.context.set_offline(False)
    player.sees("Friend requests")


def test_home_puts_my_turns_first_by_deadline_and_polls_for_none(visitor, stack):
    api, rival = stack.api().as_guest(), stack.api().as_guest()
    urgent = api.do(rival.create(seats="me open", turn_seconds=3600), "join")
    patient, solo = rival.do(api.create(seats="me open"), "join"), api.create()
    eventually(lambda: api.read("/me/notices")["unread"] == 2)
    player = visitor(api, **SMALL_PHONE)
    player.page.clock.install()
    player.open("/")
    rival.play_turn(urgent)
    turns = player.page.locator(".games a")
    expect(turns).to_have_count(3)
    addresses = turns.evaluate_all("links => links.map((link) => link.pathname)")
    assert addresses == [f"/games/{game['id']}" for game in (urgent, patient, solo)]
    expect(turns.first).to_be_in_viewport(ratio=1)
    expect(count(player.page)).to_have_text("3")

    asked = []
    player.page.wait_for_timeout(300)
    player.page.on("request", lambda request: asked.append(request.url))
    player.page.clock.run_for(20_000)
    player.page.wait_for_timeout(300)
    assert asked == []


def test_what_is_seen_at_the_table_is_not_left_unread(visitor, stack):
    api, rival = stack.api().as_guest(), stack.api().as_guest()
    game = api.create(seats="me open")
    player = visitor(api).open_game(game)
    rival.do(game, "join")
    player.sees("Your turn.")
    eventually(lambda: [n["read"] for n in api.read("/me/notices")["results"]] == [True, True])
    expect(count(player.page)).to_be_empty()
    expect(player.page.locator("#toasts")).to_be_empty()


def test_a_hidden_tab_learns_of_its_turn_from_the_accounts_stream(visitor, stack):
    api, rival = stack.api().as_guest(), stack.api().as_guest()
    game = api.do(rival.create(seats="me open"), "join")
    player = visitor(api).open_game(game)
    player.look_away()
    rival.play_turn(game)
    expect(player.page).to_have_title(re.compile("^Your turn"))
    assert api.read("/me/notices")["unread"] == 1


def test_being_signed_out_elsewhere_shows_with_no_tap(visitor, stack):
    api, rival = stack.api().sign_up(), stack.api().as_guest()
    ask(rival, api)
    player = visitor(api).open("/games")
    player.expect_failed_requests("401")
    expect(count(player.page)).to_have_text("1")
    api.send("DELETE", "/tokens/current")
    player.sees("Sign in to see your games.")
    expect(player.page.locator("#inbox")).to_be_hidden()
