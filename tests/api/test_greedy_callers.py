"""What one caller can ask for is bounded, and costly work is kept from the threads of moves."""

import pytest
from django.core import checks

from config.api.costs import Cost, cost_of
from games.engine import lobby
from games.engine.evolve import fold
from games.models import Event
from games.projections import aggregates
from games.services import bots
from games.store import history, snapshots
from tests.api_client import invalid_fields, refused
from tests.contract import operations
from tests.stats.ended import sql

ID = "00000000-0000-0000-0000-000000000001"
SHEET_COMMANDS = ("entries", "clear", "undo", "finish", "reopen")
COMMANDS = ("roll", "keep", "score", "resign", "claim", "join", "leave", "start", "rematch")


def cost(method, path, query="", length=0):
    environ = {"REQUEST_METHOD": method, "QUERY_STRING": query, "CONTENT_LENGTH": length}
    return cost_of({**environ, "PATH_INFO": path})


def test_only_playing_shares_the_threads_of_moves():
    cheap = {
        f"{method} {path}"
        for method, path, _ in operations()
        if cost(method, f"/api/v1{path}".replace("{id}", ID)) is not Cost.HIGH
    }
    playing = {f"POST /games/{{id}}/{name}" for name in (*COMMANDS, "decline")}
    waiting = {"GET /games/{id}", "GET /games/{id}/stream", "GET /me/stream", "GET /me/ticket"}
    scoring = {f"POST /sheets/{{id}}/{name}" for name in SHEET_COMMANDS}
    scoring |= {"GET /sheets/{id}", "GET /sheets/{id}/stream"}
    # A key's sign-in hashes no password, and `/server` needs no database.
    others = {"POST /games", "POST /tokens/external", "GET /server"}
    assert cheap == {*playing, *waiting, *scoring, *others}
    assert cost("GET", f"/api/v1/games/{ID}", "%76ersion=9") is Cost.HIGH
    assert cost("POST", f"/api/v1/games/{ID}/roll/", length=60_000) is Cost.HIGH
    assert cost("POST", "/admin/login/") is Cost.HIGH
    assert cost("GET", "/healthz") is Cost.PLAIN


def test_thousands_of_boxes_are_refused_as_one_error(anyone):
    body = {"dice": [1] * 5, "boxes": {str(n): "" for n in range(5000)}}
    assert invalid_fields(anyone.post("/rulesets/hizee/score", body)) == ["boxes"]


def test_a_past_state_is_folded_without_the_keeps_of_earlier_turns(ada):
    game = ada.create()
    for _ in range(3):
        game = ada.do(game, "roll")
        for position in range(4):
            game = ada.do(game, "keep", keep=[position])
        game = ada.play_turn(ada.do(game, "roll"))
    state = snapshots.load(game["id"]).game
    events = history.events(state)
    for version in range(1, state.version):
        assert history.as_it_stood(state, version) == fold(events[:version])
    assert len(history.telling_events(state, state.version)) == len(events) - 12


def test_joining_and_leaving_comes_to_an_end(ada, bob, monkeypatch):
    monkeypatch.setattr(lobby, "MAX_LOBBY_EVENTS", 6)
    game = ada.create(seats="me open open")
    for _ in range(3):
        bob.do(bob.do(game, "join"), "leave")
    assert refused(bob.post(f"/games/{game['id']}/join")) == (409, "too_many_joins")
    assert ada.do(game, "start")["status"] == "active"


def test_a_bot_waits_for_one_turn_of_each_other_creator_however_many_they_have(ada, bob):
    for _ in range(3):
        ada.create(seats="easy easy easy me")
    lone = bob.create(seats="easy me")
    bots.move_bots()
    turns = Event.objects.filter(type="category_scored").order_by("id")
    order = [str(game_id) for game_id in turns.values_list("game_id", flat=True)]
    assert len(order) == 10
    assert lone["id"] in order[:2]


@pytest.mark.parametrize("ended", [False, True])
def test_a_game_of_a_ruleset_that_this_build_lacks_hurts_no_other(ada, ended):
    alien, own = (ada.play_out(ada.create(name)) for name in ("classic", "hizee"))
    aggregates.drain()
    if not ended:
        alien = ada.create("classic", "easy me")
    for table in ("game", "scorecard", "career", "standing", "tally"):
        sql(f"UPDATE games_{table} SET ruleset = 'generala' WHERE ruleset = 'classic'")
    sql("UPDATE games_game SET state = state || jsonb_build_object('ruleset_id', ruleset)")

    [warning] = checks.run_checks(tags=["database"], databases=["default"])
    assert "generala" in warning.msg
    assert ada.read("/games")["results"] == [own]
    for path in ("/stats/categories", "/stats/scores?player=me", "/players/me/stats"):
        assert [row["ruleset"] for row in ada.read(path)["results"]] == ["hizee"]
    assert len(ada.read("/me/export")["games"]) == 1
    assert "generala" not in ada.get("/exports/events.csv").text
    answer = ada.get(f"/games/{alien['id']}")
    assert (answer.status_code, "generala" in answer.json()["detail"]) == (404, True)
    bots.move_bots()
