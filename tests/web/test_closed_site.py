"""The pages of a site whose sign-up is closed."""

import pytest
from playwright.sync_api import expect

from tests.api_client import PASSWORD, ok, refused
from tests.stack import Stack
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


WHY = "Sign-up is closed on this site."


@pytest.fixture(scope="module")
def stack():
    variables = {"ROLLBOOK_SIGN_UP": "closed", "ROLLBOOK_RATE_LIMITS": "search=1/3600"}
    with Stack(ROLLBOOK_WEB_PROCESSES="1", **variables) as running:
        yield running


@pytest.fixture(scope="module")
def ada(stack):
    stack.run("shell", "-c", f"Account.objects.create_superuser('ada', {PASSWORD!r})")
    return stack.api().sign_in("ada")


def test_a_visitor_is_offered_only_signing_in(visitor, ada):
    lobby = ada.create(seats="me open")
    club = ok(ada.post("/clubs", {"name": "The Smiths", "visibility": "public"}), 201)
    stranger = visitor(**SMALL_PHONE)
    page = stranger.page
    for path in ("/friends", "/clubs", "/sheets", "/host"):
        stranger.open(path)
        expect(page.get_by_role("link", name="Sign up")).to_have_count(0)
    for path in ("/sign-up", "/sign-in", f"/games/{lobby['id']}", f"/clubs/{club['id']}"):
        stranger.open(path)
        expect(page.get_by_text(WHY)).to_be_visible()
        expect(page.get_by_role("button", name="guest")).to_have_count(0)

    stranger.open("/").press("Play Lucky Dice")
    expect(page.get_by_role("dialog")).to_contain_text(WHY)
    stranger.tap(page.get_by_role("dialog").get_by_role("link", name="Sign in"))
    stranger.sign_in(ada)
    stranger.press("Play Lucky Dice")
    expect(stranger.button("Resign")).to_be_visible()


def test_a_changed_rate_limit_applies(stack):
    assert stack.api().get("/players", q="ada").status_code == 200
    assert refused(stack.api().get("/players", q="ada")) == (429, "rate_limited")
