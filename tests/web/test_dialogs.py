"""Back closes a dialog, and a dialog leaves nothing behind in the history."""

import pytest
from playwright.sync_api import expect

from tests.web.tour import page_of

pytestmark = pytest.mark.slow


@pytest.fixture
def reader(visitor, stack):
    """Someone who came from the rules to a table, and has its legend open."""
    api = stack.api().as_guest()
    person = visitor(api).open("/rules").go(page_of(api.create()))
    person.press("Legend")
    expect(person.page.get_by_role("dialog")).to_be_visible()
    return person


def call_router(page, call):
    page.evaluate(
        """async ([name, argument]) => {
            const main = document.querySelector("script[type=module]").src;
            await (await import(new URL("ui/router.js", main)))[name](argument);
        }""",
        call,
    )


def test_back_closes_the_dialog_and_only_then_leaves_the_page(reader):
    page, table = reader.page, reader.page.locator(".table").element_handle()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    reader.roll()
    assert table.evaluate("table => table.isConnected")  # so the page was not built again
    page.go_back()
    page.wait_for_url("**/rules")


def test_after_closing_it_otherwise_one_back_leaves_the_page(reader):
    reader.page.keyboard.press("Escape")
    reader.press("Resign")
    reader.confirm("Resign")
    expect(reader.page.locator(".outcome")).to_be_visible()
    reader.page.go_back()
    reader.page.wait_for_url("**/rules")


def test_back_answers_no_to_a_question(reader):
    reader.confirm("Close")
    reader.press("Resign")
    expect(reader.button("Cancel")).to_be_focused()
    reader.page.go_back()
    reader.roll()
    assert reader.game()["status"] == "active"


def test_a_link_from_a_dialog_leaves_one_entry_for_the_page(reader):
    table = reader.page.url
    reader.go("/lobby").page.wait_for_url("**/lobby")
    for address in (table, "**/rules"):
        reader.page.go_back()
        reader.page.wait_for_url(address)


def test_an_address_that_changes_under_a_dialog_is_kept(reader):
    call_router(reader.page, ["setQuery", {"seat": "1"}])
    reader.page.go_back()
    expect(reader.page.get_by_role("dialog")).to_have_count(0)
    assert reader.page.evaluate("location.search") == "?seat=1"


def test_a_jump_further_back_shows_that_page(reader):
    reader.page.evaluate("history.go(-2)")
    expect(reader.page.locator(".table")).to_have_count(0)
    expect(reader.page.locator("main .legend")).to_be_visible()
    expect(reader.page.get_by_role("dialog")).to_have_count(0)
