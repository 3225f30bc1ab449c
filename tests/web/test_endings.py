"""What notices say and where they lead, and what a player sees when a game ends for them."""

import re

import pytest
from playwright.sync_api import expect

from tests.api_client import PASSWORD, ok
from tests.contests.steps import at, host, later, play
from tests.friends.people import ask, invite, name
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


def ended(stack, players=2, **terms):
    """Give a game that its creator has won by claiming it, and then its players."""
    creator, *others = (stack.api().sign_up() for _ in range(players))
    game = creator.create(seats="me" + " open" * len(others), **terms)
    for other in others:
        ok(other.post(f"/games/{game['id']}/join", code=game["share_code"]))
    for other in others:
        other.do(game, "resign")
    return creator.do(game, "claim"), creator, *others


def delete(api):
    assert api.send("DELETE", "/me", {"current_password": PASSWORD}).status_code == 204


def listening(player, path="/rules"):
    with player.page.expect_response("**/me/stream?*"):
        return player.open(path)


def message(player):
    return player.page.locator("#toasts a")


def test_the_message_for_an_invitation_opens_it_on_a_phone(visitor, stack):
    api, rival = stack.api().as_guest(), stack.api().sign_up()
    player = listening(visitor(api, **SMALL_PHONE))
    game = ok(invite(rival, api), 201)
    expect(message(player)).to_have_text(f"{name(rival)} invited you to a game.")
    box = message(player).bounding_box()
    player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    player.page.wait_for_url(f"**/games/{game['id']}")
    expect(message(player)).to_have_count(0)


def test_notices_tell_a_rematch_and_a_cancellation_and_name_a_contest(visitor, stack):
    game, creator, other = ended(stack)
    player = listening(visitor(other))
    offer = creator.post(f"/games/{game['id']}/rematch").json()
    player.sees(f"{name(creator)} offered you a rematch.")
    creator.do(offer, "leave")
    player.sees(f"The game with {name(creator)} was cancelled before it began.")
    contest = host(creator, name="Friday dice")
    ok(other.post(at(contest, "enter")))
    ok(creator.post(at(contest, "close")))
    expect(message(player)).to_have_text("“Friday dice” is over. See how everyone did.")


@pytest.mark.parametrize("settled_by", ["withdrawal", "answer"])
def test_a_settled_friend_request_is_not_new(visitor, stack, settled_by):
    api, asker = stack.api().as_guest(), stack.api().sign_up()
    ask(asker, api)
    player = visitor(api).open("/inbox")
    player.sees("Friend requests")
    if settled_by == "answer":
        player.press("Accept")
    else:
        asker.send("DELETE", f"/me/friends/{api.account['id']}")
        player.look_away(hidden=False)
    expect(player.page.locator(".notices")).not_to_contain_text("New")
    expect(player.page.get_by_text("Friend requests", exact=True)).to_have_count(0)


def test_a_player_who_resigns_sees_their_result_and_is_no_longer_waiting(visitor, stack):
    api, rival = stack.api().as_guest(), stack.api().as_guest()
    game = api.play_turn(rival.do(api.create(seats="me open"), "join"))
    player = visitor(api, **SMALL_PHONE).open_game(game)
    player.resign()
    result = player.page.locator(".resigned")
    points = game["seats"][0]["scorecard"]["total"]
    expect(result).to_contain_text(f"You resigned. The card ends on {points} point")
    expect(result).to_be_in_viewport()
    player.tap(result.get_by_role("link", name="My games"))
    expect(player.page.get_by_role("heading", level=2)).to_have_text(
        ["Resigned, while others play on"]
    )
    player.sees("You resigned")


def test_there_is_no_rematch_against_a_deleted_account(visitor, stack, duel):
    game, creator, other = ended(stack)
    player = visitor(creator).open_game(game)
    # Holding the page's polls back leaves it unaware of the deletion until the button is pressed.
    player.look_away()
    delete(other)
    player.press("Rematch")
    player.sees("your opponent has left the site")
    assert creator.read(f"/games/{game['id']}")["rematch_id"] is None


def test_a_rematch_that_is_one_player_short_asks_first(visitor, stack, duel):
    game, creator, _, leaver = ended(stack, players=3)
    delete(leaver)
    player = visitor(creator).open_game(game)
    player.press("Rematch")
    player.sees("the rematch is without them")
    player.confirm("Rematch")
    expect(player.page.locator(".roster li")).to_have_count(2)


def test_a_private_rematch_that_began_without_a_player_says_so(visitor, stack, duel):
    game, creator, other = ended(stack, visibility="private")
    offer = creator.post(f"/games/{game['id']}/rematch").json()
    player = visitor(other).open_game(game)
    player.expect_failed_requests("404")
    expect(player.button("Accept the rematch")).to_be_visible()
    creator.do(offer, "start")
    player.sees("The rematch began without you.")
    player.open_game(game).sees("The rematch began without you.")


def test_a_spectator_follows_a_public_rematch(visitor, stack, duel):
    game, creator, _ = ended(stack)
    watcher = visitor().open_game(game)
    offer = creator.post(f"/games/{game['id']}/rematch").json()
    watcher.follow("Watch the rematch")
    watcher.page.wait_for_url(f"**/games/{offer['id']}")


def test_a_contests_deadline_is_counted_down_at_the_table(visitor, stack):
    api = stack.api().sign_up()
    game = play(api, host(api, ends_at=later(minutes=10)))
    timer = visitor(api, **SMALL_PHONE).open_game(game).page.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"^Ends in (10:0\d|9:\d\d)$"))
    expect(timer).to_be_in_viewport(ratio=1)
    expect(timer).not_to_have_text(timer.inner_text())


def test_a_dailys_result_gives_the_place_and_can_be_shared(visitor, stack, duel):
    api = stack.api().as_guest()
    game = api.play_turn(play(api, api.read("/daily/lucky_dice")))
    player = visitor(api).open_game(game)
    player.resign()
    expect(player.page.locator(".outcome")).to_contain_text(re.compile(r"place \d+ so far"))
    player.press("Share my result")
    expect(player.page.locator("textarea")).to_have_value(re.compile(r"place \d+ so far"))
