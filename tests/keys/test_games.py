"""A key creates and reads games."""

import json

import pytest

from accounts.models import Account
from games.projections.aggregates import drain
from tests.api_client import frames, invalid_fields, ok, refused
from tests.contests.steps import close, host, score
from tests.friends.people import block
from tests.keys.steps import ask_for_game, key_client, make_game, seats
from tests.notices.test_games import kinds


def listed(client, **query):
    return [game["id"] for game in client.read("/games", **query)["results"]]


def exported(client, **query):
    answer = client.get("/exports/games.ndjson", **query)
    assert answer.status_code == 200, answer.text
    return [json.loads(line)["game_id"] for line in answer.iter_lines()]


def test_a_game_for_two_starts_at_once_and_counts(key, ada, bob):
    bot = {"kind": "bot", "level": "easy"}
    assert make_game(key, seats=[bot, *seats(bob)])["creator"]["username"] == "bob"

    game = make_game(key, ada, bob)

    assert (game["status"], game["creator"]["username"], game["rated"]) == ("active", "ada", True)
    assert game["source"] == {"kind": "key", "id": str(key.key_id)}
    assert (game["turn_seconds"], game["scripted"]) == (3 * 24 * 3600, False)
    assert "game_started" in set(kinds(ada)) & set(kinds(bob))
    ada.play_out(game, bob)
    drain()
    assert len(ada.read("/leaderboards/hizee")["results"]) == 2


def test_a_key_can_invite_and_leave_a_seat_open(key, ada, bob, cy):
    plan = [*seats(ada), {"kind": "open", "account": "bob"}, {"kind": "open"}, {"kind": "local"}]
    game = make_game(key, seats=plan, visibility="private")
    bob.do(game, "join")
    game = ok(cy.post(f"/games/{game['id']}/join", code=game["share_code"]))
    assert (game["status"], game["seats"][3]["played_by"]) == ("active", ada.account["id"])

    bob.send("PATCH", "/me", {"invitations": "friends"})
    assert refused(ask_for_game(key, seats=plan)) == (403, "not_available")
    assert make_game(key, ada, bob)["status"] == "active"


def test_blocks_and_bans_hold(key, ada, bob, cy):
    block(cy, bob)
    assert refused(ask_for_game(key, ada, bob, cy)) == (403, "not_available")
    Account.objects.filter(username="ada").update(is_active=False)
    assert refused(ask_for_game(key, ada)) == (403, "not_available")
    assert listed(key) == []


ADA = {"kind": "account", "account": "ada"}


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"seats": None}, "seats"),
        ({"seats": [ADA, {"kind": "me"}]}, "seats"),
        ({"seats": [{"kind": "bot"}, {"kind": "open", "account": "ada"}]}, "seats"),
        ({"seats": [{"kind": "account"}]}, "seats.0.account"),
        ({"seats": [{"kind": "account", "account": "me"}]}, "seats.0.account"),
        ({"seats": [ADA, {"kind": "account", "account": "ADA"}]}, "seats.1.account"),
        ({"metadata": "text"}, "metadata"),
        ({"metadata": {"a": "x" * 2048}}, "metadata"),
        ({"test_dice": []}, "test_dice"),
        ({"test_dice": [6, 7]}, "test_dice.1"),
        ({"test_dice": [6] * 1001}, "test_dice"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_game_is_refused(key, ada, body, field):
    assert invalid_fields(ask_for_game(key, ada, **body)) == [field]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"seats": [{"kind": "me"}, {"kind": "account", "account": "bob"}]}, "seats.1.kind"),
        ({"metadata": {}}, "metadata"),
        ({"test_dice": [6]}, "test_dice"),
    ],
)
def test_not_even_staff_can_use_what_is_for_keys(ada, bob, body, field):
    Account.objects.update(is_staff=True)
    assert invalid_fields(ada.post("/games", {"ruleset": "hizee", **body})) == [field]


def test_each_key_has_its_own_idempotency_keys(key, ada):
    once = {"headers": {"Idempotency-Key": "1"}, "metadata": {"n": 1}}
    first = make_game(key, ada, **once)
    ada.do(first, "roll")

    assert make_game(key, ada, **once) == first
    assert make_game(key_client("players"), ada, **once)["id"] != first["id"]
    assert ada.post("/games", {"ruleset": "yatzy"}, headers=once["headers"]).status_code == 201
    changed = ask_for_game(key, ada, **once | {"metadata": {"n": 2}})
    assert refused(changed) == (422, "idempotency_key_reused")


def test_metadata_is_shown_to_keys_only_and_is_in_no_event(key, ada, anyone):
    game = make_game(key, ada, metadata={"league": "spring", "note": None})
    path = f"/games/{game['id']}"

    assert game["metadata"] == {"league": "spring", "note": None}
    assert key_client("read").read("/games")["results"][0]["metadata"] == game["metadata"]
    for client in (ada, anyone, key_client("moderate")):
        assert "metadata" not in client.read(path)
    assert "spring" not in key.get(f"{path}/record").text
    ok(key.send("PUT", f"{path}/metadata", {"league": "autumn"}))
    assert key.read(path) == {**game, "share_code": None, "metadata": {"league": "autumn"}}


@pytest.mark.parametrize("command", ["roll", "keep", "score"])
def test_a_move_in_a_keys_game_is_still_one_statement(key, ada, command, django_assert_num_queries):
    game = make_game(key, ada, metadata={"league": "spring"}, test_dice=[1, 2, 3, 4, 5, 6])
    ada.do(game, "roll")
    body = {"roll": {}, "keep": {"keep": [0]}, "score": {"category": "chance"}}[command]
    with django_assert_num_queries(1):
        ada.do(game, command, **body)


def test_read_sees_private_games_but_no_unpublished_secret(key, ada):
    ended = ada.do(ada.do(ada.create(visibility="private"), "roll"), "resign")
    playing = ada.create(visibility="private")
    drain()

    assert listed(key) == listed(key, player="ada") == [playing["id"], ended["id"]]
    assert listed(key_client("players")) == []
    assert key.read(f"/games/{playing['id']}")["fairness"]["secret"] is None
    assert (exported(key), exported(key, private=True)) == ([], [ended["id"]])
    assert refused(key_client("players").get("/stats/dice", private=True)) == (403, "missing_scope")


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_a_contests_game_is_hidden_until_the_close(key, ada, visibility):
    contest = host(ada, visibility=visibility)
    game = score(ada, contest)
    path = f"/games/{game['id']}"
    drain()

    for part in ("", "/events", "/replay", "/record", "/review", "/stream"):
        assert refused(key.get(path + part)) == (404, "not_found")
    assert key.send("PUT", f"{path}/metadata", {}).status_code == 404
    assert listed(key) == exported(key, private=True) == []
    assert key.read("/players/ada/export")["games"] == []
    close(contest)
    assert listed(key) == exported(key, private=True) == [game["id"]]
    assert frames(key.get(f"{path}/stream"))[-1]["game"]["fairness"]["secret"]


def test_restricted_exports_are_for_keys_and_staff_and_ones_own_rows(key, ada, bob, settings):
    game = ada.do(ada.do(ada.create(), "roll"), "resign")
    drain()
    assert exported(bob) == [game["id"]]

    settings.EXPORTS_ARE_RESTRICTED = True

    for answer in (
        bob.get("/exports/games.csv"),
        bob.get("/exports/events.parquet", player="ada"),
        bob.get("/exports/players.ndjson"),
    ):
        assert refused(answer) == (403, "not_staff")
    assert exported(key) == exported(ada, player="me") == exported(ada, player="ADA") != []
    assert bob.get("/me/export").status_code == 200
    Account.objects.filter(username="bob").update(is_staff=True)
    assert exported(bob) == [game["id"]]
