"""One intention is one command."""

import time

import pytest
from playwright.sync_api import expect

from tests.web.visitor import DOUBLE_TAP_SECONDS, SMALL_PHONE, centre

pytestmark = pytest.mark.slow


def double_tap(player, control, gap):
    """The touches carry their own times, so a busy machine cannot draw them apart."""
    (x, y), start = centre(control), time.time()
    device = player.page.context.new_cdp_session(player.page)
    for at in (start, start + gap):
        time.sleep(max(0, at - time.time()))
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": at}
            device.send("Input.dispatchTouchEvent", touch)
    time.sleep(DOUBLE_TAP_SECONDS)


def hold(player, key):
    for _ in range(12):
        player.page.keyboard.down(key)  # all but the first are repeats
        time.sleep(0.05)
    player.page.keyboard.up(key)


@pytest.mark.parametrize("gap", [0.08, 0.25])
def test_a_double_tap_rolls_once_keeps_its_die_and_answers_no_question(visitor, stack, gap):
    api = stack.api().as_guest()
    player = visitor(api, **SMALL_PHONE).open_game(api.create())
    double_tap(player, player.page.locator(".roll"), gap)
    expect(player.page.locator(".roll")).to_be_enabled()
    assert player.game()["turn"]["rolls_left"] == 2

    double_tap(player, player.die(1), gap)
    player.keeps([1])
    double_tap(player, player.page.locator("[data-state=zero]").last, gap)
    expect(player.page.get_by_role("dialog")).to_be_visible()


def test_a_held_key_fills_one_box_and_rolls_once(player):
    player.roll()
    expect(player.box("chance")).to_be_enabled()
    player.box("chance").focus()
    hold(player, "Enter")
    player.has_rolls(3)
    assert player.game()["turn"]["dice"] is None
    for key, left in (("r", 2), ("Enter", 1)):
        expect(player.page.locator(".roll")).to_be_enabled()
        hold(player, key)
        player.has_rolls(left)
        assert player.game()["turn"]["rolls_left"] == left


def test_the_question_about_a_zero_goes_with_its_dice(player):
    player.roll()
    player.tap(player.page.locator("[data-state=zero]").first)
    expect(player.page.get_by_role("dialog")).to_be_visible()
    player.api().play_turn(player.game())
    expect(player.page.get_by_role("dialog")).to_have_count(0)
