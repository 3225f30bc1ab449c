import re
import time

import pytest
from playwright.sync_api import expect

from tests.web.figures import number
from tests.web.visitor import DOUBLE_TAP_SECONDS

PHONE = {"width": 360, "height": 700}


def assert_card_matches(player, card):
    filled = player.page.locator("[data-state=filled] .points")
    expect(filled).to_have_text([str(points) for points in card["boxes"].values()])
    expect(player.sum("subtotal")).to_have_text(str(card["upper_subtotal"]))
    expect(player.sum("bonus")).to_have_text(str(card["bonus"]))
    expect(player.sum("total")).to_have_text(str(card["total"]))


@pytest.mark.slow
def test_a_newcomer_rolls_in_two_clicks_and_plays_lucky_dice_to_the_end(visitor):
    player = visitor(viewport=PHONE).open("/")
    player.button("Play Lucky Dice").dblclick()
    player.roll()

    turn = player.game()["turn"]
    assert player.faces() == turn["dice"]
    assert len(player.api().read("/games", player="me")["results"]) == 1
    offered = [str(option["points"]) for option in turn["options"]]
    expect(player.page.locator(".box .points")).to_have_text(offered)
    expect(player.box("chance").locator(".points")).to_have_css(
        "background-color", "rgb(255, 212, 71)"
    )

    for position in (0, 1, 3, 1):
        player.tap(player.die(position))
    expect(player.die(3).locator("rect")).to_have_css("fill", "rgb(180, 184, 180)")
    player.roll(left=1)
    assert player.game()["turn"]["kept"] == [0, 3]
    player.roll(left=0)
    expect(player.page.locator(".roll")).to_be_disabled()
    player.fill_a_box()
    for _ in range(12):
        player.play_turn()

    expect(player.heading).to_have_text(re.compile(r"\d+ points"))
    game = player.game()
    assert game["status"] == "finished"
    assert_card_matches(player, game["seats"][0]["scorecard"])


@pytest.mark.slow
def test_loaded_hizee_is_played_to_the_end_and_its_dice_check_out(visitor):
    player = visitor().open("/new")
    player.page.get_by_role("radio", name="Hizee").check()
    player.page.get_by_label("Loaded dice").check()
    player.fill_in("Start the game", {"Seat 1 initials": "Zé"})
    player.page.get_by_role("radio", name="red 5").check()
    player.roll()

    colors = {1: "black", 6: "black", 2: "red", 5: "red", 3: "green", 4: "green"}
    for position, face in enumerate(player.faces()):
        expect(player.die(position)).to_have_accessible_name(
            f"Die {position + 1}: {colors[face]} {face}"
        )
    pips = [player.box(box).locator("path").get_attribute("d") for box in ("ones", "twos", "fours")]
    assert len({re.search("m[^M]+", path)[0] for path in pips}) == 3, "a shape for each colour"

    player.fill_a_box()
    for _ in range(14):
        player.play_turn()
    player.expect_failed_requests("503")  # this ruleset's solver table is not built
    player.press("Check every die")
    player.sees(
        "All 75 dice match the commitment that this device was shown before the first roll."
    )
    game = player.game()
    assert_card_matches(player, game["seats"][0]["scorecard"])
    events = player.api().read(f"/games/{game['id']}/record")["events"]
    rolls = [event["data"] for event in events if event["type"] == "dice_rolled"]
    assert {roll["loaded_face"] for roll in rolls} == {5}
    assert len({roll["entropy"] for roll in rolls}) == 15


def test_a_turn_by_keyboard_alone_where_a_zero_needs_a_second_thought(visitor, stack):
    api = stack.api().as_guest()
    player = visitor(api).open_game(api.create())
    keyboard = player.page.keyboard
    keyboard.press("r")
    expect(player.die(1)).to_be_enabled()
    keyboard.press("2")
    expect(player.die(1)).to_have_attribute("aria-pressed", "true")
    expect(player.page.get_by_role("log")).to_contain_text("You rolled")

    zero = player.page.locator("[data-state=zero]").first
    category = zero.get_attribute("data-box")
    zero.press("Enter")
    expect(player.button("Cancel")).to_be_focused()
    time.sleep(DOUBLE_TAP_SECONDS)
    keyboard.press("Enter")
    expect(zero).to_be_focused()
    assert player.game()["seats"][0]["scorecard"]["boxes"] == {}

    time.sleep(DOUBLE_TAP_SECONDS)
    for key in ("Enter", "Tab", "Enter"):
        keyboard.press(key)
    expect(player.page.locator(".roll")).to_be_focused()
    expect(player.box(category)).to_have_accessible_name(re.compile("filled with 0"))
    assert player.game()["seats"][0]["scorecard"]["boxes"] == {category: 0}


@pytest.mark.slow
def test_a_shared_device_and_a_bot_take_turns_without_a_secure_context(visitor):
    player = visitor()
    player.page.add_init_script(
        "delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID;"
        "delete Navigator.prototype.clipboard"
    )
    player.expect_failed_requests("400", "503")
    player.open("/new?ruleset=yatzy")
    player.press("Add a player")
    player.press("Add a player")
    player.page.get_by_role("combobox", name="Seat 3").select_option("Easy bot")
    player.page.get_by_label("Time for a turn").select_option("2 minutes")
    player.fill_in("Start the game", {"Seat 2 initials": "abc"})
    player.sees("Seat 2: Initials are 1 or 2 visible characters.")
    player.fill_in("Start the game", {"Seat 2 initials": "<b"})

    expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"[12]:\d\d left"))
    player.play_turn()
    player.sees("Your turn, <b.")
    player.play_turn()
    player.sees("Easy bot scored")
    for _ in ("P1", "<b"):
        player.resign()
        player.sees(re.compile(r"Guest \w{4} resigned"))

    player.press("Check every die")
    player.sees("only on https")
    player.press("Copy link")
    expect(player.page.get_by_label("Link", exact=True)).to_have_value(player.page.url)


def test_the_legend_is_the_rulesets_own(visitor, stack):
    api = stack.api().as_guest()
    player = visitor(api).open_game(api.create("hizee"))
    ruleset = api.read("/rulesets/hizee")
    player.press("Legend")
    descriptions = [category["description"] for category in ruleset["categories"]]
    expect(player.page.locator(".legend li")).to_contain_text(descriptions)
    player.page.keyboard.press("Escape")
    player.press("How to play")
    for text in (ruleset["joker"], "35 at 63, 55 at 70 and 75 at 77", "15 rounds"):
        expect(player.page.get_by_role("dialog")).to_contain_text(text)


def test_the_rules_tell_of_every_ruling(visitor):
    reader = visitor()
    for path, rulings in {
        "/rules/lucky_dice": (
            *("stay kept", "take that 0 even while another box fits", "at least that many"),
            *("even for 0", "break up again", "share a rank", "both columns", "whichever boxes"),
            "five alike are not a full house",
        ),
        "/rules/hizee": ("holds for one roll", "first too", "or four alike", "1 to 6"),
    }.items():
        reader.open(path)
        for ruling in rulings:
            reader.sees(ruling)


def test_the_plan_of_a_new_game_outlasts_a_reload_and_enter_starts_nothing(visitor):
    player = visitor().open("/new")
    player.press("Add a player")
    player.page.get_by_label("Seat 1 initials").fill("JS")
    player.page.keyboard.press("Enter")
    expect(player.page.get_by_label("Seat 2 initials")).to_be_focused()
    player.page.keyboard.type("JS")
    player.page.reload()
    player.press("Start the game")
    player.sees("Your turn, JS #1.")
    expect(player.page.locator(".seat .badge")).to_have_text(["JS1", "JS2"])


def test_a_hint_gives_the_solvers_move_and_its_lead(visitor, stack, duel):
    api = stack.api().as_guest()
    game = api.do(api.play_turn(api.create()), "roll")
    card, dice = game["seats"][0]["scorecard"], game["turn"]["dice"]
    position = {"dice": dice, "rolls_left": 2, "boxes": card["boxes"]}
    position["had_five_of_a_kind"] = card["had_five_of_a_kind"]
    moves = api.post("/rulesets/lucky_dice/advice", position).json()["moves"][:3]
    player = visitor(api).open_game(game)
    player.press("Hint")

    hint = player.page.get_by_role("dialog")
    finals = [number(card["total"] + move["expected_remaining"], 1) for move in moves]
    expect(hint.locator("td")).to_have_text(finals)
    lead = float(finals[0]) - float(finals[1])
    expect(hint).to_contain_text(f"{lead:.1f} points higher" if lead else "as good")
    if moves[0].get("keep"):
        player.confirm("Keep those dice")
        player.keeps(moves[0]["keep"])
    elif "keep" in moves[0]:
        player.confirm("Roll all five")
        player.has_rolls(1)
    else:
        player.confirm("Fill that box")
        expect(player.box(moves[0]["category"])).to_have_attribute("data-state", "filled")


def test_a_rated_game_has_no_hint(visitor, stack):
    first, second = stack.api().sign_up(), stack.api().sign_up()
    game = first.do(second.do(first.create(seats="me open"), "join"), "roll")
    player, asked = visitor(first).open_game(game), []
    player.page.on("request", lambda request: asked.append(request.url))
    player.page.keyboard.press("h")
    player.roll(left=1)
    expect(player.button("Hint")).to_have_count(0)
    assert not any("advice" in url for url in asked)
