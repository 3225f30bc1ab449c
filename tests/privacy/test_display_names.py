import pytest
from django.test import Client

from accounts import services
from accounts.models import Account
from config.models import Change
from tests.api_client import PASSWORD, Api, ok
from tests.privacy.steps import DISPLAY_NAME, change


def test_a_guest_sets_a_name_keeps_it_and_clears_it(db):
    guest = Api().as_guest()
    assert (guest.account["display_name"], guest.account["profile"]) == (None, "public")
    assert change(guest, display_name="  Anna \u202e\n M ")["display_name"] == "Anna M"
    assert guest.create()["creator"]["display_name"] == "Anna M"
    assert change(guest, display_name=None, muted=[])["display_name"] == "Anna M"
    upgraded = ok(guest.post("/me/upgrade", {"username": "anna", "password": PASSWORD}))
    assert upgraded["account"]["display_name"] == "Anna M"
    assert change(guest, display_name="e\u0301" * 40)["display_name"] == "é" * 40
    assert change(guest, display_name=" ")["display_name"] is None


def test_names_that_mislead_or_do_not_fit_are_refused(ada):
    expected = {
        "x" * 41: "max_length",
        "\u200b": "blank",
        "a\x07b": "invalid",
        **dict.fromkeys(
            ("Site Admin", "Guest 524a", "Bob (@bob)", "A private player", "\u0410nna"),
            "name_not_allowed",
        ),
        **dict.fromkeys(
            ("Gast 524a", "invité-524a", "Invitado524a"),
            "name_not_allowed",
        ),
    }
    for name, code in expected.items():
        [error] = ok(ada.send("PATCH", "/me", {"display_name": name}), 400)["errors"]
        assert (name, error["field"], error["code"]) == (name, "display_name", code)


def test_a_name_that_is_now_refused_can_be_kept(ada):
    Account.objects.update(display_name="Site Admin")
    assert change(ada, display_name="Site Admin")["display_name"] == "Site Admin"


@pytest.mark.parametrize("fields", [{"display_name": "Ada L"}, {"profile": "friends"}])
def test_a_change_is_logged_once(ada, fields):
    change(ada, **fields), change(ada, **fields)
    assert Change.objects.filter(type="account.changed").count() == 1


def test_it_is_exported_and_erased(shy, anyone):
    change(shy, profile="private")
    account = shy.read("/me/export")["account"]
    assert (account["display_name"], account["profile"]) == (DISPLAY_NAME, "private")
    assert shy.send("DELETE", "/me").status_code == 204
    assert Account.objects.get(id=account["id"]).display_name is None
    shown = anyone.read(f"/players/{account['id']}")
    assert (shown["username"], shown["hidden"]) == (None, False)


def test_a_ban_hides_it_until_it_is_lifted(shy, anyone):
    game = shy.create()

    def shown():
        creator = anyone.read(f"/games/{game['id']}")["creator"]
        return {creator["display_name"], anyone.read("/players/zelda")["display_name"]}

    services.deactivate(shy.account["id"])
    assert shown() == {None}
    Account.objects.update(is_active=True)
    assert shown() == {DISPLAY_NAME}


def test_staff_find_and_clear_it_in_the_admin(shy):
    admin, pages = Client(), "/admin/accounts/account/"
    admin.force_login(Account.objects.create_superuser("boss", PASSWORD))
    assert DISPLAY_NAME in admin.get(pages, {"q": "quill"}).text
    form = {"clear_display_name": "on", "is_active": "on"}
    assert admin.post(f"{pages}{shy.account['id']}/change/", form).status_code == 302
    assert shy.read("/me")["display_name"] is None
