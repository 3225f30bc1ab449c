"""The admin's second factor."""

import io
import re

import pytest
import time_machine
from django.contrib import admin
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone
from django_otp.plugins.otp_totp.models import TOTPDevice

from accounts.models import Account
from tests.accounts.authenticator import code_for
from tests.accounts.test_my_data import every_row
from tests.api_client import PASSWORD, Api, refused
from tests.keys.steps import key_client

OVERVIEW = "/admin/second-factor/"
SET_UP, VERIFY = f"{OVERVIEW}set-up/", f"{OVERVIEW}verify/"


@pytest.fixture(autouse=True)
def clock(db):
    Account.objects.create_superuser("root", PASSWORD)
    with time_machine.travel(timezone.now(), tick=False) as stopped:
        yield stopped


def sign_in():
    browser = Client()
    browser.post("/admin/login/", {"username": "root", "password": PASSWORD})
    return browser


def lands_on(browser, path="/admin/"):
    return browser.get(path, follow=True).request["PATH_INFO"]


def set_up(browser):
    """Return the app's key and the recovery codes."""
    key = browser.get(SET_UP).context["key"]
    return key, browser.post(SET_UP, {"code": code_for(key)}, follow=True).context["codes"]


def refusal(browser, code, page=VERIFY):
    return browser.post(page, {"code": code}).context["form"].errors["code"][0]


def command(*arguments):
    call_command("second_factor", *arguments, stdout=(output := io.StringIO()))
    return output.getvalue().strip()


def test_it_is_asked_for_only_once_set_up_and_can_be_turned_off():
    first, other = sign_in(), sign_in()
    assert (lands_on(first), command("list")) == ("/admin/", "root: not set up")
    set_up(first)
    assert (lands_on(first), lands_on(other), command("list")) == ("/admin/", VERIFY, "root: on")
    first.post(OVERVIEW)
    assert lands_on(other) == "/admin/"


def test_a_password_alone_opens_no_page_and_changes_nothing():
    set_up(sign_in())
    [app], thief = TOTPDevice.objects.all(), sign_in()
    lists = [f"/admin/{m._meta.app_label}/{m._meta.model_name}/" for m in admin.site._registry]
    for page in ["/admin/", "/admin/password_change/", OVERVIEW, SET_UP, *lists]:
        for answer in (thief.get(page), thief.post(page, {"code": "123456"})):
            assert answer["Location"].startswith(VERIFY)
    assert TOTPDevice.objects.get().key == app.key
    assert not [page for page in lists if "otp" in page]
    assert thief.post("/admin/logout/").status_code == 200


def test_requiring_it_leads_signed_in_staff_to_set_it_up(settings):
    browser = sign_in()
    settings.SECOND_FACTOR_IS_REQUIRED = True
    assert lands_on(browser, "/admin/accounts/account/") == SET_UP
    key = browser.get(SET_UP).context["key"]
    assert sign_in().get(SET_UP).context["key"] != key
    assert "not the app's code" in refusal(browser, "12345x", SET_UP)
    assert lands_on(browser) == SET_UP
    assert set_up(browser)[0] == key
    assert browser.post(SET_UP, {"code": code_for(key)})["Location"] == OVERVIEW  # a second tap
    browser.post(OVERVIEW)  # It cannot be turned off.
    assert (lands_on(browser), lands_on(sign_in())) == ("/admin/", VERIFY)


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/admin/games/game/", "/admin/games/game/"), ("//example.com/", "/admin/"), ("x", "/admin/")],
)
def test_a_code_works_once_and_leads_on_within_the_site(wanted, reached):
    code = code_for(set_up(sign_in())[0], 1)
    typed = {"code": f" {code[:3]} {code[3:]}"}
    assert sign_in().post(f"{VERIFY}?next={wanted}", typed)["Location"] == reached
    assert refusal(sign_in(), code) == "That code is wrong, or has been used."


def test_wrong_codes_make_every_session_wait_longer(clock):
    key, _ = set_up(sign_in())
    wrong = min({f"00000{n}" for n in range(9)} - {code_for(key, n) for n in range(-1, 4)})
    browser = sign_in()
    for wait in (0, 1, 2, 4):
        clock.shift(wait)
        assert "is wrong" in refusal(browser, wrong)
    clock.shift(0.5)
    assert refusal(sign_in(), code_for(key, 1)) == "There have been wrong codes. Try again in 8 s."
    clock.shift(8)
    browser.post(VERIFY, {"code": code_for(key, 1)})
    assert lands_on(browser) == "/admin/"


def test_codes_count_against_the_sign_in_limit(settings):
    _, codes = set_up(sign_in())
    settings.RATE_LIMITS_ON, settings.RATE_LIMITS = True, {"sign_in": (1, 60)}
    assert "The sign_in limit" in refusal(sign_in(), codes[0])


def test_a_recovery_code_replaces_a_lost_phone():
    old_key, codes = set_up(lost_phone := sign_in())
    browser = sign_in()
    page = browser.post(VERIFY, {"code": codes[0].upper()}, follow=True)
    assert "Recovery codes left: 9." in page.text
    assert "is wrong" in refusal(sign_in(), codes[0])
    browser.get(SET_UP)
    assert "not the app's code" in refusal(browser, "x", SET_UP)
    assert lands_on(lost_phone) == "/admin/"  # A failed set-up leaves the old app in place.

    key, new_codes = set_up(browser)
    assert (key != old_key, len(set(new_codes) - set(codes))) == (True, 10)
    assert (lands_on(browser), lands_on(lost_phone)) == ("/admin/", VERIFY)
    assert "is wrong" in refusal(lost_phone, codes[1])


def test_the_host_resets_one_that_is_lost(settings):
    settings.SECOND_FACTOR_IS_REQUIRED = True
    set_up(lost_phone := sign_in())
    command("reset", "ROOT")
    assert (lands_on(lost_phone), lands_on(sign_in())) == ("/admin/login/", SET_UP)
    with pytest.raises(CommandError, match="Nobody named root has a second factor"):
        command("reset", "root")


def test_when_it_is_required_a_token_has_only_a_players_rights(settings, ada):
    root, game = Api().sign_in("root"), ada.create()
    settings.EXPORTS_ARE_RESTRICTED = True
    routes = ["/reports", "/sanctions", "/exports/games.csv"]
    assert [root.get(route).status_code for route in routes] == [200] * 3
    settings.SECOND_FACTOR_IS_REQUIRED = True
    assert [root.get(route).status_code for route in routes] == [403] * 3
    assert refused(root.post("/recomputations")) == (403, "not_staff")
    assert root.get(f"/games/{game['id']}").status_code == 200
    assert key_client("moderate").get("/reports").status_code == 200


def test_it_is_exported_without_its_secrets_and_erased():
    _, codes = set_up(sign_in())
    secrets, root = [TOTPDevice.objects.get().key, *codes], Api().sign_in("root")
    export = root.get("/me/export")
    assert export.json()["second_factors"][0]["recovery_codes_left"] == 10
    assert not re.search("|".join(secrets), export.text)
    assert root.send("DELETE", "/me", {}).status_code == 204
    assert not re.search("|".join(secrets), "".join(every_row()))
