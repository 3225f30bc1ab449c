"""What each release promised. `releases/VERSION/` is frozen: add to it, and never edit it."""

import copy
import csv
import json
from pathlib import Path

import pytest

from games.projections.catalog import PROJECTIONS
from tests.api_client import PASSWORD, Api
from tests.contract import read_schema, schema
from tests.promises.breaks import breaks, holds
from tests.sheets import steps as sheets
from tests.stack import Stack, eventually

RELEASES = sorted((Path(__file__).parent / "releases").iterdir())


def current():
    return json.loads(json.dumps(schema()))


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_no_client_of_a_released_schema_breaks(release):
    assert breaks(read_schema(release / "schema.yaml"), current()) == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_every_type_of_a_released_schema_keeps_its_name(release):
    released = read_schema(release / "schema.yaml")["components"]["schemas"]
    assert set(released) - set(schema()["components"]["schemas"]) == set()


def roll(document):
    return document["paths"]["/api/v1/games/{id}/roll"]["post"]


def fields(document, name):
    return document["components"]["schemas"][name]["properties"]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda new: new["paths"].pop("/api/v1/me/export"), "is gone"),
        (lambda new: roll(new).update(operationId="throw"), "its id changed"),
        (lambda new: roll(new)["responses"]["409"]["x-codes"].pop(), "409 lost"),
        (lambda new: roll(new)["parameters"][0].update(required=True), "is now required"),
        (lambda new: new["paths"]["/api/v1/games"]["get"]["security"].pop(), "needs a token"),
        (lambda new: fields(new, "Scorecard").pop("bonus"), "scorecard.bonus is gone"),
        (lambda new: fields(new, "Turn")["round"].update(type=["integer", "null"]), "changed type"),
        (lambda new: fields(new, "DiceRolled")["dice"].update(type="string"), "data"),
        (lambda new: fields(new, "RollRequest").pop("entropy"), "body.entropy is gone"),
        (lambda new: fields(new, "RollRequest")["loaded_face"].update(maximum=5), "tighter"),
        (lambda new: fields(new, "NewSeatRequest")["kind"]["enum"].pop(), "lost values"),
        (
            lambda new: fields(new, "NewGameRequest")["ruleset"].update(enum=["hizee"]),
            "lost values",
        ),
        (lambda new: fields(new, "RollRequest")["entropy"].update(pattern="^a$"), "pattern"),
    ],
)
def test_breaks_are_noticed(change, fault):
    changed = current()
    change(changed)
    assert fault in breaks(current(), changed)[0]


def test_additions_are_no_break():
    changed = current()
    fields(changed, "Game")["title"] = fields(changed, "RollRequest")["note"] = {"type": "string"}
    fields(changed, "NewSeatRequest")["kind"]["enum"].append("coach")
    event = copy.deepcopy(changed["components"]["schemas"]["DiceKeptEvent"])
    event["properties"]["type"]["const"] = "dice_admired"
    changed["components"]["schemas"]["Event"]["anyOf"].append(event)
    assert breaks(current(), changed) == []


def rows(text):
    return list(csv.DictReader(text.splitlines()))


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_released_database_opens_whole_and_plays_on(release):
    frozen = json.loads((release / "answers.json").read_text())
    stack = Stack()
    assert stack.run("restore", release / "database.dump").returncode == 0
    # The dump ages, so the clock is set back to when it was made.
    stack.env |= {"PYTHONPATH": str(Path(__file__).parent / "clock"), "NOW": frozen["made_at"]}
    with stack:
        ada, bob = (stack.api().sign_in(name, PASSWORD) for name in ("ada", "bob"))
        assert Api(stack.url, frozen["guest_token"]).read("/me")["is_guest"]
        versions = {name: projection.version for name, projection in PROJECTIONS.items()}
        eventually(lambda: dict(stack.sql("TABLE games_projectionversion")) == versions)
        assert stack.run("rebuild", "--check").returncode == 0
        for path, answer in frozen["answers"].items():
            response = ada.get(path)
            if ".csv" in path:
                now, then = rows(response.text), rows(answer)
                *old_columns, last = then[0]
                assert (list(now[0])[: len(old_columns)], list(now[0])[-1]) == (old_columns, last)
            else:
                now, then = response.json(), answer
            assert holds(now, then), path
        for path, answer in frozen.get("key_answers", {}).items():
            key = Api(stack.url, frozen["key"])
            now = key.read(path)
            if "last_id" in answer and now["last_id"] != answer["last_id"]:
                # Postgres's clock is not set back, so the contest that was open has now closed.
                [closed] = key.read("/changes", after=answer["last_id"])["results"]
                assert closed["type"] == "contest.closed"
                answer["last_id"] = closed["id"]
            assert holds(now, answer), path
        for sheet in ada.read("/sheets", status="open")["results"]:
            before = ada.read(sheets.at(sheet))["version"]
            assert sheets.enter(ada, sheet, 2, "chance", 20)["version"] == before + 1
        if release.name == "1.0.0":  # what it did not count is there all the same
            [stats] = ada.read("/players/ada/stats", ruleset="lucky_dice")["results"]
            assert (stats["games_needed"], stats["opponents_needed"]) == (8, 3)
            [left] = ada.read("/games", status="abandoned")["results"]
            reasons = left["end_reason"], left["seats"][0]["resign_reason"]
            assert reasons == ("all_resigned", "resigned")
        retry = frozen["retry"]
        again = ada.post(retry["path"], headers={"Idempotency-Key": retry["key"]})
        assert holds(again.json(), retry["answer"])

        games = ada.read("/games", player="me", status="active")["results"]
        assert {game["ruleset"] for game in games} == set(frozen["rulesets"])
        for game in games:
            assert ada.play_out(game, bob)["status"] == "finished"
            record = ada.get(f"/games/{game['id']}/record").text
            assert stack.run("verify", "-", input=record).returncode == 0
        eventually(lambda: not stack.sql("SELECT FROM games_outbox WHERE position IS NULL"))
        assert stack.run("rebuild", "--check").returncode == 0
