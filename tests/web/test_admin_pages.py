"""The admin's pages in a browser."""

import secrets
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.accounts.authenticator import code_for
from tests.api_client import PASSWORD, ok
from tests.friends.people import name
from tests.web.test_wall import scan
from tests.web.visitor import SMALL_PHONE

AS_IMAGE = """svg => Object.assign(new Image(), {
    src: `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`,
})"""


def test_the_report_queue_shows_its_actions_and_the_ban_form_names_the_player(visitor, stack):
    staff, reporter, reported = (stack.api().sign_up(c * 24 + secrets.token_hex(3)) for c in "SMW")
    promote = "UPDATE accounts_account SET is_staff = true, is_superuser = true WHERE id = %s"
    stack.sql(promote, [staff.account["id"]])
    report = {"player": name(reported), "reason": "cheating", "game_id": reporter.create()["id"]}
    ok(reporter.post("/reports", {**report, "note": "https://example.com/" + "W" * 60}), 201)

    moderator = visitor(viewport={"width": 1280, "height": 720})
    moderator.expect_failed_requests("404")  # the admin has no favicon
    page = moderator.page
    page.goto(f"/admin/moderation/report/?q={name(reported)}")
    page.get_by_label("Username").fill(name(staff))
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()

    row = page.locator("#result_list tbody tr")
    expect(row).to_be_in_viewport(ratio=0.99)
    row.get_by_role("link", name="Ban…").click()
    expect(page.get_by_role("heading", name=f"Sanction {name(reported)}")).to_be_visible()
    expect(page.locator(".field-player")).to_contain_text(name(reported))
    page.get_by_label("Reason").fill("Cheating.")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#result_list")).to_contain_text(name(reported))
    assert reported.get("/me").status_code == 401


def test_a_second_factor_is_set_up_from_its_qr_code_and_then_asked_for(visitor, stack):
    staff = stack.api().sign_up()
    promote = "UPDATE accounts_account SET is_staff = true, is_superuser = true WHERE id = %s"
    stack.sql(promote, [staff.account["id"]])
    phone = visitor(**SMALL_PHONE, color_scheme="dark")
    phone.expect_failed_requests("404")  # the admin has no favicon
    page = phone.page

    def log_in():
        page.goto("/admin/accounts/account/add/")
        phone.fill_in("Log in", {"Username:": name(staff), "Password:": PASSWORD})

    log_in()
    phone.follow("Second factor")
    link = scan(page.locator("#content svg").evaluate_handle(AS_IMAGE))
    [key] = parse_qs(urlsplit(link).query)["secret"]
    phone.fill_in("Turn on", {"Code:": code_for(key, 1)})  # the next one, which stays valid longest
    expect(page.locator("details code")).to_have_count(10)
    recovery_code = page.locator("details code").first.inner_text()

    phone.press("Log out")
    expect(page.get_by_role("heading", name="Logged out")).to_be_visible()
    log_in()
    expect(page.get_by_role("heading", name="Enter your code")).to_be_visible()
    phone.fill_in("Continue", {"Code:": recovery_code})
    expect(page.get_by_role("heading", name="Add account")).to_be_visible()
