"""Display names and private profiles in the browser."""

import pytest
from playwright.sync_api import expect

from tests.privacy.steps import change
from tests.stack import eventually
from tests.web.visitor import SMALL_PHONE, known_as

pytestmark = pytest.mark.slow


def test_a_guest_takes_a_name_in_the_waiting_room(visitor, stack):
    api = stack.api().as_guest()
    player = visitor(api, **SMALL_PHONE).open_game(api.create(seats="me open"))
    player.press("Choose a name")
    player.fill_in("Use this name", {"Display name": "Anna <M>"})
    expect(player.page.locator(".roster")).to_contain_text(f"Anna <M> ({known_as(api.account)})")
    expect(player.button("Choose a name")).to_have_count(0)


def test_a_private_player_is_told_from_a_deleted_one(visitor, stack):
    api = stack.api().sign_up()
    account = change(api, display_name="Anna M")
    owner = visitor(api, **SMALL_PHONE).open("/account")
    expect(owner.heading).to_have_text(f"Anna M (@{account['username']})")
    owner.tap(owner.page.get_by_text("Just me"))
    eventually(lambda: api.read("/me")["profile"] == "private")

    stranger = visitor()
    stranger.expect_failed_requests("403")
    expect(stranger.open(f"/players/{account['id']}").heading).to_have_text("A private player")
    stranger.sees("This player keeps their profile private.")
    owner.expect_failed_requests("401")
    api.send("DELETE", "/me")
    expect(stranger.open(f"/players/{account['id']}").heading).to_have_text("A former player")
