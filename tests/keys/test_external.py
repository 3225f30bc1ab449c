"""A key signs in, annotates, exports and deletes the studio's own users."""

import pytest

from accounts.keys.models import ExternalId
from accounts.models import Account
from tests.accounts.test_my_data import every_row
from tests.api_client import Api, invalid_fields, ok, refused
from tests.keys.steps import key_client, make_game, sign_in
from tests.moderation.steps import impose
from tests.racing import race

EXTERNAL = "/tokens/external"


def put(key, client, metadata):
    return key.send("PUT", f"/players/{client.account['id']}/metadata", metadata)


def test_an_external_id_is_one_full_account_for_every_key(key):
    first = sign_in(key, "User/7", username="Zoë")
    again = sign_in(key_client("players"), "User/7", username="!")

    assert again.read("/me") == first.read("/me") == first.account
    assert first.token != again.token
    assert (first.account["username"], first.account["is_guest"]) == ("Zoë", False)
    assert not first.account["has_password"]
    assert sign_in(key, "user/7").account["username"].startswith("player-")


@pytest.mark.parametrize(
    ("name", "code"),
    [("ADA", "username_taken"), ("admin", "username_not_allowed"), ("a b", "invalid")],
)
def test_a_username_never_matches_an_account_and_follows_the_rules(key, ada, name, code):
    answer = key.post(EXTERNAL, {"external_id": "7", "username": name})
    assert (invalid_fields(answer), answer.json()["errors"][0]["code"]) == (["username"], code)
    assert (Account.objects.count(), ExternalId.objects.count()) == (1, 0)


@pytest.mark.parametrize("bad", [None, "", " ", 7, "x" * 256, "a\0b", "\ud800"], ids=ascii)
def test_a_bad_external_id_is_named(key, bad):
    assert invalid_fields(key.post(EXTERNAL, {"external_id": bad})) == ["external_id"]


@pytest.mark.parametrize("padded", ["ada ", " ada", "ada\n", "ada\xa0"], ids=ascii)
def test_a_padded_external_id_does_not_open_another_users_account(key, padded):
    user = sign_in(key, "ada")
    assert invalid_fields(key.post(EXTERNAL, {"external_id": padded})) == ["external_id"]
    assert len(user.read("/tokens")["results"]) == 1


@pytest.mark.django_db(transaction=True)
def test_first_sign_ins_at_the_same_moment_make_one_account():
    key = key_client("players")
    answers = race(*[lambda: key.post(EXTERNAL, {"external_id": "7", "username": "ada"})] * 4)
    assert {ok(answer, 201)["account"]["id"] for answer in answers} == {
        str(Account.objects.get().id)
    }


def test_a_banned_user_is_not_signed_in_but_can_be_exported_and_deleted(key):
    user = sign_in(key, "7", username="mal")
    impose(key, "ban", player="mal")
    answer = key.post(EXTERNAL, {"external_id": "7"})
    assert (refused(answer), answer.json()["suspended"]) == ((401, "invalid_credentials"), True)
    assert key.read("/players/mal/export")["account"]["id"] == user.account["id"]
    assert key.send("DELETE", "/players/mal").status_code == 204


@pytest.mark.parametrize("flag", ["is_staff", "is_superuser"])
def test_a_key_cannot_act_on_staff(key, ada, flag):
    boss = sign_in(key, "7", username="boss")
    sanction = impose(key, "unrank", player="boss")
    report = ok(ada.post("/reports", {"player": "boss", "reason": "name"}), 201)
    Account.objects.filter(username="boss").update(**{flag: True})

    answers = [
        key.post(EXTERNAL, {"external_id": "7"}),
        key.get("/players/boss/export"),
        key.send("DELETE", "/players/boss"),
        key.post("/sanctions", {"kind": "ban", "player": "boss", "reason": "No."}),
        key.send("DELETE", f"/sanctions/{sanction['id']}"),
    ]

    assert {refused(answer) for answer in answers} == {(403, "missing_scope")}
    assert key.read("/reports")["results"] == []
    assert key.send("PATCH", f"/reports/{report['id']}", {"status": "closed"}).status_code == 404
    assert len(boss.read("/tokens")["results"]) == 1


def test_external_accounts_are_found_from_either_end_and_paged(key, ada):
    users = {name: sign_in(key, name).account for name in ("a", "b", "c")}
    first = key.read("/external-accounts", limit=2)
    rows = first["results"] + key.read(first["next"])["results"]

    assert {row["external_id"]: row["player"]["id"] for row in rows} == {
        name: account["id"] for name, account in users.items()
    }
    [found] = key.read("/external-accounts", external_id="b")["results"]
    assert key.read("/external-accounts", player=users["b"]["username"])["results"] == [found]
    for nobody in ("ada", "nobody"):
        assert key.read("/external-accounts", player=nobody)["results"] == []


def test_metadata_comes_back_as_it_was_sent(key, ada):
    path = "/players/ADA/metadata"
    metadata = {"z": None, "a": [1.5, 10**30, {"\0": "é🎲"}], "": True}
    assert key.read(path) == {}
    assert ok(put(key, ada, metadata)) == metadata
    assert list(key.read(path).items()) == list(metadata.items())
    assert ok(put(key, ada, {})) == key.read(path) == {}
    assert refused(key.get("/players/nobody/metadata")) == (404, "not_found")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"a": "é" * 1020 + "x"}, "this takes 2049"),
        (b'{"a": 1e999}', "number"),
        ({"a": "\ud800"}, "surrogate"),
        (b'{"a":' + b"[" * 20 + b"]" * 20 + b"}", "20 levels"),
        ([1], "JSON object"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_bad_metadata_is_refused_and_the_old_stays(key, ada, body, cause):
    largest = ok(put(key, ada, {"a": "é" * 1020}))
    answer = put(key, ada, body)
    assert refused(answer) == (400, "invalid")
    assert cause in answer.json()["detail"]
    assert key.read("/players/ada/metadata") == largest


def test_only_a_keys_export_has_what_keys_stored(key, ada):
    user = sign_in(key, "hush-id", username="zoe")
    put(key, user, {"tier": "hush-gold"})
    game = make_game(key, user, metadata={"league": "hush-spring"}, visibility="private")
    Account.objects.filter(username="ada").update(is_staff=True)

    exported = key.read("/players/zoe/export")

    assert exported.pop("studio_data") == [
        {"external_id": "hush-id", "metadata": {"tier": "hush-gold"}}
    ]
    assert exported.pop("game_metadata") == [{"game_id": game["id"], "metadata": game["metadata"]}]
    assert exported == ada.read("/players/zoe/export")
    assert exported["games"][0]["game"]["share_code"] is None
    for path in ("/me", "/me/export", "/players/zoe", "/games", f"/games/{game['id']}/record"):
        assert "hush" not in user.get(path).text


@pytest.mark.parametrize("by_key", [True, False], ids=["by a key", "by the player"])
def test_deletion_erases_all_that_keys_stored(key, ada, by_key):
    user = sign_in(key, "leaver-id", username="leaver")
    put(key, user, {"mail": "leaver@example.com"})
    shared = make_game(key, ada, user, metadata={"pair": "ada and leaver"})
    other = make_game(key, ada, metadata={"kept": True})
    sanction = {"kind": "unrank", "player": "leaver", "reason": "The leaver cheats."}
    ok(key.post("/sanctions", sanction, headers={"Idempotency-Key": "1"}), 201)

    answer = key.send("DELETE", "/players/leaver") if by_key else user.send("DELETE", "/me")

    assert (answer.status_code, user.get("/me").status_code) == (204, 401)
    assert [row for row in every_row() if "leaver" in row] == []
    assert key.read(f"/games/{shared['id']}")["metadata"] is None
    assert key.read(f"/games/{other['id']}")["metadata"] == {"kept": True}
    assert key.send("DELETE", f"/players/{user.account['id']}").status_code == 404
    assert put(key, user, {}).status_code == 404
    assert sign_in(key, "leaver-id").account["id"] != user.account["id"]


def test_the_server_describes_itself_whatever_token_is_sent(settings):
    settings.SITE_NAME = "Dice Den"
    server = Api(token="stale").read("/server")
    assert server.pop("version").count(".") == 2
    assert server.pop("languages") == list(server.pop("language_names"))
    assert server == {"name": "Dice Den", "sign_up": True}


def test_a_key_makes_accounts_on_a_closed_site(key, settings):
    settings.SIGN_UP_IS_OPEN = False
    assert sign_in(key, "user-7", username="ada").read("/me")["username"] == "ada"
