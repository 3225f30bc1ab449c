"""What an owner wrote can be reported, hidden, corrected, exported and erased."""

import json

import pytest

from accounts.models import Account
from games.house_rules.models import Build, HouseRuleset
from tests.api_client import invalid_fields, ok
from tests.house_rules.steps import advice, at
from tests.moderation.steps import impose, lift


@pytest.fixture
def admin(client, staff):
    client.force_login(Account.objects.named("root"))
    return client


def shown(client, ruleset):
    """All that a player can read about the ruleset."""
    paths = (at(ruleset), "/rulesets", f"/daily/{ruleset['id']}", "/exports/rulesets.csv")
    return " ".join(client.get(path).text for path in paths)


def test_a_report_names_the_owner(bob, staff, admin, kitchen):
    report = ok(bob.post("/reports", {"ruleset": kitchen["id"], "reason": "name"}), 201)
    assert (report["player"]["username"], report["ruleset"]) == ("ada", kitchen["id"])
    assert "Kitchen table" in admin.get("/admin/moderation/report/").text
    unknown = bob.post("/reports", {"ruleset": "classic", "reason": "name"})
    assert invalid_fields(unknown) == ["ruleset"]


def test_a_ban_hides_the_text_until_it_is_lifted(ada, bob, staff, kitchen):
    ok(staff.send("PATCH", at(kitchen), {"listed": True}))
    before = shown(bob, kitchen)
    advice(ada, kitchen)
    ban = impose(staff, "ban", player="ada")
    assert not any(word in shown(bob, kitchen) for word in ("Granny", "Kitchen"))
    assert not Build.objects.exists()
    assert staff.read("/players/ada/export")["rulesets"][0]["name"] == "Kitchen table"
    lift(staff, ban)
    assert shown(bob, kitchen) == before


def test_deleting_the_owner_erases_the_text_and_keeps_the_game(ada, bob, staff, kitchen):
    ok(staff.send("PATCH", at(kitchen), {"listed": True}))
    game = bob.create(kitchen["id"])
    assert "Daily Kitchen table" in shown(bob, kitchen)
    assert ada.read("/me/export")["rulesets"] == [ada.read(at(kitchen))]

    assert ada.send("DELETE", "/me").status_code == 204

    assert not any(word in shown(bob, kitchen) for word in ("Granny", "Kitchen"))
    stored = HouseRuleset.objects.values_list("name", "description", "labels", "owner").get()
    assert stored == ("House rules", "", {}, None)
    assert bob.play_out(game)["status"] == "finished"


def test_staff_find_correct_and_list_a_ruleset_in_the_admin(ada, admin, kitchen):
    pages = "/admin/house_rules/houseruleset/"
    assert kitchen["id"] in admin.get(pages, {"q": ada.account["id"]}).text
    assert admin.get("/admin/house_rules/solverfile/").status_code == 200
    page = f"{pages}{kitchen['id']}/change/"
    wrong = admin.post(page, {"name": "Tidy", "labels": '{"chance": {"label": "Luck"}}'})
    assert "chance: The card has no box with this id." in wrong.text

    form = {"name": "Tidy", "labels": "", "initial-labels": json.dumps(kitchen["labels"])}
    assert admin.post(page, form | {"listed": "on"}).status_code == 302

    now = ada.read(at(kitchen))
    assert (now["name"], now["description"], now["labels"], now["listed"]) == ("Tidy", "", {}, True)
