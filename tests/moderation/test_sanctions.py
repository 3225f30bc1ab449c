import json
from functools import partial
from uuid import uuid4

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from accounts.models import Account
from games.api.records import verify_record
from games.models import Exclusion
from games.moderation.models import Sanction
from games.projections import catalog, reviews
from tests.api_client import PASSWORD, Api, refused
from tests.moderation.steps import board, impose, lift, work
from tests.racing import race
from tests.stack import eventually
from tests.stats.ended import ended

WHOLE = [(1, "ada"), (2, "bob")]


def test_a_ban_ends_everything_and_lifting_it_restores_all_but_the_games(staff, ada, bob):
    ended(ada=300, bob=200)
    own_table = ada.create(seats="me open")
    others_table = ada.do(bob.create(seats="me open open"), "join")
    under_way = bob.do(ada.create(seats="me open"), "join")

    ban = impose(staff, "ban", player="ADA")
    work()
    assert (ban["player"]["username"], ban["created_by"]["username"]) == ("ada", "root")
    assert refused(ada.get("/me")) == (401, "not_authenticated")
    assert Api().post("/tokens", {"username": "ada", "password": PASSWORD}).status_code == 401
    assert board(bob) == [(1, "bob")]
    lift(staff, ban)
    work()
    assert board(Api().sign_in("ada")) == WHOLE

    own, others, game = (
        bob.read(f"/games/{g['id']}") for g in (own_table, others_table, under_way)
    )
    assert (own["status"], others["seats"][1]["kind"]) == ("abandoned", "open")
    assert (game["seats"][0]["resign_reason"], game["seats"][1]["can_claim"]) == ("banned", True)
    [record] = staff.read("/sanctions", player="ada", lifted=True)["results"]
    assert (record["reason"], record["lifted_by"]["username"]) == ("Cheating.", "root")
    assert staff.read("/sanctions", lifted=False)["results"] == []


def test_a_player_is_unranked_while_either_sanction_stands_and_through_a_rebuild(staff, ada, bob):
    ended(ada=300, bob=200)
    unrank, ban = (impose(staff, kind, player="ada") for kind in ("unrank", "ban"))
    lift(staff, ban)
    work()
    call_command("rebuild", verbosity=0)
    assert board(ada) == [(1, "bob")]
    lift(staff, unrank)
    work()
    assert board(ada) == WHOLE


def test_a_voided_game_counts_nowhere_and_keeps_its_events(staff, ada, bob, tables):
    def figures():
        paths = ["/players/ada/stats", "/players/ada/ratings", "/players/ada/versus/bob"]
        paths += ["/stats/scores", "/stats/dice", "/stats/activity", "/leaderboards/lucky_dice"]
        reviews.review_pending(10)
        return [ada.read(path)["results"] for path in paths]

    def play():
        game = ada.play_out(bob.do(ada.create(seats="me open"), "join"), bob)
        work()
        return game

    catalog.note_new_projections()
    play()
    without, game, whole = figures(), play(), figures()
    void = impose(staff, "void", game_id=game["id"])
    work()
    assert (figures(), without[0][0]["reviewed_games"]) == (without, 1)
    record = ada.read(f"/games/{game['id']}/record")
    assert (record["game"]["voided"], record["game"]["seats"][0]["counted"]) == (True, False)
    assert verify_record(json.dumps(record).encode()).version == game["version"]
    call_command("rebuild", "--check", verbosity=0)

    lift(staff, void)
    work()
    assert (figures(), ada.read(f"/games/{game['id']}")["voided"]) == (whole, False)


@pytest.mark.parametrize(
    ("body", "field", "code"),
    [
        ({"kind": "ban", "player": "nobody"}, "player", "unknown_player"),
        ({"kind": "ban", "player": "root"}, "player", "oneself"),
        ({"kind": "unrank", "player": "me"}, "player", "oneself"),
        ({"kind": "ban"}, "player", "required"),
        ({"kind": "ban", "player": "ada", "game_id": str(uuid4())}, "game_id", "invalid"),
        ({"kind": "ban", "player": "ada", "reason": " "}, "reason", "blank"),
        ({"kind": "void", "player": "ada"}, "game_id", "required"),
        ({"kind": "void", "game_id": str(uuid4())}, "game_id", "unknown_game"),
        ({"kind": "void", "game_id": 7}, "game_id", "invalid"),
    ],
)
def test_a_wrong_sanction_changes_nothing(staff, ada, body, field, code):
    [error] = staff.post("/sanctions", {"reason": "Why.", **body}).json()["errors"]
    assert (error["field"], error["code"]) == (field, code)
    assert (Sanction.objects.count(), Exclusion.objects.count()) == (0, 0)


def test_nothing_is_imposed_or_lifted_twice_nor_lifted_by_its_subject(staff, ada):
    Account.objects.update(is_staff=True)
    body = {"kind": "unrank", "player": "ada", "reason": "Again."}
    path = f"/sanctions/{impose(staff, 'unrank', player='ada')['id']}"
    assert refused(staff.post("/sanctions", body)) == (409, "already_sanctioned")
    assert refused(ada.send("DELETE", path)) == (409, "oneself")
    assert staff.send("DELETE", path).status_code == 204
    assert staff.post("/sanctions", body).status_code == 201
    assert refused(staff.send("DELETE", path)) == (409, "already_lifted")
    assert refused(staff.send("DELETE", f"/sanctions/{uuid4()}")) == (404, "not_found")
    assert Exclusion.objects.get().in_force


@pytest.mark.django_db(transaction=True)
def test_two_who_ban_each_other_at_once_leave_one(staff, ada):
    Account.objects.update(is_staff=True)
    race(
        *(
            partial(caller.post, "/sanctions", {"kind": "ban", "player": name, "reason": "No."})
            for caller, name in [(staff, "ada"), (ada, "root")]
        )
    )
    assert (Sanction.objects.count(), Account.objects.filter(is_active=True).count()) == (1, 1)


def test_deleting_an_account_is_no_ban_and_no_way_out_of_one(staff, ada, bob):
    ended(ada=300, bob=200)
    impose(staff, "unrank", player="ada")
    [own] = ada.read("/me/export")["sanctions"]
    assert (own["reason"], "root" in str(own)) == ("Cheating.", False)
    for leaver in (ada, bob):
        leaver.send("DELETE", "/me")
    work()
    assert (board(staff), Sanction.objects.get().reason) == ([(1, None)], "")
    lift(staff, impose(staff, "ban", player=bob.account["id"]))
    assert not Account.objects.get(id=bob.account["id"]).is_active


def test_an_account_deactivated_under_an_earlier_release_is_banned(staff, ada, bob, cy):
    ended(ada=300, bob=200)
    cy.send("DELETE", "/me")
    Account.objects.filter(username="ada").update(is_active=False)
    with connection.cursor() as cursor:  # A table cannot be altered while checks on it are pending.
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
    MigrationExecutor(connection).migrate([("moderation", "0001_initial")])
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes("moderation"))
    with connection.cursor() as cursor:
        cursor.execute("SET CONSTRAINTS ALL DEFERRED")
    work()
    [ban] = staff.read("/sanctions")["results"]
    assert (ban["kind"], ban["created_by"], board(bob)) == ("ban", None, [(1, "bob")])


@pytest.mark.slow
def test_the_worker_carries_sanctions_out_and_a_banned_players_stream_closes(stack):
    def is_listed(player):
        around = player.account["id"]
        return bool(staff.read("/leaderboards/lucky_dice", around=around)["results"])

    staff, cheat, other = (stack.api().sign_up() for _ in range(3))
    stack.sql(f"UPDATE accounts_account SET is_staff = true WHERE id = '{staff.account['id']}'")
    played = cheat.play_out(other.do(cheat.create(seats="me open"), "join"), other)
    game = other.do(cheat.create(seats="me open"), "join")
    eventually(lambda: is_listed(cheat))

    headers = {"Authorization": f"Bearer {cheat.token}"}
    watched = f"/api/v1/games/{other.create()['id']}/stream"
    with cheat._http.stream("GET", watched, headers=headers) as stream:
        impose(staff, "ban", player=cheat.account["id"])
        assert b"game_started" in stream.read()  # which returns only at the stream's end
    eventually(lambda: not is_listed(cheat))
    eventually(lambda: other.read(f"/games/{game['id']}")["seats"][1]["can_claim"])

    assert is_listed(other)
    impose(staff, "void", game_id=played["id"])
    eventually(lambda: not is_listed(other))
