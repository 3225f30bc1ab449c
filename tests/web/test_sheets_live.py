"""A score sheet on several devices, and on one that loses its network."""

import pytest
from playwright.sync_api import expect

from games.rules import RULESETS
from tests.api_client import ok
from tests.stack import eventually
from tests.web.score_sheets import (
    address,
    cell,
    changes,
    enter,
    has_boxes,
    offer,
    start,
    tap_faces,
    totals,
    turn,
    waiting,
    write,
)
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


@pytest.fixture
def owner(stack):
    return stack.api().as_guest()


def go_offline(person, offline=True):
    person.expect_failed_requests("net::ERR_", "409")
    person.page.context.set_offline(offline)


def shared_link(keeper, right):
    keeper.press("Share")
    keeper.page.get_by_label(right, exact=True).check()
    code = keeper.page.locator(".qr-code")
    eventually(lambda: code.evaluate("image => image.complete && image.naturalWidth > 0"))
    link = code.evaluate("image => new URL(image.src).searchParams.get('link')")
    keeper.press("Close")
    return link


def test_a_sheet_is_played_on_two_devices_and_one_is_offline_for_a_while(visitor, owner):
    sheet = start(owner)
    ann = visitor(owner, **SMALL_PHONE).open(address(sheet))
    bob = visitor(**SMALL_PHONE, service_workers="allow").open(shared_link(ann, "Fill in"))
    bob.confirm("Bob")
    enter(ann, 1, "ones", 3)
    expect(turn(bob)).to_have_text("Your turn")
    enter(bob, 2, "ones", 2)
    expect(cell(ann, 2, "ones")).to_have_text("2")
    eventually(lambda: bob.page.evaluate("navigator.serviceWorker.controller !== null"))

    go_offline(bob)
    enter(bob, 2, "twos", 6)
    bob.press("Dice")
    tap_faces(bob, "23456")
    bob.tap(offer(bob, "large_straight"))
    enter(bob, 2, "fours", 8)
    enter(bob, 2, "fives", 5)
    bob.press("Undo")
    enter(ann, 1, "twos", 4)
    enter(ann, 2, "fours", 12)

    bob.page.reload()
    expect(waiting(bob)).to_have_text(["6", "8", "40"])
    expect(totals(bob)).to_have_text(["3", "56"])
    bob.sees("Entries waiting on this device to be sent: 3.")
    has_boxes(owner, sheet, {"ones": 3, "twos": 4}, {"ones": 2, "fours": 12})

    go_offline(bob, False)
    bob.sees("Bob, Fours: you entered 8. Somebody else entered 12 first")
    expect(totals(bob)).to_have_text(["7", "60"])
    bob.press("Change it to 8")
    ann.sees("Bob, Fours: 12 corrected to 8. By: Guest")
    assert changes(owner, sheet)[4:] == [
        ("box_filled", "twos", 6),
        ("box_filled", "large_straight", 40),
        ("box_corrected", "fours", 8),
    ]

    for player, card in enumerate(owner.read(address(sheet))["players"], 1):
        for box in set(RULESETS["classic"].category_ids) - {"chance", *card["entries"]}:
            write(owner, sheet, player, box, points=0)
    enter(ann, 1, "chance", 30)
    enter(bob, 2, "chance", 10)
    for person in (ann, bob):
        expect(turn(person)).to_have_text("Bob wins with 66")


def test_an_entry_whose_answer_is_lost_is_made_once(visitor, owner):
    sheet = start(owner)
    keeper = visitor(owner).open(address(sheet))
    keeper.expect_failed_requests("net::ERR_")
    keeper.page.route("**/entries?*", lambda route: (route.fetch(), route.abort()), times=1)
    enter(keeper, 1, "ones", 3)
    keeper.sees("waiting on this device")
    write(owner, sheet, 1, "ones", points=4, replace=True)
    keeper.page.reload()
    expect(cell(keeper, 1, "ones")).to_have_accessible_name("Ann, Ones: 4")
    expect(keeper.page.locator(".refusal")).to_have_count(0)
    assert changes(owner, sheet) == [("box_filled", "ones", 3), ("box_corrected", "ones", 4)]


def test_a_correction_does_not_overwrite_one_that_was_made_meanwhile(visitor, owner):
    sheet = write(owner, start(owner), 1, "ones", points=1)
    keeper = visitor(owner).open(address(sheet))
    keeper.expect_failed_requests("409")
    keeper.tap(cell(keeper, 1, "ones"))
    write(owner, sheet, 1, "ones", points=2, replace=True)
    expect(cell(keeper, 1, "ones")).to_have_text("2")
    keeper.confirm("3")
    keeper.press("Keep 2")
    expect(keeper.page.locator(".refusal")).to_have_count(0)
    assert changes(owner, sheet) == [("box_filled", "ones", 1), ("box_corrected", "ones", 2)]


def test_a_watcher_needs_no_account_and_loses_the_sheet_with_the_link(visitor, owner):
    sheet = start(owner)
    keeper = visitor(owner).open(address(sheet))
    watcher = visitor().open(shared_link(keeper, "Only watch"))
    watcher.expect_failed_requests("404")
    enter(keeper, 1, "sixes", 18)
    expect(totals(watcher)).to_have_text(["18", "0"])
    expect(watcher.page.locator(".sheet-grid button, .sheet-bar button")).to_have_count(0)
    assert sheet["edit_code"] not in watcher.page.evaluate("JSON.stringify(localStorage)")

    keeper.press("Share")
    keeper.confirm("Withdraw the links")
    keeper.confirm("Withdraw them")
    expect(watcher.heading).to_have_text("No sheet")
    assert "Ann" not in watcher.page.evaluate("JSON.stringify(localStorage)")


def test_undo_asks_before_it_takes_back_somebody_elses_entry(visitor, owner, stack):
    sheet = write(owner, start(owner), 1, "ones", points=1)
    joiner = visitor(stack.api().as_guest()).open(address(sheet, "edit_code"))
    joiner.confirm("I keep score for everyone")
    joiner.press("Undo")
    joiner.sees("Ann, Ones: 1. By: Guest")
    joiner.confirm("Undo it")
    has_boxes(owner, sheet, {}, {})


def test_entries_for_a_deleted_sheet_stay_on_show_until_discarded(visitor, owner):
    sheet = start(owner)
    keeper = visitor(owner).open(address(sheet))
    keeper.expect_failed_requests("404")
    go_offline(keeper)
    enter(keeper, 2, "threes", 9)
    assert owner.send("DELETE", address(sheet)).status_code == 204
    go_offline(keeper, False)
    expect(keeper.heading).to_have_text("No sheet")
    keeper.page.reload()
    keeper.sees("Bob, Threes: you entered 9.")
    keeper.press("Discard them")
    expect(keeper.button("Discard them")).to_have_count(0)
    assert "Bob" not in keeper.page.evaluate("JSON.stringify(localStorage)")


def test_signing_out_asks_about_waiting_entries_and_leaves_no_sheet_behind(visitor, stack):
    owner = stack.api().sign_up()
    sheet = ok(owner.post("/sheets", {"ruleset": "yatzy", "players": [{"name": "Grandma"}]}), 201)
    keeper = visitor(owner).open(address(sheet))
    keeper.expect_failed_requests("net::ERR_", "401")
    keeper.page.route("**/entries?*", lambda route: route.abort())
    enter(keeper, 1, "ones", 1)
    keeper.go("/sheets").sees("Entries not sent yet")
    keeper.go("/account").press("Sign out")
    keeper.confirm("Sign out anyway")
    expect(keeper.page.get_by_role("link", name="Sign in").first).to_be_visible()
    assert "Grandma" not in keeper.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
