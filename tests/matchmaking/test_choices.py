"""Who is matched first, who last, and who not at all."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.matchmaking import matching
from games.matchmaking.consumers import withdraw_tickets
from games.matchmaking.matching import match_waiting
from games.matchmaking.models import Ticket
from games.models import Game
from tests.api_client import Api, refused
from tests.friends.people import block, id_of
from tests.matchmaking.test_matching import game_of, put, wait
from tests.stats.ended import NO_SHOW, ended


def play(one, other):
    one.do(other.do(other.do(one.create(seats="me open"), "join"), "resign"), "claim")


def miss_games(name, count, hours_ago=0):
    for _ in range(count):
        ended(timezone.now() - timedelta(hours=hours_ago), **{"someone": 100, name: NO_SHOW})


def test_anyone_else_is_preferred_to_the_opponent_just_played(ada, bob, cy):
    play(ada, bob)
    put(ada, 0), put(bob, 0), match_waiting()
    put(cy, 2), match_waiting()
    assert (game_of(ada), game_of(bob)) == (game_of(cy), None)
    assert game_of(cy)


def test_the_two_wait_thirty_seconds_for_another_who_is_far_in_rating(ada, bob, cy):
    play(ada, bob)
    put(ada, 0), put(bob, 0), put(cy, 90), wait(20), match_waiting()
    assert game_of(ada) is None
    wait(10), match_waiting()
    assert game_of(ada) == game_of(bob) is not None


@pytest.mark.parametrize("with_a_blocked_player", [False, True])
def test_with_nobody_else_they_meet_again_in_a_moment(ada, bob, cy, with_a_blocked_player):
    play(ada, bob)
    put(ada), put(bob)
    if with_a_blocked_player:
        block(cy, ada), block(cy, bob), put(cy)
    wait(3), match_waiting()
    assert game_of(ada) == game_of(bob) is not None


def test_after_three_no_shows_in_a_day_a_player_is_matched_last(ada, bob, cy):
    miss_games("ada", 3)
    put(ada, 0), wait(40), put(bob, 0), match_waiting()
    put(cy, 2), match_waiting()
    assert (game_of(ada), game_of(bob)) == (None, game_of(cy))
    dee = Api().as_guest()
    put(dee), wait(3), match_waiting()
    assert game_of(ada) == game_of(dee) is not None


def test_older_no_shows_are_forgiven(ada, bob, cy):
    miss_games("ada", 2), miss_games("ada", 1, hours_ago=25)
    put(ada), put(bob), put(cy), match_waiting()
    assert game_of(ada) == game_of(bob) is not None


def test_joining_a_fast_game_withdraws_a_waiting_ticket(ada, bob, cy):
    put(ada), put(bob, turn_seconds=20)
    ada.do(cy.create(seats="me open", turn_seconds=300), "join")
    bob.do(cy.create(seats="me open", turn_seconds=301), "join")
    put(cy, turn_seconds=30)  # This one was asked for after the start.
    withdraw_tickets.drain(10)
    assert {each.account_id for each in Ticket.objects.all()} == {id_of(bob), id_of(cy)}


def test_such_a_ticket_is_neither_matched_nor_shown_while_the_worker_lags(ada, bob):
    put(ada), put(bob), ada.create(turn_seconds=10), match_waiting()
    assert (refused(ada.get("/me/ticket")), game_of(bob)) == ((404, "not_found"), None)


def test_a_long_queue_is_matched_in_pages_and_across_them(db, monkeypatch):
    monkeypatch.setattr(matching, "PAGE", 3)
    players = [Api().as_guest() for _ in range(9)]
    for player, rating in zip(players, [90, 0, 0, 20, 40, 20, 60, 40, 90], strict=True):
        put(player, rating)
    match_waiting()
    assert game_of(players[0]) == game_of(players[8]) is not None
    assert (Game.objects.count(), game_of(players[6])) == (4, None)
