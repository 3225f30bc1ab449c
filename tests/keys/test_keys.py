"""Creating, sending and revoking keys."""

import re
from io import StringIO

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import CommandError, call_command

from accounts.authentication import key_revoked, revoked_keys
from accounts.keys import services
from accounts.keys.models import ApiKey
from accounts.models import Account
from config.signals import restored
from tests.api_client import Api, refused
from tests.keys.steps import key_client

pytestmark = pytest.mark.django_db

EXPORT = "/exports/games.csv"
ADMIN = "/admin/keys/apikey/"


def keys(*arguments):
    printed = StringIO()
    call_command("keys", *arguments, stdout=printed)
    return printed.getvalue()


def test_the_command_prints_only_the_key_and_stores_only_its_hash():
    printed = keys("create", "game server", "--scope", "players", "--scope", "READ")

    assert re.fullmatch(r"rbk_[\w-]{43}\n", printed)
    secret = printed.strip()
    assert secret[4:] not in str(list(ApiKey.objects.values())) + keys("list")
    assert Api(token=secret).get(EXPORT).status_code == 200
    assert re.search(r"game server +read,players +[\d-]{10} +[\d-]{10} +valid", keys("list"))


def test_a_revoked_key_stops_and_frees_its_name():
    old = Api(token=keys("create", "nightly", "--scope=read").strip())
    with pytest.raises(CommandError, match="has this name already"):
        keys("create", "Nightly", "--scope=read")

    keys("revoke", " NIGHTLY ")

    assert refused(old.get(EXPORT)) == refused(old.get("/games")) == (401, "not_authenticated")
    assert "revoked" in keys("list")
    assert Api(token=keys("create", "nightly", "--scope=read").strip()).get(EXPORT).is_success


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["create", "x"], "--scope"),
        (["create", "x", "--scope=everything"], "invalid choice"),
        (["create", " ", "--scope=read"], "cannot be blank"),
        (["create", "a\nb", "--scope=read"], "one line"),
        (["create", "x" * 61, "--scope=read"], "at most 60"),
        (["revoke", "nobody"], "No valid key has this name"),
    ],
)
def test_the_command_names_what_is_wrong(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        keys(*arguments)
    assert not ApiKey.objects.exists()


def test_features_are_told_once_that_a_key_is_revoked():
    gone, kept, told = key_client("read").key_id, key_client("read").key_id, []

    def listen(key_id, **_):
        told.append(key_id)

    key_revoked.connect(listen)
    assert [services.revoke(gone), services.revoke(gone)] == [True, False]
    key_revoked.disconnect(listen)
    assert (told, revoked_keys({gone, kept})) == ([gone], {gone})


def test_a_restore_names_the_keys_that_are_valid():
    assert not any(restored.ask())
    valid, gone = key_client("read"), key_client("read")
    services.revoke(gone.key_id)
    [warning] = filter(None, restored.ask())
    assert warning.endswith(f": {valid.key_name}.")


def test_the_admin_shows_a_new_key_once_and_revokes_it(client):
    client.force_login(Account.objects.create_superuser("boss", "a long password"))
    form = {"name": "studio", "scopes": ["read"]}

    page = client.post(f"{ADMIN}add/", form)

    [secret] = re.findall(r"rbk_[\w-]+", page.text)
    assert "no-store" in page["Cache-Control"]
    assert Api(token=secret).get(EXPORT).status_code == 200
    assert "has this name already" in client.post(f"{ADMIN}add/", form).text
    key = ApiKey.objects.get()
    later = client.get(ADMIN).text + client.get(f"{ADMIN}{key.id}/change/").text
    assert secret not in later + str(client.cookies) + str(list(LogEntry.objects.values()))
    client.post(ADMIN, {"action": "revoke", "_selected_action": [key.id]})
    assert refused(Api(token=secret).get(EXPORT)) == (401, "not_authenticated")


def test_staff_need_the_permission_to_create_or_revoke_a_key(client, ada):
    key = key_client("read")
    Account.objects.update(is_staff=True)
    client.force_login(Account.objects.get())
    assert client.post(f"{ADMIN}add/", {"name": "mine", "scopes": ["read"]}).status_code == 403
    client.post(ADMIN, {"action": "revoke", "_selected_action": [key.key_id]})
    assert [each.id for each in services.valid()] == [key.key_id]
