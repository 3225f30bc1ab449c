"""Creating, reading, changing and retiring house rules."""

import re

import pytest

from games.house_rules import services
from games.house_rules.models import Build, HouseRuleset
from games.projections import rulesets
from games.rules import RULESETS
from tests.api_client import Api, invalid_fields, ok, player_json, refused
from tests.contests.steps import terms
from tests.house_rules.steps import TINY, at, post_rules
from tests.keys.steps import key_client
from tests.stats.ended import every_page

NEW = {"name": "Kitchen table", "rules": TINY}


def ids(client, **query):
    return [each["id"] for each in client.read("/rulesets", **query)["results"]]


def test_anyone_with_the_id_reads_what_was_posted(ada, anyone, kitchen):
    assert re.fullmatch(r"h[0-9a-f]{20}", kitchen["id"])
    assert anyone.read(f"/rulesets/{kitchen['id'].upper()}") | {"options": None} == kitchen
    assert kitchen["owner"] == player_json(ada.account["id"], "ada")
    assert (kitchen["listed"], kitchen["retired"], kitchen["expected_score"]) == (
        False,
        False,
        None,
    )
    assert (kitchen["rounds"], kitchen["rules"]["rolls_per_turn"]) == (7, 3)
    box = kitchen["categories"][-1]
    assert (box["id"], box["label"], box["short"]) == ("pot_luck", "Granny's pot", "GP")
    assert not Build.objects.exists()


def test_the_list_has_built_in_and_listed_rulesets_or_else_mine(ada, staff, kitchen, league):
    assert ids(ada) == [*RULESETS, "league"]
    assert [each["id"] for each in every_page(ada, "/rulesets", limit=2)] == ids(ada)
    assert ids(ada, mine=True) == [kitchen["id"]]
    assert refused(Api().get("/rulesets", mine=True)) == (401, "not_authenticated")
    staff.send("DELETE", at(league))
    assert (ids(ada), ids(staff, mine=True)) == ([*RULESETS], ["league"])


def test_every_built_in_ruleset_and_starting_point_can_be_posted_as_it_is(ada):
    starting_points = ada.read("/starting-points")["results"]
    assert len(starting_points) == 5
    for source in ada.read("/rulesets")["results"] + starting_points:
        labels = {b["id"]: {"label": b["label"], "short": b["short"]} for b in source["categories"]}
        texts = {"name": source["name"], "description": source["description"], "labels": labels}
        copy = post_rules(ada, source["rules"], **texts)
        assert copy["rules"] == source["rules"]
        for dice in ([2, 2, 3, 3, 3], [2, 3, 4, 5, 6]) if source["listed"] else ():
            theirs, ours = (ada.post(at(each, "score"), {"dice": dice}) for each in (source, copy))
            assert ok(theirs) == ok(ours)


def test_a_dry_run_scores_a_hand_and_keeps_nothing(db):
    body = NEW | {"dry_run": True, "dice": [6, 6, 5, 1, 1]}
    tried = ok(Api().as_guest().post("/rulesets", body))
    points = {option["category"]: option["points"] for option in tried["options"]}
    assert (points["sixes"], points["pot_luck"]) == (12, 19)
    assert not HouseRuleset.objects.exists()


def test_every_fault_is_named_in_one_answer(ada):
    boxes = [{"id": "admin"}, {"id": "big", "needs": [{"sets": [3, 3]}], "points": 501}]
    body = {"name": "", "rules": {"boxes": boxes}, "labels": {"ones": {"short": "far too long"}}}
    assert invalid_fields(ada.post("/rulesets", body)) == [
        *("name", "rules.boxes.0.id", "rules.boxes.1.needs.0.sets", "rules.boxes.1.points"),
        "labels.ones.short",
    ]


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"rules": []}, "rules"),
        ({"labels": {"chance": {"label": "Luck"}}}, "labels.chance"),
        ({"dice": [1, 1, 1, 1, 1]}, "dice"),
        ({"name": "Official rules"}, "name"),
        ({"name": "\u200b"}, "name"),
        ({"description": "What rubbish."}, "description"),
        ({"labels": {"ones": {"label": "Rubbish"}}}, "labels.ones.label"),
        ({"rules": {"boxes": [{"id": "utter_rubbish"}]}}, "rules.boxes.0.id"),
    ],
)
def test_bad_input(ada, settings, change, field):
    settings.REFUSED_WORDS = ["rubbish"]
    assert invalid_fields(ada.post("/rulesets", NEW | change)) == [field]


def test_only_staff_and_keys_choose_an_id_or_list_a_ruleset(ada, staff, kitchen):
    for extra in ({"id": "mine"}, {"listed": True}):
        assert refused(ada.post("/rulesets", NEW | extra)) == (403, "not_staff")
    assert refused(ada.send("PATCH", at(kitchen), {"listed": True})) == (403, "not_staff")
    assert ok(staff.send("PATCH", at(kitchen), {"listed": True}))["listed"]
    made = post_rules(key_client("rulesets"), id="Studio_Cup", listed=True)
    assert (made["id"], made["owner"], made["listed"]) == ("studio_cup", None, True)
    for taken in ("studio_cup", "classic"):
        assert refused(staff.post("/rulesets", NEW | {"id": taken})) == (409, "ruleset_exists")
    assert invalid_fields(staff.post("/rulesets", NEW | {"id": "1st"})) == ["id"]


def test_an_id_that_was_unknown_works_as_soon_as_it_is_taken(staff):
    assert refused(staff.get("/rulesets/league")) == (404, "not_found")
    assert refused(staff.get("/rulesets/a%00b")) == (404, "not_found")
    assert staff.create(post_rules(staff, id="league")["id"])["ruleset"] == "league"


def test_an_account_is_limited_counting_retired_rulesets(ada, kitchen, monkeypatch):
    monkeypatch.setattr(services, "MAX_PER_ACCOUNT", 1)
    ada.send("DELETE", at(kitchen))
    assert refused(ada.post("/rulesets", NEW)) == (409, "too_many_rulesets")
    ok(ada.post("/rulesets", NEW | {"dry_run": True}))


def test_a_retry_makes_no_second_ruleset(ada):
    first, again = (ada.post("/rulesets", NEW, headers={"Idempotency-Key": "k"}) for _ in range(2))
    assert ok(first, 201) == ok(again, 201)
    assert again.headers["Location"] == f"/api/v1{at(first.json())}"


def test_the_owner_changes_texts_but_never_the_rules(ada, bob, kitchen, settings):
    settings.REFUSED_WORDS = ["granny"]  # Text that is already there may stay.
    labels = kitchen["labels"] | {"ONES": {"label": " Aces "}, "twos": {"label": ""}}
    change = {"name": "<b>Sunday</b>", "description": "", "labels": labels}
    ok(ada.send("PATCH", at(kitchen), change))
    now = bob.read(at(kitchen))
    assert (now["name"], now["description"]) == ("<b>Sunday</b>", "")
    assert [box["label"] for box in now["categories"][:2]] == ["Aces", "Twos"]
    assert set(now["labels"]) == {"ones", "pot_luck"}
    assert invalid_fields(ada.send("PATCH", at(kitchen), {"rules": TINY})) == ["rules"]
    assert invalid_fields(ada.send("PATCH", at(kitchen), {"name": "Granny II"})) == ["name"]
    assert refused(ada.send("PATCH", "/rulesets/classic", {})) == (403, "not_owner")


def test_retiring_stops_new_games_and_leaves_old_ones_alone(ada, bob, kitchen):
    id = kitchen["id"]
    over, under_way = ada.play_out(ada.create(id)), ada.create(id)
    contest = ok(bob.post("/contests", terms(ruleset=id)), 201)
    for _ in range(2):
        assert ada.send("DELETE", at(kitchen)).status_code == 204

    assert ada.read(at(kitchen))["retired"]
    for answer in (
        ada.post("/games", {"ruleset": id}),
        ada.post(f"/games/{over['id']}/rematch"),
        bob.post("/contests", terms(ruleset=id)),
        bob.send("PUT", "/me/ticket", {"ruleset": id}),
    ):
        assert refused(answer) == (409, "ruleset_retired")
    assert invalid_fields(ada.post("/games", {"ruleset": id, "turn_seconds": 1})) == [
        "turn_seconds"
    ]
    assert ada.play_out(under_way)["status"] == "finished"
    assert ok(ada.post(f"/contests/{contest['id']}/play"), 201)["ruleset"] == id


def test_resolving_an_id_again_takes_no_query(kitchen, django_assert_num_queries):
    rulesets.get(kitchen["id"])
    with django_assert_num_queries(0):
        assert rulesets.get(kitchen["id"]).rounds == 7


def test_the_digest_of_stored_rules_is_stable(kitchen):
    """If this has to change, add a migration that recomputes every `HouseRuleset.digest`."""
    assert HouseRuleset.objects.get().digest.startswith("7a2815f23cce4c7e")
