from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.services import clocks
from tests.api_client import Api, ok, refused


def seats(game):
    return [
        (seat["kind"], seat["initials"], seat["account"] and seat["account"]["username"])
        for seat in game["seats"]
    ]


def post(who, game, command):
    return who.post(f"/games/{game['id']}/{command}")


def test_a_game_starts_once_no_seat_is_open(ada, bob, cy):
    game = ada.create(seats="open me open")
    assert (game["status"], game["turn"], game["turn_seconds"]) == ("waiting", None, 259_200)
    assert refused(post(ada, game, "roll")) == (409, "game_not_active")
    assert refused(post(ada, game, "join")) == (409, "already_joined")
    assert bob.do(game, "join", initials="BB")["status"] == "waiting"
    game = cy.do(game, "join")
    assert seats(game) == [
        ("account", "BB", "bob"),
        ("account", "P2", "ada"),
        ("account", "P3", "cyd"),
    ]
    assert (game["status"], game["rated"]) == ("active", True)
    assert game["turn"]["deadline"]
    assert refused(post(ada, game, "roll")) == (409, "not_your_turn")
    assert refused(post(Api().as_guest(), game, "join")) == (409, "game_full")
    assert refused(post(bob, game, "leave")) == (409, "game_not_waiting")


def test_a_game_with_one_full_account_is_not_rated_even_if_its_guest_upgrades(ada):
    guest = Api().as_guest()
    game = guest.do(ada.create(seats="me open"), "join")
    ok(guest.post("/me/upgrade", {"username": "grown", "password": "a long password"}))
    assert not ada.read(f"/games/{game['id']}")["rated"]


def test_leaving_frees_the_seat_and_the_creators_leaving_abandons(ada, bob):
    game = bob.do(ada.create(seats="me open open"), "join", initials="BB")
    left = bob.do(game, "leave")
    assert (seats(left)[1], left["share_code"]) == (("open", "P2", None), None)
    assert seats(ada.read(f"/games/{game['id']}", version=2))[1] == ("account", "BB", "bob")
    assert ada.do(game, "leave")["status"] == "abandoned"
    assert refused(post(bob, game, "join")) == (409, "game_not_waiting")


def test_starting_early_closes_the_seats_up(ada, bob):
    game = bob.do(ada.create(seats="open open me local"), "join")
    assert refused(post(bob, game, "start")) == (403, "not_creator")
    game = ada.do(game, "start")
    assert seats(game) == [
        ("account", "P1", "bob"),
        ("account", "P3", "ada"),
        ("local", "P4", None),
    ]
    assert [seat["seat"] for seat in game["seats"]] == [1, 2, 3]
    assert ada.play_out(game, bob)["status"] == "finished"


def test_a_private_game_is_joined_by_its_code(ada, bob):
    game = ada.create(seats="me open", visibility="private")
    join = f"/games/{game['id']}/join"
    assert bob.read("/games", joinable=True)["results"] == []
    assert refused(bob.post(join, code="é" * 16)) == (404, "not_found")
    assert ok(bob.post(join, code=game["share_code"].upper()))["share_code"] == game["share_code"]


@pytest.mark.parametrize(
    ("plan", "days", "sweep"),
    [("me open", 7, clocks.expire_deadlines), ("me", 30, clocks.expire_idle_games)],
)
def test_forgotten_games_are_swept_up(ada, plan, days, sweep):
    game = ada.create(seats=plan)
    for waited, status in [(days - 0.01, game["status"]), (days + 0.01, "abandoned")]:
        with time_machine.travel(timezone.now() + timedelta(days=waited)):
            sweep()
        assert ada.read(f"/games/{game['id']}")["status"] == status


class TestRematch:
    @pytest.fixture
    def ended(self, ada, bob):
        game = bob.do(
            ada.create("hizee", "me open local", loaded_dice=True, turn_seconds=60), "join"
        )
        assert refused(post(ada, game, "rematch")) == (409, "game_not_over")
        ada.do(game, "resign")
        return bob.do(game, "resign")

    def test_holds_the_seats_for_the_same_accounts(self, ended, ada, bob, cy):
        assert refused(post(cy, ended, "rematch")) == (403, "not_a_player")
        new = ok(post(bob, ended, "rematch"), 201)
        assert seats(new) == [
            ("open", "P1", "ada"),
            ("account", "P2", "bob"),
            ("local", "P3", None),
        ]
        assert (new["rematch_of"], new["loaded_dice"], new["turn_seconds"]) == (
            ended["id"],
            True,
            60,
        )
        assert new["fairness"]["commitment"] != ended["fairness"]["commitment"]
        assert ada.read(f"/games/{ended['id']}")["rematch_id"] == new["id"]
        assert [len(who.read("/games", joinable=True)["results"]) for who in (ada, cy)] == [1, 0]
        assert (
            refused(post(cy, new, "join"))
            == refused(post(cy, ended, "rematch"))
            == (409, "game_full")
        )
        assert ok(post(bob, ended, "rematch"), 201) == new
        joined = ok(post(ada, ended, "rematch"), 201)
        assert (joined["id"], joined["status"]) == (new["id"], "active")
        assert joined["seats"][2]["played_by"] == ada.account["id"]

    def test_started_early_it_drops_an_absent_players_local_seat(self, ended, bob):
        new = ok(post(bob, ended, "rematch"), 201)
        assert seats(bob.do(new, "start")) == [("account", "P2", "bob")]

    def test_holds_no_seat_for_a_deleted_account(self, ended, ada, bob):
        ada.send("DELETE", "/me")
        assert seats(ok(post(bob, ended, "rematch"), 201)) == [("account", "P2", "bob")]

    def test_that_was_called_off_is_not_offered_again(self, ended, ada, bob):
        bob.do(ok(post(bob, ended, "rematch"), 201), "leave")
        for player in (ada, bob):
            assert refused(post(player, ended, "rematch")) == (409, "game_not_waiting")

    def test_an_old_share_code_takes_no_seat_in_it(self, ada, cy):
        old = ada.do(ada.create(seats="me open", visibility="private"), "leave")
        ok(post(ada, old, "rematch"), 201)
        asked = cy.post(f"/games/{old['id']}/rematch", code=old["share_code"])
        assert refused(asked) == (409, "game_full")


def test_anothers_seat_is_forbidden_before_the_version_is_stale(ada, bob):
    game = bob.do(ada.create(seats="me open"), "join")
    resigning = bob.post(f"/games/{game['id']}/resign", {"seat": 1, "expected_version": 1})
    assert refused(resigning) == (403, "not_a_player")
