"""The screen says what happened."""

import json
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.stack import eventually
from tests.web.visitor import SMALL_PHONE, known_as

pytestmark = pytest.mark.slow


# Notes each state of the table, and when it came on show.
WATCH = """() => {
    window.seen = [];
    new MutationObserver(() => {
        const faces = [...document.querySelectorAll(".slot .die")].map((die) => +die.dataset.face);
        const card = document.querySelector(".scorecard").ariaLabel;
        const box = document.querySelector("[data-latest]")?.dataset.box ?? null;
        seen.push([performance.now(), [card, box, faces]]);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def events(api, game, kind):
    listed = api.read(f"/games/{game['id']}/events")["results"]
    return [event for event in listed if event["type"] == kind]


def ms_on_show(player, name, scored):
    """For how long that card was shown with the box marked and the dice that it scored."""
    state = [f"Scorecard of {name}", scored["data"]["category"], scored["data"]["dice"]]
    seen = player.page.evaluate("seen")
    return sum(end - start for (start, shown), (end, _) in pairwise(seen) if shown == state)


def test_each_turn_lies_still_on_a_shared_phone_a_bots_too(visitor, stack):
    api = stack.api().as_guest()
    game = api.create("hizee", "me easy easy local", loaded_dice=True, turn_seconds=120)
    player = visitor(api, **SMALL_PHONE)
    with player.page.expect_response("**/games/*/stream?*"):
        player.open_game(game)
    player.page.evaluate(WATCH)
    player.play_turn()
    expect(player.page.get_by_label("Scorecard of Player 4")).to_be_visible()

    scores = events(api, game, "category_scored")
    for name, scored in zip(
        [known_as(api.account), "Easy bot #2", "Easy bot #3"], scores, strict=True
    ):
        assert ms_on_show(player, name, scored) > 1000
    last, face = scores[-1]["data"], events(api, game, "dice_rolled")[-1]["data"]["loaded_face"]
    player.page.reload()
    expect(player.recap).to_contain_text(f"Easy bot #3 scored {last['points']} in")
    assert (f"Loaded for {face}." in player.recap.inner_text()) == (face is not None)
    read = "dice => dice.map(die => Number(die.dataset.face))"
    assert player.recap.locator(".die").evaluate_all(read) == last["dice"]


def test_the_whole_table_fits_a_small_phone(visitor, stack):
    api = stack.api().as_guest()
    game = api.create("hizee", "me" + " local" * 5, loaded_dice=True, turn_seconds=600)
    player = visitor(api, **SMALL_PHONE).open_game(api.do(api.play_turn(game), "roll"))
    expect(player.recap).to_contain_text(f"{known_as(api.account)} scored")
    for width, height in ((320, 568), (375, 553), (390, 664), (1280, 720)):
        player.page.set_viewport_size({"width": width, "height": height})
        for part in (".seats", ".scorecard", ".felt"):
            expect(player.page.locator(part)).to_be_in_viewport(ratio=0.999)
        card, felt = (player.page.locator(part).bounding_box() for part in (".scorecard", ".felt"))
        assert card["y"] + card["height"] <= felt["y"] or card["x"] + card["width"] <= felt["x"]
        assert player.box("five_of_a_kind").bounding_box()["height"] >= 24


def test_a_forced_joker_and_its_bonus_are_explained(visitor, stack):
    api = stack.api().as_guest()
    game = api.do(api.create("classic"), "roll")
    position = {"dice": [4] * 5, "boxes": {"five_of_a_kind": 50, "fours": 12}}
    lower = ("three_of_a_kind", "four_of_a_kind", "full_house", "small_straight", "large_straight")
    player = visitor(api)
    player.page.route(f"**/api/v1/games/{game['id']}?*", lambda route: route.fulfill(json=game))

    def deal(boxes):
        asked = api.post("/rulesets/classic/score", {**position, "boxes": boxes}).json()
        game["turn"].update(dice=position["dice"], options=asked["options"])
        game["seats"][0]["scorecard"]["boxes"] = boxes
        player.open_game(game)

    deal({"five_of_a_kind": 50})
    player.sees("Forced joker: it must go in Fours.")
    expect(player.box("chance")).to_have_accessible_name("Chance not allowed for this joker")
    deal({**position["boxes"], **dict.fromkeys(lower, 0), "chance": 20})
    player.tap(player.box("ones"))
    player.sees("The box takes 0, but these dice still pay a bonus of 100.")


def test_time_that_the_server_gives_back_is_told_and_shown(visitor, stack):
    api = stack.api().as_guest()
    game = api.create(turn_seconds=60)
    later = api.create(turn_seconds=7200)["turn"]["deadline"]
    event = {"seq": 3, "type": "turn_extended", "at": game["created_at"], "seat": 1, "by": "system"}
    frame = {
        "event": {**event, "data": {"round": 1, "deadline": later}},
        "game": {**game, "version": 3, "turn": {**game["turn"], "deadline": later}},
    }
    player = visitor(api)
    player.page.route(
        "**/games/*/stream?*", lambda route: route.fulfill(body=f"data: {json.dumps(frame)}\n\n")
    )
    player.open_game(game).sees("You got more time, because the server was held up.")
    expect(player.page.get_by_role("timer")).to_have_text("2 hours left")


def test_an_ending_says_why_each_player_went(visitor, stack, duel):
    idle, leaver, winner = (stack.api().sign_up() for _ in range(3))
    game = leaver.do(winner.create(seats="me open open", turn_seconds=10), "join", initials="LE")
    game = winner.play_turn(idle.do(game, "join"))
    leaver.send("DELETE", "/me")
    watcher = visitor().open_game(game)
    name = idle.account["username"]
    expect(watcher.recap).to_contain_text(f"{name} ran out of time, and got")

    def play_on():
        now = winner.read(f"/games/{game['id']}")
        if now["turn"] and now["turn"]["seat"] == 1:
            winner.play_turn(now)
        return now["ended_at"]

    eventually(play_on)
    tags = ["Timed out", "Not counted", "Account deleted", "Not counted"]
    expect(watcher.page.locator(".outcome .tag")).to_have_text(tags)
    left = "A former player left the site, which resigns a card."
    watcher.sees(f"{left} {name} ran out of time three turns")

    first = events(winner, game, "turn_timed_out")[0]
    watcher.open(f"/games/{game['id']}?at={first['seq']}").sees(f"{name} ran out of time.")
    assert watcher.faces() == [0] * 5, "not the dice of the player before"
