"""A banned player learns that they are banned, and staff can send them their data."""

import json

from tests.api_client import PASSWORD, Api, ok
from tests.contests.steps import close, host, play, score
from tests.moderation.steps import impose, lift


def test_only_the_right_password_learns_of_a_ban(staff):
    def sign_in(name, password):
        return Api().post("/tokens", {"username": name, "password": password})

    Api().sign_up("mal", email="mal@example.com")
    ban = impose(staff, "ban", player="mal")
    for name in ("mal", "mal@example.com"):
        problem = ok(sign_in(name, PASSWORD), 401)
        assert (problem["code"], problem["suspended"]) == ("invalid_credentials", True)
        assert "suspended" in problem["detail"]
    assert ok(sign_in("mal", "a wrong guess"), 401) == ok(sign_in("nobody", PASSWORD), 401)
    lift(staff, ban)
    ok(sign_in("mal", PASSWORD), 201)


def test_staff_export_a_banned_players_data_without_its_secrets(staff, ada, bob):
    private = ada.create(visibility="private")
    over, running = host(ada, name="Ada's cup", visibility="private"), host(bob, games=2)
    published = score(ada, over)
    close(over)
    sealed = [score(ada, running)["id"], play(ada, running)["id"]]
    ok(ada.post("/reports", {"player": "root", "reason": "abuse", "note": "Unfair."}), 201)
    own = ada.get("/me/export")
    impose(staff, "ban", player="ada")

    answer = staff.get("/players/ada/export")

    data = ok(answer)
    assert (data.keys(), data["account"]) == (own.json().keys(), own.json()["account"])
    assert [each["game"]["id"] for each in data["games"]] == [published["id"], private["id"]]
    assert [each["name"] for each in data["contests"]] == ["League night", "Ada's cup"]
    assert [each["kind"] for each in data["sanctions"]] == ["ban"]
    codes = [each["share_code"] for each in (private, over, running)]
    for secret in (*sealed, *codes, "Unfair."):
        assert (secret in own.text, secret in answer.text) == (True, False)


def test_there_is_nothing_to_export_of_a_deleted_or_unknown_player(staff, ada):
    ada.send("DELETE", "/me")
    for name in ("nobody", ada.account["id"]):
        assert staff.get(f"/players/{name}/export").status_code == 404


def test_the_admin_downloads_the_same_export(admin, staff, ada, bob):
    def export(*players):
        chosen = [player.account["id"] for player in players]
        form = {"action": "export", "_selected_action": chosen}
        return admin.post("/admin/accounts/account/", form, follow=True)

    assert json.loads(export(ada).getvalue()) == staff.read("/players/ada/export")
    assert "Select one account" in export(ada, bob).text
