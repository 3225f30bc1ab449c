"""What an analyst needs beyond ended games: refetching by id, ratings, and who is playing now."""

import io
from datetime import timedelta
from uuid import uuid4

import polars
import pytest
import time_machine
from django.db import connection
from django.utils import timezone
from psycopg import connect

from accounts.models import Account
from games.projections import aggregates
from games.projections.queries import exports, under_way
from tests.api_client import PASSWORD, Api, invalid_fields, ok
from tests.contests.steps import at, host
from tests.exports.test_exports import NAMES, rows
from tests.keys.steps import key_client
from tests.moderation.conftest import staff  # noqa: F401
from tests.stats.ended import NO_SHOW, Claims, ended


def ids(client, name, **query):
    return list(dict.fromkeys(row["game_id"] for row in rows(client, name, **query)))


def test_game_id_fetches_those_games_again_and_no_private_one_for_a_stranger(ada, monkeypatch):
    monkeypatch.setattr(exports, "STRIDE", 1)
    first, _, hidden, last = (ended(ann=n, ben=2, private=n == 2) for n in range(4))
    asked = [last.upper(), hidden, first, first, str(uuid4())]
    for name in [*NAMES, "ratings"]:
        expected = [row for row in rows(ada, name) if row["game_id"] in (first, last)]
        assert rows(ada, name, game_id=asked) == expected != []
    assert ids(key_client("read"), "games", game_id=asked, private=True) == [first, hidden, last]
    assert invalid_fields(ada.get("/exports/games.csv", game_id=[first, "7"])) == ["game_id.1"]
    assert invalid_fields(ada.get("/exports/games.csv", game_id=[first] * 201)) == ["game_id"]


def test_games_say_where_they_came_from_and_how_they_ended_as_the_api_does(ada, bob):
    ended(ann=1), ended(ann=Claims(5), ben=NO_SHOW)
    over = bob.do(ada.do(bob.do(ada.create(seats="me open"), "join"), "resign"), "resign")
    ada.do(ok(ada.post(f"/games/{over['id']}/rematch"), 201), "leave")
    contest = host(ada, visibility="public")
    bob.do(ok(bob.post(at(contest, "play")), 201), "resign")
    ok(ada.post(at(contest, "close")))
    aggregates.drain()
    found = rows(ada, "games")
    for row in found:
        game = ada.read(f"/games/{row['game_id']}")
        source = row["source_id"] and {"kind": row["source_kind"], "id": row["source_id"]}
        assert (source, row["end_reason"]) == (game["source"], game["end_reason"])
    assert [row["rematch_of"] for row in found] == [None, None, None, over["id"], None]
    assert len({row["end_reason"] for row in found}) == 4
    assert found[-1]["source_id"] == contest["id"]


def test_ratings_are_the_players_histories(ada):
    ended(ann=1, ben=2), ended(ann=3), ended(ann=3, ben=2, private=True), ended(ann=1, guest=2)
    found = rows(key_client("read"), "ratings", player="ann", private=True)
    history = ada.read("/players/ann/ratings")["results"]
    assert {(r["rating"], r["rating_change"], r["mu"], r["sigma"]) for r in found} == {
        (r["rating"], r["change"], r["mu"], r["sigma"]) for r in history
    }
    assert [(row["rank"], row["provisional"]) for row in found] == [(2, True), (1, True)]
    assert [row["username"] for row in rows(ada, "ratings")] == ["ann", "ben"]


def test_games_under_way_are_public_or_the_callers_and_never_a_contests(ada, bob, monkeypatch):
    monkeypatch.setattr(under_way, "GAMES_A_CHUNK", 2)
    active, waiting = ada.play_turn(ada.create()), bob.create("hizee", "me open")
    adas, bobs = (each.create(visibility="private") for each in (ada, bob))
    ada.do(ada.create(), "resign"), ok(ada.post(at(host(ada), "play")), 201)
    key = key_client("read")
    for client, query, expected in [
        (key, {}, [active, waiting]),
        (ada, {"private": True}, [active, waiting, adas]),
        (key, {"private": True}, [active, waiting, adas, bobs]),
        (ada, {"private": True, "player": "bob"}, [waiting]),
        (ada, {"ruleset": "hizee", "loaded_dice": False}, [waiting]),
        (ada, {"game_id": [active["id"], bobs["id"]]}, [active]),
    ]:
        assert ids(client, "games_under_way", **query) == [game["id"] for game in expected]
    found = rows(ada, "games_under_way")
    assert [(row["status"], row["round"]) for row in found] == [("active", 2), ("waiting", None)]
    assert found[0]["last_event_at"] > found[0]["created_at"]
    assert invalid_fields(ada.get("/exports/games_under_way.csv", after="c1")) == ["after"]


def last_seen(client):
    return {row["username"]: row["last_seen_on"] for row in rows(client, "players")}


def test_only_staff_and_keys_learn_when_a_player_was_last_seen(ada, bob, staff):  # noqa: F811
    key, later = key_client("read"), timezone.now() + timedelta(days=3)
    joined = bob.account["created_at"][:10]
    with time_machine.travel(later):
        assert ada.read("/me/export")["last_seen"] == [{"day": str(later.date())}]
        ada.send("DELETE", "/tokens/current")
    expected = {"ada": str(later.date()), "bob": joined, "root": joined}
    assert last_seen(key) == last_seen(staff) == expected
    assert set(last_seen(bob).values()) == {None}
    file = polars.read_parquet(io.BytesIO(key.get("/exports/players.parquet").content))
    assert file["last_seen_on"].max() == later.date()
    bob.send("DELETE", "/me", {"current_password": PASSWORD})
    assert last_seen(key)[None] is None


@pytest.mark.django_db(transaction=True)
def test_a_request_does_not_wait_for_a_locked_account_to_note_the_day():
    guest = Api().as_guest()
    with connect(**connection.get_connection_params()) as other:
        other.execute("SELECT FROM accounts_account FOR UPDATE")
        with time_machine.travel(timezone.now() + timedelta(days=3)):
            guest.read("/me")
    assert str(Account.objects.get().last_seen_on) == guest.account["created_at"][:10]
