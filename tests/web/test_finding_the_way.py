"""The menu, the keyboard at the table, and the limit on initials."""

import pytest
from playwright.sync_api import expect

from tests.web.screens import LAPTOP, UPRIGHT, Inspector
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


def test_the_menu_has_rules_statistics_and_a_guests_sign_up(visitor, stack):
    guest = visitor(stack.api().as_guest()).open("/lobby")
    inspector, menu = Inspector(guest.page), guest.page.get_by_role("navigation", name="Main")
    for screen in (UPRIGHT, LAPTOP):
        inspector.show_on(screen)
        for label, address in {
            "Rules": "**/rules",
            "Statistics": "**/stats*",
            "Sign up": "**/sign-up?next=*",
        }.items():
            link = menu.get_by_role("link", name=label, exact=True)
            if not link.is_visible():
                guest.press("More")
            guest.tap(link)
            guest.page.wait_for_url(address)

    member = visitor(stack.api().sign_up()).open("/lobby")
    expect(member.page.locator(".masthead a:not([hidden])", has_text="Sign up")).to_have_count(0)


def test_the_first_open_box_is_two_tabs_from_roll(visitor, stack):
    api = stack.api().as_guest()
    game = api.do(api.do(api.create(), "roll"), "score", category="ones")
    player = visitor(api).open_game(game)
    player.page.locator(".roll").press("Enter")
    expect(player.box("twos")).to_have_attribute("aria-disabled", "false")
    for _ in range(2):
        player.page.keyboard.press("Tab")
    expect(player.box("twos")).to_be_focused()


def test_the_table_shows_its_shortcuts_and_they_reach_the_boxes(player):
    shortcuts = player.page.get_by_role("list", name="Keyboard shortcuts").get_by_role("listitem")
    expect(shortcuts).to_have_text(
        ["R roll", "1–5 keep", "B boxes", "↑↓ choose", "Enter fill", "H hint"]  # noqa: RUF001
    )
    keyboard = player.page.keyboard
    keyboard.press("r")
    expect(player.box("ones")).to_have_attribute("aria-disabled", "false")
    for key, box in ("b", "ones"), ("ArrowDown", "twos"), ("ArrowUp", "ones"):
        keyboard.press(key)
        expect(player.box(box)).to_be_focused()
    keyboard.press("ArrowUp")
    expect(player.page.locator(".box").last).to_be_focused()


def test_the_limit_on_initials_is_told_beforehand_and_for_every_seat(visitor):
    host = visitor(**SMALL_PHONE).open("/new?seats=local&seats=local")
    host.sees("1 or 2 characters")
    seats = [host.page.get_by_label(f"Seat {number} initials") for number in (1, 2, 3)]
    errors = host.page.locator(".error:not(:empty)")
    for seat, typed in zip(seats, ("ABC", "🇫🇷E\u0301", "DEF"), strict=True):
        seat.fill(typed)
    rule = "Initials are 1 or 2 visible characters."
    expect(errors).to_have_text([f"Seat 1: {rule}", f"Seat 3: {rule}"])
    host.press("Start the game")
    expect(seats[0]).to_be_focused()

    # Only the server knows which characters are invisible.
    host.expect_failed_requests("400")
    for seat in (seats[0], seats[2]):
        seat.fill("\u200b")
    expect(errors).to_have_count(0)
    host.press("Start the game")
    expect(errors).to_have_text([f"Seat 1: {rule} Seat 3: {rule}"])
    seats[0].fill("AB")
    expect(errors).to_have_count(0)
    seats[2].fill("DE")
    host.press("Start the game")
    assert [seat["initials"] for seat in host.game()["seats"]] == ["AB", "🇫🇷É", "DE"]
