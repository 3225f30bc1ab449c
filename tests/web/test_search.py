"""Finding a player by any word of their name."""

import secrets

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_search_and_suggestions_match_any_word_and_put_the_names_start_first(visitor, stack):
    surname = f"smith{secrets.token_hex(3)}"
    searcher = visitor(stack.api().as_guest()).open("/friends")
    stack.api().sign_up(f"Bob_{surname}")
    searcher.page.get_by_label("Find a player by name").fill(surname)
    searcher.sees(f"Bob_{surname}")

    # Guests are quick to make, as they have no password to hash.
    for name in (*(f"al{number}_{surname}" for number in range(11)), surname):
        stack.sql(
            "UPDATE accounts_account SET username = %s, username_key = %s, is_guest = false"
            " WHERE id = %s",
            [name, name, stack.api().as_guest().account["id"]],
        )
    searcher.go("/new?seats=invite").page.get_by_label("Seat 2 username").fill(surname)
    suggested = searcher.page.locator("datalist option")
    expect(suggested).to_have_count(10)
    expect(suggested.nth(0)).to_have_attribute("value", surname)
    expect(suggested.nth(1)).to_have_attribute("value", f"al0_{surname}")
