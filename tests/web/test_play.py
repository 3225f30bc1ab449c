import re

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 700}


def assert_card_matches(player, card):
    filled = player.page.locator("[data-state=filled] .points")
    expect(filled).to_have_text([str(points) for points in card["boxes"].values()])
    expect(player.sum("subtotal")).to_have_text(str(card["upper_subtotal"]))
    expect(player.sum("bonus")).to_have_text(str(card["bonus"]))
    expect(player.sum("total")).to_have_text(str(card["total"]))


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
        player.die(position).click()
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
    player.button("Check every die").click()
    player.sees("All 75 dice match")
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
    expect(player.page.get_by_role("log")).to_contain_text("P1 rolled")

    zero = player.page.locator("[data-state=zero]").first
    category = zero.get_attribute("data-box")
    zero.press("Enter")
    expect(player.button("Cancel")).to_be_focused()
    keyboard.press("Enter")
    expect(zero).to_be_focused()
    assert player.game()["seats"][0]["scorecard"]["boxes"] == {}

    for key in ("Enter", "Tab", "Enter"):
        keyboard.press(key)
    expect(player.page.locator(".roll")).to_be_focused()
    expect(player.box(category)).to_have_accessible_name(re.compile("filled with 0"))
    assert player.game()["seats"][0]["scorecard"]["boxes"] == {category: 0}


def test_a_shared_device_and_a_bot_take_turns_without_a_secure_context(visitor):
    player = visitor()
    player.page.add_init_script(
        "delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID;"
        "delete Navigator.prototype.clipboard"
    )
    player.expect_failed_requests("400", "503")
    player.open("/new?ruleset=yatzy")
    player.button("Add a player").click()
    player.button("Add a player").click()
    player.page.get_by_role("combobox", name="Seat 3").select_option("Easy bot")
    player.page.get_by_label("Time for a turn").select_option("2 minutes")
    player.fill_in("Start the game", {"Seat 2 initials": "abc"})
    player.sees("Seat 2: Initials are 1 or 2 visible characters.")
    player.fill_in("Start the game", {"Seat 2 initials": "<b"})

    expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"[12]:\d\d left"))
    player.play_turn()
    player.sees("Your turn, <b.")
    player.play_turn()
    player.sees("P3 scored")
    for _ in ("P1", "<b"):
        player.button("Resign").click()
        player.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
        player.sees(re.compile("P1 resigned|Abandoned"))

    player.button("Check every die").click()
    player.sees("run “rollbook verify”")
    player.button("Copy link").click()
    expect(player.page.get_by_label("Link", exact=True)).to_have_value(player.page.url)


def test_the_legend_is_the_rulesets_own(visitor, stack):
    api = stack.api().as_guest()
    player = visitor(api).open_game(api.create("hizee"))
    ruleset = api.read("/rulesets/hizee")
    player.button("Legend").click()
    descriptions = [category["description"] for category in ruleset["categories"]]
    expect(player.page.locator(".legend li")).to_contain_text(descriptions)
    player.page.keyboard.press("Escape")
    player.button("How to play").click()
    for text in (ruleset["joker"], "35 at 63, 55 at 70 and 75 at 77", "15 rounds"):
        expect(player.page.get_by_role("dialog")).to_contain_text(text)
