"""The table, the replay, the coach, boards and contests on house rules."""

import copy

import pytest
from playwright.sync_api import expect

from tests.stack import eventually
from tests.web.house_rules import MARKUP, SHORT, save
from tests.web.test_fairness import change, serve
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


NOT_READY = {"status": 503, "code": "solver_not_ready"}


@pytest.fixture(scope="module")
def ruleset(playwright, stack):
    labels = {"constructor": {"label": MARKUP, "short": "<i>"}}
    return save(stack.api().sign_up(), name=MARKUP, labels=labels)


@pytest.fixture(scope="module")
def played(stack, ruleset):
    """A player who never rolled twice in a turn, and their finished game."""
    api = stack.api().sign_up()
    return api, api.play_out(api.create(ruleset["id"]))


def test_a_turn_has_five_rolls_and_only_the_next_box(visitor, ruleset):
    player = visitor(**SMALL_PHONE).open(f"/rules/{ruleset['id']}")
    player.tap(player.page.locator("main").get_by_role("link", name="Play"))
    player.press("Start the game")
    expect(player.heading).to_have_text(MARKUP)
    expect(player.box("ones")).to_have_attribute("data-state", "due")
    expect(player.box("constructor")).to_have_attribute("data-state", "open")
    for left in (4, 3, 2, 1, 0):
        player.roll(left)
    player.sees("No rolls left: fill Ones.")
    expect(player.page.locator(".box[aria-disabled=false]")).to_have_count(1)
    player.fill_a_box()
    expect(player.box("twos")).to_have_attribute("data-state", "due")
    player.go("/games").sees(MARKUP)


def test_with_one_roll_no_die_can_be_kept(visitor, stack):
    api = stack.api().sign_up()
    rules = {**SHORT, "rolls_per_turn": 1, "order": "up"}
    player = visitor(api).open_game(api.create(save(api, rules)["id"]))
    player.roll(0)
    player.sees("No rolls left: fill Constructor.")
    expect(player.page.locator(".slot[aria-disabled=false]")).to_have_count(0)
    player.press("How to play")
    player.sees("There is only one roll a turn.")


def test_a_hint_waits_for_its_table(visitor, stack, ruleset):
    api = stack.api().as_guest()
    player = visitor(api).open_game(api.do(api.create(ruleset["id"]), "roll"))
    player.expect_failed_requests("503")
    player.page.route("**/advice?*", lambda route: route.fulfill(status=503, json=NOT_READY))
    player.press("Hint")
    player.sees("The computer is still learning this game.")
    player.page.unroute("**/advice?*")
    player.sees("Final scores are averages")


def test_a_visitor_can_ask_what_perfect_play_is_worth(visitor, stack):
    rules = {"rolls_per_turn": 1, "order": "down", "boxes": [{"id": "gift", "points": 100}]}
    reader = visitor().open(f"/rules/{save(stack.api().sign_up(), rules)['id']}")
    reader.expect_failed_requests("503")
    reader.press("Work it out")
    reader.sees("averages 117.5 points")  # five dice give a sixth of 1 + 2 + … + 6 each


def test_a_perfect_bot_moves_once_its_table_is_built(visitor, stack):
    api = stack.api().sign_up()
    rules = {**SHORT, "rolls_per_turn": 4}
    player = visitor(api).open_game(api.create(save(api, rules)["id"], "me perfect"))
    player.roll(3)
    player.fill_a_box()
    player.sees("Round 2 of 7")
    assert list(player.boxes(2)) == ["ones"]


def test_the_dice_check_holds_a_record_to_its_rules(visitor, played):
    api, game = played
    honest = api.read(f"/games/{game['id']}/replay")
    watcher, replay = visitor(api).open("/rules"), dict(honest)
    watcher.expect_failed_requests("503")
    serve(watcher, replay)
    other_rules = {**honest["frames"][0]["event"]["data"]["rules"], "rolls_per_turn": 2}
    for alter, verdict in [
        (lambda _: None, "All 35 dice match"),
        (change("category_scored", 0, category="twos"), "fills a box out of order"),
        (change("game_created", 0, rules=other_rules), "other rules than the game"),
    ]:
        replay.update(copy.deepcopy(honest))
        alter(replay)
        watcher.go(f"/games/{game['id']}").press("Check every die")
        expect(watcher.page.locator(".result")).to_contain_text(verdict)


def test_a_game_is_reviewed_practised_and_ranked(visitor, played, ruleset):
    api, game = played
    player = visitor(api)
    player.expect_failed_requests("503")
    player.open_game(game).sees("Perfect play averages")
    eventually(lambda: api.read("/me/mistakes")["results"])
    player.follow("Practise")
    player.tap(player.page.locator(".box[aria-disabled=false]"))
    player.sees("In the game you chose to fill")

    player.go("/progress").sees("Fourth keep")
    eventually(lambda: api.read(f"/leaderboards/{ruleset['id']}", around="me")["results"])
    for address, text in {
        "/leaderboards": "Your place: 1",
        "/players/me": "These rules have none",
        f"/stats?game={ruleset['id']}": "1 public card",
    }.items():
        player.go(address).sees(text)
        expect(player.page.get_by_label("Game").first).to_have_value(ruleset["id"])
    expect(player.page.get_by_role("rowheader", name=MARKUP)).to_be_visible()


def test_a_contest_is_hosted_from_the_rules_page(visitor, stack, ruleset):
    host = visitor(stack.api().sign_up()).open(f"/rules/{ruleset['id']}")
    host.follow("Host a contest")
    host.fill_in("Host it", {"Name": "Kitchen cup"})
    host.sees(f"Rules of {MARKUP}")
    host.open("/contests").sees(MARKUP)
