"""The notice that an opponent has left a game that goes on."""

from datetime import timedelta

import time_machine
from django.utils import timezone

from games.engine.commands import Expire
from games.engine.terms import By
from games.services.evictions import evict_closed_accounts
from games.services.server import command_each
from tests.api_client import player_json
from tests.notices.test_games import kinds, notices


def leavers(api):
    return [each["player"]["id"] for each in notices(api) if each["kind"] == "opponent_left"]


def test_each_resignation_is_told_to_those_who_play_on(ada, bob, cy):
    game = cy.do(bob.do(ada.create(seats="me open open"), "join"), "join")
    bob.do(cy.do(game, "resign"), "resign")
    assert leavers(ada) == [cy.account["id"], bob.account["id"]]
    assert (leavers(bob), leavers(cy)) == ([cy.account["id"]], [])


def test_deleting_an_account_is_told_without_its_name(ada, bob):
    bob.do(ada.create(seats="me open"), "join")
    bob.send("DELETE", "/me"), evict_closed_accounts()
    last = notices(ada)[-1]
    assert last["kind"] == "opponent_left"
    assert last["player"] == player_json(bob.account["id"], None)


def test_a_player_whom_the_clock_resigns_has_left_too(ada, bob):
    game = bob.do(ada.create(seats="me open", turn_seconds=10), "join")
    for minutes in range(1, 6):
        with time_machine.travel(timezone.now() + timedelta(minutes=minutes)):
            command_each([game["id"]], By.SYSTEM, lambda _: Expire())
    assert (leavers(ada), leavers(bob)) == ([], [ada.account["id"]])


def test_a_local_seat_or_a_resignation_that_ends_the_game_is_no_departure(ada, bob):
    game = bob.do(ada.create(seats="me local open"), "join")
    ada.do(game, "resign", seat=2)
    assert leavers(bob) == []
    ada.do(bob.do(game, "resign"), "resign")
    assert kinds(bob) == ["game_ended"]
