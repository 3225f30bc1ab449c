import hashlib
from functools import partial

import pytest

from accounts.models import Account, Token
from tests.api_client import PASSWORD, Api, invalid_fields, ok, refused
from tests.racing import race, statuses


def codes(response):
    assert refused(response) == (400, "invalid")
    return [error["code"] for error in response.json()["errors"]]


def sign_up(client, username, **fields):
    return client.post("/accounts", {"username": username, "password": PASSWORD, **fields})


def test_neither_password_nor_token_is_stored(ada):
    assert Account.objects.get().password.startswith("argon2$argon2id$")
    assert bytes(Token.objects.get().digest) == hashlib.sha256(ada.token.encode()).digest()
    assert ada.read("/me") == ada.account


@pytest.mark.parametrize("name", ["Åsa", "李小明", "प्रिया", "a_-", "x" * 30])
def test_names_of_any_script(anyone, name):
    assert anyone.sign_up(f" {name} ").account["username"] == name


@pytest.mark.parametrize("name", ["ab", "x" * 31, "a b c", "a@b.c", "ad\u200ba", "\u3164" * 3, 123])
def test_bad_names(anyone, name):
    assert invalid_fields(sign_up(anyone, name)) == ["username"]


@pytest.mark.parametrize(
    ("first", "second"),
    [("ada", "ADA"), ("ada", "\uff41\uff44\uff41"), ("Zoë", "zoe\u0308"), ("Straße", "STRASSE")],
)
def test_names_that_differ_by_case_or_form_are_one(anyone, first, second):
    account = anyone.sign_up(first).account
    assert codes(sign_up(anyone, second)) == ["username_taken"]
    assert Api().sign_in(second).account == account


def test_me_is_reserved(anyone):
    assert codes(sign_up(anyone, "ME")) == ["username_reserved"]


@pytest.mark.django_db(transaction=True)
def test_a_raced_name_goes_to_one(anyone):
    assert statuses(race(*[partial(sign_up, anyone, "ada")] * 4)) == [201, 400, 400, 400]


@pytest.mark.parametrize("password", ["short", "password1"])
def test_weak_passwords(anyone, password):
    assert invalid_fields(sign_up(anyone, "ada", password=password)) == ["password"]


def test_signing_in_by_name_email_or_id(anyone):
    account = anyone.sign_up("ada", email=" Ada@Example.com ").account
    assert codes(sign_up(anyone, "bob", email="ADA@example.com")) == ["email_taken"]
    for name in (" ADA ", "ada@EXAMPLE.com", account["id"]):
        assert Api(token="rb_expired").sign_in(name).account == account


def test_wrong_credentials_all_look_alike(ada, anyone):
    guest = Api().as_guest().account["username"]
    attempts = [("ada", "wrong"), ("nobody", PASSWORD), (guest, "!")]
    answers = [anyone.post("/tokens", {"username": n, "password": p}) for n, p in attempts]
    assert refused(answers[0]) == (401, "invalid_credentials")
    assert len({answer.text for answer in answers}) == 1


def test_a_guest_upgrades_with_their_history(db):
    guest = Api().as_guest()
    game = guest.create()
    upgrade = ("/me/upgrade", {"username": "ada", "password": PASSWORD})
    account = ok(guest.post(*upgrade))["account"]
    assert (account["id"], account["is_guest"]) == (guest.account["id"], False)
    [mine] = Api().sign_in("ada").read("/games", player="me")["results"]
    assert (mine["id"], mine["creator"]["username"]) == (game["id"], "ada")
    assert refused(guest.post(*upgrade)) == (409, "not_a_guest")


def test_changing_name_and_email(ada, bob):
    change = partial(ada.send, "PATCH", "/me")
    assert ok(change({"username": "Ada", "email": "a@example.com"}))["username"] == "Ada"
    assert ok(change({"email": None}))["email"] == "a@example.com"
    assert ok(change({"email": ""}))["email"] is None
    assert codes(change({"username": "BOB"})) == ["username_taken"]
    assert invalid_fields(change({"is_staff": True})) == ["is_staff"]


def test_an_email_is_measured_as_it_is_stored(anyone):
    email = "a@" + ".".join(["İ" * 50] * 4) + ".com"  # twice as long in lower case
    assert "max_length" in str(codes(anyone.post("/password-resets", {"email": email})))


def test_a_name_of_the_newest_letters_is_refused_or_can_sign_in(anyone):
    credentials = {"username": "\U0002ebf0\U0002ebf1\U0002ebf2", "password": PASSWORD}
    answers = [anyone.post(path, credentials).status_code for path in ("/accounts", "/tokens")]
    assert answers in ([400, 401], [201, 201])


@pytest.mark.parametrize(("given", "kept"), [({}, "g@example.com"), ({"email": ""}, None)])
def test_upgrading_keeps_a_guests_email_unless_it_is_cleared(anyone, given, kept):
    anyone.as_guest().send("PATCH", "/me", {"email": "g@example.com"})
    anyone.post("/me/upgrade", {"username": "gus", "password": PASSWORD, **given})
    assert anyone.read("/me")["email"] == kept
