"""The admin's moderation pages, on a laptop's screen."""

import secrets

from playwright.sync_api import expect

from tests.api_client import PASSWORD, ok
from tests.friends.people import name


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
