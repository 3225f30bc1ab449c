"""A site whose sign-up is closed."""

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission

from accounts.models import Account
from tests.api_client import PASSWORD, Api, refused

CLOSED = (403, "sign_up_closed")
ADD = "/admin/accounts/account/add/"
FORM = {"username": "Zoë", "email": "Zoe@Example.com", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def staff(client, db):
    client.force_login(Account.objects.create_superuser("boss"))
    return client


def test_strangers_get_no_account_and_a_guest_no_upgrade(ada, settings):
    guest = Api().as_guest()
    assert Api().read("/server")["sign_up"] is True
    settings.SIGN_UP_IS_OPEN = False
    assert Api().read("/server")["sign_up"] is False
    for name in ("bob", "ada"):  # The answer does not say which names are taken.
        body = {"username": name, "password": PASSWORD}
        assert refused(Api().post("/accounts", body)) == CLOSED
        assert refused(guest.post("/me/upgrade", body)) == CLOSED
    assert refused(Api().post("/accounts/guest")) == CLOSED
    assert Account.objects.count() == 2

    game = guest.create()
    assert Api().sign_in("ada").post("/me/merge", {"guest_token": guest.token}).status_code == 204
    assert ada.read(f"/games/{game['id']}")["seats"][0]["account"]["id"] == ada.account["id"]


def test_staff_add_an_account_that_signs_in(staff, settings):
    settings.SIGN_UP_IS_OPEN = False
    assert staff.post(ADD, {**FORM, "is_staff": "on"}).status_code == 302
    made = Api().sign_in("zoe@example.com").account
    assert (made["username"], made["is_guest"], made["is_staff"]) == ("Zoë", False, False)
    assert LogEntry.objects.get().object_repr == made["id"]


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"username": "ADA"}, "username"),
        ({"username": "guest-1234"}, "username"),
        ({"username": "a b"}, "username"),
        ({"username": ""}, "username"),
        ({"email": "ADA@example.com"}, "email"),
        ({"password2": "something else"}, "password2"),
        ({"password1": "password", "password2": "password"}, "password2"),
    ],
)
def test_a_new_account_follows_the_rules_of_sign_up(staff, change, field):
    Api().sign_up("ada", email="ada@example.com")
    assert list(staff.post(ADD, FORM | change).context["adminform"].form.errors) == [field]


def test_accounts_need_no_email_and_adding_them_needs_the_permission(client, db):
    helper = Account.objects.create(username="helper", is_staff=True)
    client.force_login(helper)
    assert client.post(ADD, FORM).status_code == 403
    helper.user_permissions.add(Permission.objects.get(codename="add_account"))
    for name in ("ada", "bob"):
        assert client.post(ADD, FORM | {"username": name, "email": ""}).status_code == 302
