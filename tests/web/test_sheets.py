"""Keeping score for real dice on one phone."""

import pytest
from playwright.sync_api import expect

from games.rules import RULESETS
from tests.api_client import ok, refused
from tests.friends.people import befriend, name
from tests.solver.fixtures import solved
from tests.web.score_sheets import (
    address,
    cell,
    changes,
    closed,
    enter,
    has_boxes,
    has_turn,
    offer,
    sheet_shown,
    start,
    tap_faces,
    totals,
    turn,
    waiting,
    write,
)
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


COUNT_WAKE_LOCKS = """
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""


@pytest.fixture
def owner(stack):
    return stack.api().as_guest()


def test_a_newcomer_goes_from_the_home_page_to_an_entry_and_corrects_it(visitor):
    keeper = visitor(**SMALL_PHONE)
    keeper.page.add_init_script(COUNT_WAKE_LOCKS)
    keeper.open("/").follow("Keep score for real dice")
    keeper.fill_in("Add", {"Players, in order of play": " Grandma, <b>Zoë</b>"})
    keeper.fill_in("Start the sheet", {"Players, in order of play": "grand ma"})
    keeper.sees("is on the sheet already")
    keeper.fill_in("Start the sheet", {"Players, in order of play": "Cy"})
    sheet, api = sheet_shown(keeper), keeper.api()
    has_turn(keeper, "Grandma")
    assert keeper.page.evaluate("locks") == 1

    keeper.tap(cell(keeper, 1, "fours"))
    expect(keeper.page.locator(".pad button")).to_have_text(["0", "4", "8", "12", "16", "20"])
    keeper.confirm("12")
    has_turn(keeper, "<b>Zoë</b>")
    expect(keeper.page.locator(".distances td")).to_have_text(["51 to go", *["63 to go"] * 2])
    enter(keeper, 1, "fours", 16)
    keeper.press("Undo")
    expect(cell(keeper, 1, "fours")).to_have_text("12")
    has_boxes(api, sheet, {"fours": 12}, {}, {})

    keeper.press("History")
    expect(keeper.page.locator(".sheet-history li > span")).to_have_text(
        [
            "Grandma, Fours: undone, back to 12",
            "Grandma, Fours: 12 corrected to 16",
            "Grandma, Fours: 12",
            "Started the sheet",
        ]
    )
    keeper.go("/keep-score")
    assert keeper.page.evaluate("locks") == 0
    keeper.press("Cy")
    keeper.press("Grandma")
    keeper.press("Start the sheet")
    expect(keeper.page.locator("th[data-player]")).to_have_text(["Cy", "Grandma"])


def test_dice_show_each_boxs_points_and_a_correction_takes_back_a_bonus(visitor, owner):
    sheet = start(owner, "Ann")
    keeper = visitor(owner, **SMALL_PHONE).open(address(sheet))
    enter(keeper, 1, "five_of_a_kind", 50)
    enter(keeper, 1, "fours", 20)
    expect(totals(keeper)).to_have_text(["170"])

    keeper.press("Dice")
    tap_faces(keeper, "44344")
    expect(offer(keeper, "large_straight")).to_have_text("0")
    keeper.press("Die 3: 3")
    tap_faces(keeper, "4")
    expect(offer(keeper, "chance")).to_have_text("20")
    expect(offer(keeper, "large_straight")).to_have_text("40")
    keeper.tap(offer(keeper, "large_straight"))
    expect(totals(keeper)).to_have_text(["310"])

    keeper.tap(cell(keeper, 1, "five_of_a_kind"))
    keeper.confirm("Clear the box")
    expect(totals(keeper)).to_have_text(["20"])


def test_dice_outlast_a_stray_back_but_not_their_turn(visitor, owner):
    keeper = visitor(owner, **SMALL_PHONE).open(address(start(owner, "Ann")))
    keeper.press("Dice")
    tap_faces(keeper, "443")
    keeper.page.go_back()
    expect(keeper.page.get_by_role("dialog")).to_have_count(0)
    keeper.press("Dice")
    tap_faces(keeper, "21")
    keeper.tap(offer(keeper, "chance"))
    expect(totals(keeper)).to_have_text(["14"])
    keeper.press("Dice")
    expect(keeper.button("Die 1: not entered")).to_be_visible()


def test_a_hint_is_followed_and_the_review_says_what_a_choice_cost(visitor, owner, tables):
    solved(tables, "classic")
    sheet = start(owner)
    keeper = visitor(owner, **SMALL_PHONE).open(address(sheet))
    keeper.press("Dice")
    tap_faces(keeper, "66162")
    keeper.press("Hint")
    expect(keeper.page.locator("dialog tbody th").first).to_have_text("Keep the 6, 6 and 6")
    keeper.press("Do that, and enter the roll")
    tap_faces(keeper, "66")
    keeper.tap(offer(keeper, "ones"))
    has_boxes(owner, sheet, {"ones": 0}, {})
    entry = owner.read(address(sheet))["players"][0]["entries"]["ones"]
    assert entry["rolls"] == [{"dice": [6, 6, 1, 6, 2], "keep": [0, 1, 3]}]

    keeper.press("Review")
    decisions = owner.read(f"{address(sheet)}/review")["players"][0]["decisions"]
    assert [each["grade"] for each in decisions] == ["best", "blunder"]
    expect(keeper.page.locator(".slips li")).to_contain_text(["Chose to fill Ones. Better by"])


def test_a_hint_works_after_chance_is_struck(visitor, owner, tables):
    solved(tables, "classic")
    sheet = start(owner, "Ann")
    write(owner, sheet, 1, "chance", points=0)
    keeper = visitor(owner).open(address(sheet))
    keeper.press("Dice")
    tap_faces(keeper, "66162")
    keeper.press("Hint")
    expect(keeper.page.locator("dialog tbody th").first).to_have_text("Keep the 6, 6 and 6")


def test_twelve_players_fit_a_small_phone_and_the_sheet_follows_the_turn(visitor, owner):
    sheet = start(owner, " ".join(f"Player{number}" for number in range(1, 13)))
    for player in range(1, 12):
        write(owner, sheet, player, "ones", points=3)
    keeper = visitor(owner, **SMALL_PHONE).open(address(sheet))

    def is_in_view(player):
        for part in ("thead th", ".distances td", "tfoot td"):
            shown = keeper.page.locator(f"{part}[data-player='{player}']")
            expect(shown).to_be_in_viewport(ratio=0.9)
        expect(turn(keeper)).to_be_in_viewport()

    is_in_view(12)
    enter(keeper, 12, "chance", 20)
    is_in_view(1)


def test_a_full_sheet_names_its_winner_and_counts_for_all_time(visitor, owner):
    sheet = start(owner)
    for box in RULESETS["classic"].category_ids:
        write(owner, sheet, 1, box, points=0)
        if box != "chance":
            write(owner, sheet, 2, box, points=0)
    keeper = visitor(owner).open(address(sheet))
    expect(keeper.page.locator(".distances td")).to_have_text(["missed", "missed"])
    enter(keeper, 2, "chance", 22)
    expect(turn(keeper)).to_have_text("Bob wins with 22")
    enter(keeper, 1, "chance", 22)
    expect(turn(keeper)).to_have_text("Ann and Bob tie with 22")
    enter(keeper, 1, "chance", 23)
    expect(waiting(keeper)).to_have_count(0)

    keeper.press("Play again")
    has_turn(keeper, "Ann")
    keeper.go("/sheets")
    expect(keeper.page.get_by_role("row", name="Ann").get_by_role("cell")).to_have_text(
        ["1", "1", "23.0", "23"]
    )
    expect(keeper.page.locator(".games .tag")).to_have_text(["Being played", "Ann wins with 23"])


def test_the_owner_edits_finishes_reopens_and_deletes(visitor, stack):
    owner, friend = stack.api().sign_up(), stack.api().sign_up()
    befriend(owner, friend)
    sheet = start(owner)
    keeper = visitor(owner, timezone_id="Asia/Tokyo").open(address(sheet))
    keeper.expect_failed_requests("400", "404")
    keeper.press("Edit")
    keeper.fill_in("Save", {"Player 2": "ann"})
    expect(keeper.page.locator("dialog .error:not(:empty)")).to_be_visible()
    keeper.page.get_by_label("Account of player 2").select_option(label=name(friend))
    keeper.fill_in(
        "Save", {"Player 2": "Rob", "Note": "At the lake", "Played at": "2020-05-01T09:00"}
    )
    closed(keeper)
    keeper.sees("At the lake")
    edited = friend.read(address(sheet))
    assert edited["played_at"].startswith("2020-05-01T00:00")
    assert [player["name"] for player in edited["players"]] == ["Ann", "Rob"]

    linked = visitor(friend).open(address(sheet))
    linked.expect_failed_requests("404")
    linked.press("Unlink me")
    linked.confirm("Unlink")
    linked.sees("It needs no sign-up")
    assert refused(friend.get(address(sheet))) == (404, "not_found")

    enter(keeper, 2, "twos", 4)
    keeper.press("Finish")
    keeper.confirm("Finish")
    expect(turn(keeper)).to_have_text("Rob wins with 4")
    keeper.tap(cell(keeper, 1, "ones"))
    keeper.confirm("Reopen")
    keeper.confirm("3")
    has_boxes(owner, sheet, {"ones": 3}, {"twos": 4})
    assert [kind for kind, *_ in changes(owner, sheet)][-3:-1] == [
        "sheet_finished",
        "sheet_reopened",
    ]

    keeper.press("Delete")
    keeper.confirm("Delete the sheet")
    keeper.sees("It needs no sign-up")
    assert refused(owner.get(address(sheet))) == (404, "not_found")


def test_a_sheet_on_house_rules_with_no_bonus(visitor, stack):
    owner = stack.api().sign_up()
    rules = {
        "rolls_per_turn": 1,
        "boxes": [{"id": "constructor", "needs": [{"run": 3}], "points": 7}],
    }
    labels = {"constructor": {"label": "Little run", "short": "LR"}}
    ruleset = ok(owner.post("/rulesets", {"name": "Ours", "rules": rules, "labels": labels}), 201)
    keeper = visitor(**SMALL_PHONE).open(f"/keep-score?ruleset={ruleset['id']}")
    keeper.fill_in("Start the sheet", {"Players, in order of play": "Ann"})
    expect(keeper.heading).to_have_text("Ours, round 1 of 7")
    expect(keeper.page.locator(".distances")).to_have_count(0)
    keeper.press("Ann, Little run: open")
    expect(keeper.page.locator(".pad button")).to_have_text(["0", "7"])
    keeper.confirm("Enter the dice")
    tap_faces(keeper, "12366")
    keeper.tap(offer(keeper, "constructor"))
    has_boxes(keeper.api(), sheet_shown(keeper), {"constructor": 7})
