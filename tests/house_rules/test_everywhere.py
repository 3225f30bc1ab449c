"""The id of house rules works wherever a built-in's does."""

import json

import pytest
from django.core.management import call_command

from games.checks import stored_rulesets
from games.contests.screening import SCREENINGS
from games.matchmaking.matching import match_waiting
from games.projections import aggregates, reviews, rulesets
from games.projections.queries import ruleset_cards
from games.rules import RULESETS
from games.services.bots import move_bots
from tests.api_client import invalid_fields, ok, refused
from tests.contests import steps as contests
from tests.house_rules.steps import at, build_tables, post_rules, tiny, work
from tests.stats.ended import sql


def exported(client, name, **query):
    answer = client.get(f"/exports/{name}.ndjson", **query)
    assert answer.status_code == 200, answer.text
    return [json.loads(line) for line in answer.iter_lines()]


def named(client, path, **query):
    return {row["ruleset"] for row in client.read(path, **query)["results"]}


def test_a_game_with_bots_its_record_and_its_rematch(ada, kitchen, tmp_path):
    game = ada.create(kitchen["id"], "me easy medium")
    while game["turn"]:
        ada.play_turn(game)
        move_bots()
        game = ada.read(f"/games/{game['id']}")
    assert [len(seat["scorecard"]["boxes"]) for seat in game["seats"]] == [7, 7, 7]
    record = ada.get(f"/games/{game['id']}/record")
    assert record.json()["events"][0]["data"]["rules"] == kitchen["rules"]
    assert "Granny" not in record.text
    (tmp_path / "record.json").write_bytes(record.content)
    call_command("verify", str(tmp_path / "record.json"))
    again = ok(ada.post(f"/games/{game['id']}/rematch"), 201)
    assert len(ada.do(again, "roll")["turn"]["options"]) == 7
    assert stored_rulesets(["default"]) == []


def test_the_lobby_shows_unlisted_rules_only_to_those_who_ask(ada, bob, kitchen, league):
    for ruleset in (kitchen, league):
        ada.create(ruleset["id"], "me open")
    both = {kitchen["id"], "league"}
    assert named(bob, "/games", joinable=True) == {"league"}
    assert named(bob, "/games", ruleset=kitchen["id"]) == {kitchen["id"]}
    assert named(bob, "/games", player="ada") == named(ada, "/games") == both


def test_boards_and_stats(ada, bob, kitchen, league):
    totals = [contests.total(ada.play_out(ada.create(each["id"]))) for each in (kitchen, league)]
    aggregates.drain()
    id, both = kitchen["id"], {kitchen["id"], "league"}
    [best] = bob.read(f"/leaderboards/{id}")["results"]
    assert (best["player"]["username"], best["value"]) == ("ada", totals[0])
    for page in ("scores", "categories", "dice", "activity"):
        assert named(bob, f"/stats/{page}") == {"league"}
        assert named(bob, f"/stats/{page}", ruleset=id) == {id}
        assert named(bob, f"/stats/{page}", player="ada") == both
    assert named(bob, "/players/ada/stats") == both
    call_command("rebuild", "--check", verbosity=0)


def test_only_listed_rules_have_quick_matches_and_a_daily(ada, bob, staff, kitchen, league):
    unlisted = ada.send("PUT", "/me/ticket", {"ruleset": kitchen["id"]})
    assert invalid_fields(unlisted) == ["ruleset"]
    assert refused(ada.get(f"/daily/{kitchen['id']}")) == (404, "not_found")
    for each in (ada, bob):
        ok(each.send("PUT", "/me/ticket", {"ruleset": "league"}))
    match_waiting()
    assert ada.read(f"/games/{ada.read('/me/ticket')['game_id']}")["ruleset"] == "league"

    assert named(ada, "/contests", kind="daily") == {*RULESETS, "league"}
    contests.score(ada, ada.read("/daily/league"))
    ok(staff.send("PATCH", at(league), {"name": "Winter"}))
    daily = ada.read("/daily/league")
    assert daily["name"].startswith("Daily Winter, ")
    assert ada.read("/players/ada/stats", ruleset="league")["results"][0]["daily_streak"] == 1


def test_a_contest_on_unlisted_rules_is_listed_only_for_those_who_ask(ada, bob, kitchen, league):
    for ruleset in (kitchen, league):
        contests.host(bob, ruleset=ruleset["id"])
    assert named(ada, "/contests", kind="hosted") == {"league"}
    assert named(ada, "/contests", ruleset=kitchen["id"]) == {kitchen["id"]}
    assert named(bob, "/contests", kind="hosted") == {"league", kitchen["id"]}


def test_a_contest_gets_its_par_once_the_table_is_built(ada, bob, kitchen):
    contest = contests.host(bob, ruleset=kitchen["id"])
    game = contests.score(ada, contest)
    contests.close(contest)
    assert contests.table(bob, contest) == [(1, "ada", contests.total(game))]
    SCREENINGS.drain(1)
    build_tables()
    SCREENINGS.try_again(SCREENINGS.queue())
    SCREENINGS.drain(1)
    [card] = bob.read(contests.at(contest, "par"))["cards"]
    assert len(card["rounds"]) == 7


def test_games_on_listed_rules_are_reviewed_unasked(ada, league):
    ada.play_out(ada.create("league"))
    work()
    assert [row["ruleset"] for row in exported(ada, "reviews")] == ["league"]
    insights = ada.read("/players/me/insights")
    assert (insights["ruleset"], insights["games"], len(insights["by_box"])) == ("league", 1, 7)
    assert named(ada, "/me/mistakes") == {"league"}


@pytest.mark.parametrize(
    "asking", ["/exports/decisions.csv", "/players/me/insights", "/me/mistakes"]
)
def test_games_on_unlisted_rules_are_reviewed_on_request(ada, league, asking):
    id = post_rules(ada, tiny(1))["id"]
    for ruleset in (id, "league"):
        ada.play_out(ada.create(ruleset))
    work()
    assert reviews.any_due(id, False)
    assert reviews.REVIEWS.counts()["waiting"] == 0
    assert [row["ruleset"] for row in exported(ada, "reviews")] == ["league"]

    assert ada.get(asking, ruleset=id).status_code == (503 if "exports" in asking else 200)
    work()

    for name in ("reviews", "decisions"):
        assert {row["ruleset"] for row in exported(ada, name, ruleset=id)} == {id}
        assert {row["ruleset"] for row in exported(ada, name)} == {"league"}


def test_a_box_of_its_own_is_in_the_boxes_column(ada, kitchen):
    boxes = ada.play_out(ada.create(kitchen["id"]))["seats"][0]["scorecard"]["boxes"]
    aggregates.drain()
    [row] = exported(ada, "scorecards")
    assert (json.loads(row["boxes"]), row["sixes"], row["chance"]) == (boxes, boxes["sixes"], None)
    assert "pot_luck" not in row
    assert sql("SELECT (boxes ->> 'pot_luck')::int FROM analytics.scorecards") == [
        (boxes["pot_luck"],)
    ]


def test_the_rulesets_file_gives_away_no_secret_id(ada, bob, staff, kitchen, league, monkeypatch):
    monkeypatch.setattr(ruleset_cards, "RULESETS_A_CHUNK", 1)
    private, unplayed = (post_rules(ada)["id"] for _ in range(2))
    ada.play_out(ada.create(kitchen["id"]))
    ada.play_out(ada.create(private, visibility="private"))

    def ids(client, **query):
        return [row["ruleset"] for row in exported(client, "rulesets", **query)]

    public = sorted([*RULESETS, "league", kitchen["id"]])
    assert ids(ada) == ids(bob, private=True) == public
    assert ids(ada, private=True) == sorted([*public, private])
    assert ids(staff, private=True) == sorted([*public, private, unplayed])
    assert ids(bob, after="r-hizee") == public[public.index("hizee") + 1 :]
    [row] = exported(bob, "rulesets", ruleset=kitchen["id"])
    assert json.loads(row["rules"]) == kitchen["rules"]
    assert json.loads(row["boxes"])[-1]["label"] == "Granny's pot"


def test_games_go_on_without_the_feature(ada, kitchen, monkeypatch):
    game = ada.create(kitchen["id"])
    monkeypatch.setattr(rulesets, "library", None)
    monkeypatch.setattr("games.projections.tables.supplier", None)
    rulesets.clear_cache()
    assert ada.play_out(game)["status"] == "finished"
    aggregates.drain()
    assert named(ada, "/games") == {kitchen["id"]}
    assert named(ada, "/stats/categories", player="me") == named(ada, "/players/me/stats") == set()
    assert invalid_fields(ada.post("/games", {"ruleset": kitchen["id"]})) == ["ruleset"]
