import json
import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.api_client import PASSWORD, new_name
from tests.stack import eventually
from tests.web.visitor import known_as

pytestmark = pytest.mark.slow


def test_a_guest_signs_up_keeps_their_game_and_signs_in_again(visitor, stack):
    guest, taken = stack.api().as_guest(), stack.api().sign_up().account["username"]
    guest.create("yatzy")
    name = f"zoë-{uuid4().hex[:8]}"
    player = visitor(guest).open("/account")
    player.expect_failed_requests("400", "401")
    player.follow("Sign up")
    player.fill_in("Sign up", {"Username": taken, "Password": PASSWORD})
    expect(player.page.get_by_label("Username")).to_have_attribute("aria-invalid", "true")
    expect(player.page.get_by_label("Username")).to_be_focused()
    player.fill_in("Sign up", {"Username": name})
    expect(player.heading).to_have_text(name)

    player.press("Sign out")
    player.sees("Five dice, three rolls")
    player.follow("Games")
    player.follow("Sign in")
    player.fill_in("Sign in", {"Username or email": name, "Password": "not my password"})
    player.sees("do not match an account")
    player.fill_in("Sign in", {"Password": PASSWORD})
    player.follow("My stats")
    expect(player.heading).to_have_text(name)
    player.sees("Yatzy")


def test_a_password_is_reset_from_the_mails_link(visitor, stack):
    email = f"{uuid4().hex}@example.com"
    name = stack.api().sign_up(email=email).account["username"]
    earlier = len(stack.log.read_text())
    player = visitor().open("/sign-in")
    player.follow("Forgot your password?")
    player.fill_in("Send me a link", {"Email": email})
    player.sees("a link is on its way")

    link = eventually(
        lambda: re.search(r"/reset-password#[\w.:-]+", stack.log.read_text()[earlier:])
    )
    player.open(link[0]).fill_in("Set my password", {"New password": "a larger straight"})
    player.fill_in("Sign in", {"Username or email": name, "Password": "a larger straight"})
    player.sees("You have no games yet.")


def test_an_account_is_changed_downloaded_and_deleted(visitor, stack):
    api, name = stack.api().sign_up(), new_name()
    other_device = stack.api().sign_in(api.account["username"])
    player = visitor(api).open("/account")
    player.expect_failed_requests("400")
    expect(player.page.locator(".device p")).to_contain_text(["An app"])
    player.press("Sign it out")
    expect(player.button("Sign it out")).to_have_count(0)
    assert other_device.get("/me").status_code == 401

    player.fill_in("Save", {"Username": name, "Password, to confirm": "not my password"})
    player.sees("This is not your password.")
    player.fill_in("Save", {"Password, to confirm": PASSWORD})
    expect(player.heading).to_have_text(name)
    passwords = {"Current password": PASSWORD, "New password": "a larger straight"}
    player.fill_in("Change password", passwords)
    player.sees("Your password is changed.")
    stack.api().sign_in(name, "a larger straight")

    with player.page.expect_download() as download:
        player.press("Download it all")
    assert json.loads(download.value.path().read_text())["account"]["username"] == name
    player.press("Delete my account")
    player.sees("Games that you are playing are resigned")
    player.fill_in("Delete it", {"Your password": PASSWORD})
    player.sees("This is not your password.")
    player.fill_in("Delete it", {"Your password": "a larger straight"})
    expect(player.page.get_by_role("link", name="Sign in")).to_be_visible()
    assert api.get("/me").status_code == 401


def test_an_email_change_is_undone_by_a_tap_and_not_by_opening_the_link(visitor, stack):
    old, new = (f"{uuid4().hex}@example.com" for _ in range(2))
    api, earlier = stack.api().sign_up(email=old), len(stack.log.read_text())
    player = visitor(api).open("/account")
    player.expect_failed_requests("400", "401")
    player.fill_in("Save", {"Email": new, "Password, to confirm": PASSWORD})
    link = eventually(
        lambda: re.search(r"/undo-email-change#[\w.:-]+", stack.log.read_text()[earlier:])
    )[0]

    player.open(link)
    assert api.read("/me")["email"] == new
    player.press("Undo the change")
    player.sees("Your old address is back")
    player.sees("You were signed out")
    assert stack.sql("SELECT email FROM accounts_account WHERE id = %s", [api.account["id"]]) == [
        (old,)
    ]
    player.open(link).press("Undo the change")
    player.sees("This link has been used")


def test_an_email_is_verified_by_a_tap_on_another_device(visitor, stack):
    api = stack.api().sign_up(email=f"{uuid4().hex}@example.com")
    player, earlier = visitor(api).open("/account"), len(stack.log.read_text())
    player.sees("is not verified yet.")
    player.press("Send me a link")
    expect(player.button("Send it again")).to_be_visible()
    link = eventually(lambda: re.search(r"/verify-email#\w+", stack.log.read_text()[earlier:]))[0]

    reader = visitor().open(link)
    reader.expect_failed_requests("400")
    assert not api.read("/me")["email_verified"]
    reader.press("Verify my email")
    reader.sees("Your email is verified.")
    player.look_away(hidden=False)
    player.sees("Your email is verified.")
    reader.open(link).press("Verify my email")
    reader.sees("This link has been used")


def test_a_device_is_named_as_its_owner_would(visitor, stack):
    agent = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36"
    player = visitor(user_agent=agent).open("/account")
    player.follow("Sign in")
    player.sign_in(stack.api().sign_up())
    player.sees("Chrome on Android")
    expect(player.page.locator("main")).not_to_contain_text("Mozilla")


def test_a_dead_token_makes_nobody_a_guest_unasked(visitor, stack):
    api = stack.api().sign_up()
    player = visitor(api)
    player.page.route("**/me/stream?*", lambda _: None)  # whose end would give the game away
    player.open("/").expect_failed_requests("401")
    api.send("DELETE", "/tokens/current")
    player.press("Play Lucky Dice")
    player.sees(f"You were signed out of {api.account['username']}.")
    player.go("/games").sees("Sign in to see your games.")
    player.go("/").press("Play Lucky Dice")
    player.confirm("Play as a guest")
    assert player.game()["creator"]["username"].startswith("guest-")


def test_signed_out_at_the_table_a_player_signs_in_and_their_move_is_made(visitor, stack):
    api = stack.api().sign_up()
    game = api.do(api.create(), "roll")
    player = visitor(api).open_game(game)
    player.expect_failed_requests("401", "net::ERR_")
    player.page.route("**/score?*", lambda route: route.abort())
    player.tap(player.box("chance"))
    player.sees("Not sent yet.")
    elsewhere = stack.api().sign_in(api.account["username"])
    elsewhere.send(
        "DELETE", f"/tokens/{next(d['id'] for d in api.read('/tokens')['results'] if d['current'])}"
    )
    player.page.unroute("**/score?*")

    player.follow("Sign in to play it")
    player.sign_in(api)
    expect(player.box("chance")).to_have_attribute("data-state", "filled")


def test_an_invitation_is_returned_to_after_signing_in(visitor, stack):
    game = stack.api().as_guest().create(seats="me open", visibility="private")
    api = stack.api().sign_up()
    player = visitor().open(f"/games/{game['id']}?code={game['share_code']}")
    player.page.get_by_label("Your initials").press("Enter")
    expect(player.button("Take a seat as a guest")).to_be_visible()
    player.follow("Sign in first")
    player.follow("Sign up")
    player.tap(player.page.get_by_role("main").get_by_role("link", name="Sign in"))
    player.sign_in(api)
    player.press(f"Take a seat as {api.account['username']}")
    player.sees(f"{known_as(game['creator'])} is playing…")
    assert player.game()["seats"][1]["account"]["id"] == api.account["id"]


@pytest.mark.parametrize("elsewhere", ["//127.0.0.1:9/", "/%5C127.0.0.1:9/", "javascript:0"])
def test_signing_in_returns_to_no_other_site(visitor, stack, duel, elsewhere):
    reader = visitor(duel[1]).open(f"/sign-in?next={elsewhere}")
    expect(reader.page.get_by_role("link", name="Carry on")).to_have_attribute("href", "/games")


def test_signing_up_swaps_no_account_and_other_tabs_follow_a_sign_out(visitor, stack):
    api = stack.api().sign_up()
    player = visitor(api).open("/sign-up")
    player.sees(f"You are signed in as {api.account['username']}.")
    expect(player.button("Sign up")).to_have_count(0)
    tab = player.page.context.new_page()
    tab.goto("/games")
    expect(tab.get_by_text("You have no games yet.")).to_be_visible()
    player.press("Sign out")
    expect(player.button("Sign up")).to_be_visible()
    expect(tab.get_by_text("Sign in to see your games.")).to_be_visible()
