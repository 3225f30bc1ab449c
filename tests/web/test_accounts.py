import json
import re
from uuid import uuid4

from playwright.sync_api import expect

from tests.api_client import PASSWORD
from tests.stack import eventually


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
    player.sees("Yatzy")

    player.follow("Account")
    player.button("Sign out").click()
    player.follow("Sign in")
    player.fill_in("Sign in", {"Username or email": name, "Password": "not my password"})
    expect(player.page.get_by_role("alert")).not_to_be_empty()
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
    api, name = stack.api().sign_up(), f"p-{uuid4().hex[:8]}"
    other_device = stack.api().sign_in(api.account["username"])
    player = visitor(api).open("/account")
    player.button("Sign it out").click()
    expect(player.button("Sign it out")).to_have_count(0)
    assert other_device.get("/me").status_code == 401

    player.fill_in("Save", {"Username": name})
    expect(player.heading).to_have_text(name)
    passwords = {"Current password": PASSWORD, "New password": "a larger straight"}
    player.fill_in("Change password", passwords)
    player.sees("Your password is changed.")
    stack.api().sign_in(name, "a larger straight")

    with player.page.expect_download() as download:
        player.button("Download it all").click()
    assert json.loads(download.value.path().read_text())["account"]["username"] == name
    player.button("Delete my account").click()
    player.button("Delete it").click()
    expect(player.page.get_by_role("link", name="Sign in")).to_be_visible()
    assert api.get("/me").status_code == 401


def test_a_dead_token_does_not_keep_anyone_from_playing(visitor, stack):
    api = stack.api().sign_up()
    player = visitor(api).open("/")
    player.expect_failed_requests("401")
    api.send("DELETE", "/tokens/current")
    player.button("Play Lucky Dice").click()
    assert player.game()["creator"]["username"].startswith("guest-")
