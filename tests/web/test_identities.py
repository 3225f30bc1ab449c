"""The account page of someone who signed up through a provider, in an app."""

import json
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.api_client import PASSWORD, Api, new_name, ok
from tests.identities.provider import Provider, present
from tests.stack import Stack

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def provider():
    with Provider() as running:
        yield running


@pytest.fixture(scope="module")
def stack(provider):
    with Stack(ROLLBOOK_OIDC_PROVIDERS=json.dumps({"acme": provider.setting})) as running:
        yield running


@pytest.fixture
def api(stack, provider):
    subject = uuid4().hex
    token = provider.token(sub=subject, email=f"{subject}@example.com", email_verified=True)
    session = ok(present(token, stack.api()), 201)
    api = Api(stack.url, session["token"])
    api.account = session["account"]
    return api


def test_a_first_password_lets_the_only_identity_be_unlinked(visitor, stack, api):
    player = visitor(api).open("/account")
    player.sees("Your email is verified.")
    player.sees("It is your only way to sign in.")
    expect(player.button("Unlink")).to_have_count(0)
    player.fill_in("Set a password", {"New password": PASSWORD})
    player.press("Unlink")
    player.confirm("Unlink")
    player.sees("Acme is unlinked.")
    expect(player.page.get_by_text("Linked sign-ins")).to_have_count(0)
    assert stack.api().sign_in(api.account["username"]).read("/me/identities")["results"] == []


def test_an_account_with_no_password_is_renamed_downloaded_and_deleted(visitor, api):
    player, name = visitor(api).open("/account"), new_name()
    player.fill_in("Save", {"Username": name})
    expect(player.heading).to_have_text(name)
    with player.page.expect_download() as download:
        player.press("Download it all")
    assert json.loads(download.value.path().read_text())["account"]["username"] == name
    player.press("Delete my account")
    player.confirm("Delete it")
    player.sees("Your account is deleted.")
    assert api.get("/me").status_code == 401
