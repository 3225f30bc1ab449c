"""Each type of change is logged once, wherever its cause comes from."""

import pytest
from django.core.management import call_command
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from accounts.models import Account
from config.models import Change
from games.projections import aggregates, game_recounts
from games.rules import RULESETS
from tests.api_client import PASSWORD, Api, ok
from tests.changes.steps import logged
from tests.contests.steps import at, host
from tests.moderation.conftest import admin, staff  # noqa: F401
from tests.moderation.steps import impose, lift
from tests.stats.ended import ended

OF_GAMES = ("game.ended", "game.voided", "game.unvoided")


def types_about(subject):
    return [name for name, data in logged() if next(iter(data.values())) == subject["id"]]


def test_an_accounts_life_is_logged_with_no_name(db):
    guest = Api().as_guest()
    ok(guest.post("/me/upgrade", {"username": "ada", "password": PASSWORD}))
    ok(guest.send("PATCH", "/me", {"username": "adele"}))
    assert guest.send("DELETE", "/me", {"current_password": PASSWORD}).status_code == 204
    assert logged() == [
        (f"account.{name}", {"account_id": guest.account["id"]})
        for name in ("created", "changed", "changed", "deleted")
    ]


def test_what_no_reader_can_see_is_not_logged(ada):
    Api().sign_in("ada")
    ok(ada.send("PATCH", "/me", {"username": "ada", "muted": ["your_turn"]}))
    assert types_about(ada.account) == ["account.created"]


def test_bans_and_the_admins_edits_are_logged(ada, staff, admin):  # noqa: F811
    lift(staff, impose(staff, "ban", player="ada"))
    page = f"/admin/accounts/account/{ada.account['id']}"
    admin.post(f"{page}/change/", {"new_username": "adele", "is_active": "on"})
    admin.post(f"{page}/delete/", {"post": "yes"})
    assert types_about(ada.account) == [
        "account.created",
        *["account.changed"] * 3,
        "account.deleted",
    ]


def test_accounts_from_commands_and_bulk_writes_are_logged(db):
    call_command("createsuperuser", "--noinput", "--username=root", verbosity=0)
    Account.objects.bulk_create(Account(username=name, username_key=name) for name in "ab")
    created = {data["account_id"] for _, data in logged("account.created")}
    assert created == {str(account.id) for account in Account.objects.all()}
    assert len(created) == 3


def test_a_change_is_rolled_back_with_its_cause(db):
    with transaction.atomic():
        Account.objects.create(username="ada")
        transaction.set_rollback(True)
    assert logged() == []


def test_a_solo_games_end_is_logged_once_it_is_counted(ada):
    game = ada.play_out(ada.create(visibility="private"))
    assert logged(*OF_GAMES) == []
    aggregates.drain()
    seat = {"seat": 1, "account_id": ada.account["id"], "external_id": None, "counted": True}
    seat |= {"total": game["seats"][0]["scorecard"]["total"], "rank": 1}
    same = {name: game[name] for name in ("ruleset", "status", "end_reason", "ended_at")}
    data = {"game_id": game["id"], **same, "source": None, "metadata": None, "seats": [seat]}
    assert logged(*OF_GAMES) == [("game.ended", data)]


def test_a_cancelled_table_is_logged(ada):
    ada.do(ada.create(seats="me open"), "leave")
    aggregates.drain()
    [(_, data)] = logged("game.ended")
    assert (data["status"], data["end_reason"]) == ("abandoned", "creator_left")


def test_a_void_is_logged_once_the_scorecards_show_it(staff):  # noqa: F811
    game = {"id": ended(ann=100, ben=200)}
    lift(staff, impose(staff, "void", game_id=game["id"]))
    impose(staff, "void", game_id=game["id"])
    assert types_about(game) == ["game.ended"]
    game_recounts.drain()
    assert types_about(game) == ["game.ended", "game.voided", "game.unvoided", "game.voided"]


@pytest.mark.parametrize("has_ended", [False, True])
def test_a_void_before_the_count_is_logged(ada, staff, has_ended):  # noqa: F811
    game = ada.play_turn(ada.create())
    if has_ended:
        ada.do(game, "resign")
    impose(staff, "void", game_id=game["id"])
    game_recounts.drain()
    assert types_about(game) == ([] if has_ended else ["game.voided"])
    if not has_ended:
        ada.do(game, "resign")
    aggregates.drain()
    assert types_about(game) == ["game.voided", "game.ended"]
    assert logged("game.ended")[0][1]["seats"][0]["counted"] is False


def test_nothing_is_logged_of_a_contests_game_before_the_close(ada, bob, staff):  # noqa: F811
    contest = host(ada)
    game = bob.do(bob.play_turn(ok(bob.post(at(contest, "play")), 201)), "resign")
    impose(staff, "void", game_id=game["id"])
    aggregates.drain(), game_recounts.drain()
    assert logged("contest.closed", *OF_GAMES) == []
    ok(ada.post(at(contest, "close")))
    aggregates.drain()
    assert types_about(contest) == ["contest.closed"]
    assert types_about(game) == ["game.voided", "game.ended"]
    assert logged("game.ended")[0][1]["source"] == {"kind": "contest", "id": contest["id"]}


def test_a_rebuild_logs_nothing(staff):  # noqa: F811
    impose(staff, "void", game_id=ended(ann=100, ben=200))
    ended(ann=300, ben=200)
    game_recounts.drain()
    before = logged()
    with connection.cursor() as cursor:
        cursor.execute("UPDATE games_scorecard SET total = 1")  # so that it has rows to mend
    call_command("rebuild", verbosity=0)
    assert (logged(), Change.objects.count()) == (before, len(before))


def test_every_move_is_one_statement_even_the_last(ada):
    game = ada.play_turn(ada.create())
    moves = 2 * (RULESETS[game["ruleset"]].rounds - 1)
    with CaptureQueriesContext(connection) as statements:
        assert ada.play_out(game)["status"] == "finished"
    assert len(statements) == moves
