"""The accounts that identities make, sign in to and are linked to."""

import json
from functools import partial

import pytest

from accounts.identities import services
from accounts.mail import send_due
from accounts.models import Account
from config.formats import oidc_providers
from tests.accounts.test_email_changes import change, undo
from tests.accounts.test_my_data import every_row
from tests.api_client import PASSWORD, Api, invalid_fields, ok, refused
from tests.identities.provider import APPLE, GOOGLE, Provider, present, signed_in
from tests.moderation.steps import impose, lift
from tests.racing import race, statuses


def link(client, token, **body):
    return present(token, client, "/me/identities", **body)


def unlink(client, identity):
    return client.send("DELETE", f"/me/identities/{identity['id']}")


def identities(client):
    return client.read("/me/identities")["results"]


@pytest.mark.parametrize("claims", [APPLE, GOOGLE])
def test_a_new_identity_makes_an_account_and_then_signs_in_to_it(provider, claims):
    me = signed_in(provider.token(**claims)).read("/me")
    assert me["username"].startswith("player-")
    assert (me["is_guest"], me["has_password"]) == (False, False)
    assert (me["email"], me["email_verified"]) == (claims["email"].lower(), True)
    again = signed_in(provider.token(sub=claims["sub"]), Api(token="rb_expired"), username="other")
    assert again.account == me


def test_a_name_is_held_to_the_usual_rules(provider, ada):
    for name in ("ADA", "admin", "x"):
        assert invalid_fields(present(provider.token(), username=name)) == ["username"]
    assert Account.objects.count() == 1
    assert signed_in(provider.token(), username="Zoë").account["username"] == "Zoë"


def test_only_issuer_and_subject_tell_who_it_is(provider, settings):
    owner = Api().sign_up("ada", email="ada@example.com")
    first = signed_in(provider.token(**GOOGLE), owner).account
    with Provider() as other:
        settings.OIDC_PROVIDERS = oidc_providers(json.dumps({"acme": other.setting}))
        second = signed_in(other.token(**GOOGLE)).account
    assert len({owner.account["id"], first["id"], second["id"]}) == 3
    assert (first["email"], first["email_verified"]) == (None, False)
    assert owner.read("/me") == owner.account


@pytest.mark.parametrize(
    "odd", [{"email_verified": "false"}, {"email_verified": None}, {"email": "no"}, {"email": None}]
)
def test_an_email_that_is_not_vouched_for_is_not_taken(provider, odd):
    assert signed_in(provider.token(**GOOGLE | odd)).account["email"] is None


def test_a_new_identity_upgrades_a_guest_and_a_known_one_leaves_it(provider):
    guest, other = Api().as_guest(), Api().as_guest()
    ok(guest.send("PATCH", "/me", {"username": "chosen"}))
    game = guest.create(visibility="private")
    upgraded = signed_in(provider.token(), guest)
    assert upgraded.account == {**guest.account, "username": "chosen", "is_guest": False}
    assert upgraded.do(game, "roll") == guest.read(f"/games/{game['id']}")
    assert signed_in(provider.token(), other).account == upgraded.account
    assert other.read("/me") == other.account
    ok(link(other, provider.token(sub="bob"), username="bob"), 201)
    assert other.read("/me") == {**other.account, "username": "bob", "is_guest": False}


def test_a_closed_account_cannot_sign_in(provider):
    signed_in(provider.token())
    Account.objects.update(is_active=False)
    assert refused(present(provider.token())) == (401, "invalid_credentials")
    assert Account.objects.count() == 1


def test_a_banned_player_is_told_so_only_with_a_valid_token(provider, ada):
    Account.objects.filter(username="ada").update(is_staff=True)
    player = signed_in(provider.token()).account
    ban = impose(ada, "ban", player=player["id"])

    problem = ok(present(provider.token()), 401)
    assert (problem["code"], problem["suspended"]) == ("invalid_credentials", True)
    assert "suspended" in problem["detail"]
    assert "suspended" not in ok(present(provider.token(aud="another-app")), 401)

    lift(ada, ban)
    assert signed_in(provider.token()).account == player


def test_linking(provider, ada, bob, monkeypatch):
    token = provider.token(**GOOGLE)
    assert invalid_fields(link(ada, token, current_password="no")) == ["current_password"]
    identity = ok(link(ada, token, current_password=PASSWORD), 201)
    assert identities(ada) == [identity] == [ok(link(ada, token), 201)]
    assert signed_in(token).account == ada.account
    assert refused(link(bob, token)) == (409, "identity_taken")
    assert refused(link(bob, provider.token(aud="x"))) == (401, "invalid_credentials")
    monkeypatch.setattr(services, "MAX_IDENTITIES", 1)
    assert refused(link(ada, provider.token())) == (409, "too_many_identities")
    assert unlink(ada, identity).status_code == 204
    assert signed_in(token).account["id"] != ada.account["id"]


def test_the_last_way_in_stays_until_there_is_a_password(provider):
    ada = signed_in(provider.token(), username="ada")
    [first] = identities(ada)
    assert refused(unlink(ada, first)) == (409, "last_way_in")
    second = ok(link(ada, provider.token(sub="second")), 201)
    assert unlink(ada, first).status_code == 204
    assert refused(unlink(ada, second)) == (409, "last_way_in")

    assert ada.post("/me/password", {"new_password": PASSWORD}).status_code == 204
    assert Api().sign_in("ada").account["has_password"]
    assert invalid_fields(ada.post("/me/password", {"new_password": PASSWORD})) == [
        "current_password"
    ]
    assert unlink(ada, second).status_code == 204


def test_an_identity_of_a_provider_that_is_gone_is_no_way_in(provider, settings):
    ada = signed_in(provider.token())
    with Provider() as other:
        settings.OIDC_PROVIDERS = oidc_providers(json.dumps({"acme": other.setting}))
        assert refused(unlink(ada, ok(link(ada, other.token()), 201))) == (409, "last_way_in")


@pytest.mark.parametrize("body", [None, {"current_password": ""}])
def test_an_account_with_no_password_is_exported_and_erased(provider, body):
    ada = signed_in(provider.token(**APPLE))
    [exported] = ada.read("/me/export")["identities"]
    assert (exported["subject"], exported["email"]) == (APPLE["sub"], APPLE["email"])
    assert ada.send("DELETE", "/me", body).status_code == 204
    assert [row for row in every_row() if APPLE["sub"] in row or APPLE["email"] in row] == []
    assert signed_in(provider.token(**APPLE)).account["id"] != ada.account["id"]


def test_undoing_an_email_change_shuts_out_a_thiefs_identity(provider, mailoutbox):
    ada = Api().sign_up("ada", email="ada@example.com")
    ok(link(ada, provider.token(sub="thief")), 201)
    change(ada, "thief@example.com")
    send_due()
    assert undo(mailoutbox[0].body).status_code == 204
    assert signed_in(provider.token(sub="thief")).account["id"] != ada.account["id"]


def test_new_accounts_and_tries_are_limited(provider, settings):
    settings.RATE_LIMITS_ON = True
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "sign_up": (1, 60), "sign_in": (3, 60)}
    answers = [present(provider.token(sub=name)) for name in ("ada", "bob", "ada", "ada")]
    assert [answer.status_code for answer in answers] == [201, 429, 201, 429]


def test_a_closed_site_takes_only_identities_of_its_accounts(provider, settings, ada):
    guest = Api().as_guest()
    settings.SIGN_UP_IS_OPEN = False
    token = provider.token()
    for answer in (present(token), present(token, guest), link(guest, token)):
        assert refused(answer) == (403, "sign_up_closed")
    ok(link(ada, token), 201)
    assert signed_in(token).account["id"] == ada.account["id"]


def test_staff_find_an_accounts_identities(provider, client):
    signed_in(provider.token(**APPLE), username="ada")
    client.force_login(Account.objects.create_superuser("boss"))
    for name, is_listed in [("ADA", True), ("boss", False)]:
        page = client.get("/admin/identities/identity/", {"q": name})
        assert (APPLE["email"] in page.text) is is_listed


@pytest.mark.django_db(transaction=True)
def test_races_make_one_account_and_leave_a_way_in(provider):
    ada = signed_in(provider.token())
    twins = race(*[partial(signed_in, provider.token(sub="bob"), username="bob")] * 4)
    assert len({twin.account["id"] for twin in twins}) == 1
    assert Account.objects.count() == 2
    ok(link(ada, provider.token(sub="second")), 201)
    assert statuses(race(*(partial(unlink, ada, each) for each in identities(ada)))) == [204, 409]


def test_a_guest_that_upgrades_takes_the_requests_language(provider):
    upgraded = signed_in(provider.token(), Api().as_guest(), path="/tokens/oidc?lang=de")
    assert upgraded.account["language"] == "de"
