"""The notices of games."""

from datetime import timedelta

import pytest
import time_machine
from django.core.management import call_command
from django.utils import timezone

from accounts.notices.models import Notice
from games.engine.commands import Expire
from games.engine.terms import By
from games.matchmaking.matching import match_waiting
from games.models import Delivery
from games.notifications.consumers import write_notices
from games.services.server import command_each
from tests.api_client import ok
from tests.friends.people import invite


def notices(api):
    """Oldest first, once the worker has caught up."""
    write_notices.drain(200)
    assert not Delivery.objects.filter(consumer="notices").exists()
    return api.read("/me/notices", limit=200)["results"][::-1]


def kinds(api):
    return [each["kind"] for each in notices(api)]


def unread(api):
    return [each["kind"] for each in notices(api) if not each["read"]]


def test_from_an_invitation_to_a_rematch(ada, bob):
    game = ok(invite(ada, bob), 201)
    [invited] = notices(bob)
    assert (invited["kind"], invited["game_id"], invited["read"]) == ("invited", game["id"], False)
    assert (invited["player"]["username"], kinds(ada)) == ("ada", [])

    game = bob.do(game, "join")
    assert (unread(ada), unread(bob)) == (["game_started", "your_turn"], [])
    game = ada.do(game, "roll")
    assert unread(ada) == ["game_started"]
    game = ada.play_turn(game)
    assert unread(bob) == ["your_turn"]

    ada.play_out(game, bob)  # the worker lags by a whole game
    rounds = len(ada.read(f"/games/{game['id']}")["seats"][0]["scorecard"]["boxes"])
    assert kinds(ada) == ["game_started", *["your_turn"] * rounds, "game_ended"]
    assert kinds(bob) == ["invited", *["your_turn"] * rounds]
    assert {each["player"]["username"] for each in notices(ada)} == {"bob"}
    bob.post(f"/games/{game['id']}/rematch")
    assert (unread(ada), unread(bob)) == (["game_started", "game_ended", "invited"], [])

    count = Notice.objects.count()
    call_command("rebuild", verbosity=0)
    assert len(kinds(ada) + kinds(bob)) == count


def test_one_turn_at_most_is_unread_though_the_clock_plays(ada, bob):
    game = bob.do(ada.create(seats="me open", turn_seconds=10), "join")
    for minutes in range(1, 5):
        with time_machine.travel(timezone.now() + timedelta(minutes=minutes)):
            command_each([game["id"]], By.SYSTEM, lambda _: Expire())
    assert (kinds(ada).count("your_turn"), unread(ada).count("your_turn")) == (3, 1)
    assert (kinds(bob), unread(bob)) == (["your_turn"] * 2, [])


def test_a_turn_that_comes_by_a_resignation_is_told(ada, bob, cy):
    game = ada.play_turn(cy.do(bob.do(ada.create(seats="me open open"), "join"), "join"))
    cy.do(bob.do(game, "resign"), "roll")
    assert (kinds(bob), unread(bob)) == (["game_started", "your_turn"], ["game_started"])
    assert [(each["kind"], each["player"]["username"]) for each in notices(cy)] == [
        ("opponent_left", "bob"),
        ("your_turn", "bob"),
    ]


@pytest.mark.parametrize("others", [(), ("open",), ("local",)])
def test_a_decline_is_told_whatever_follows(ada, bob, others):
    bob.do(ok(invite(ada, bob, *others), 201), "decline")
    assert [(each["kind"], each["player"]["username"]) for each in notices(ada)] == [
        ("declined", "bob")
    ]
    assert unread(bob) == []


def test_a_decline_that_starts_the_game_tells_of_both(ada, bob, cy):
    bob.do(cy.do(ok(invite(ada, bob, cy), 201), "join"), "decline")
    assert unread(ada) == ["declined", "game_started", "your_turn"]
    assert unread(cy) == ["declined", "game_started"]


def test_a_cancelled_invitation_asks_nothing_more(ada, bob):
    game = ok(invite(ada, bob), 201)
    assert unread(bob) == ["invited"]
    ada.do(game, "leave")
    assert (unread(bob), kinds(ada)) == ([], [])


def reasons(api):
    return [(each["kind"], each["reason"]) for each in notices(api)]


def test_a_cancelled_game_says_so(ada, bob):
    game = ok(invite(ada, bob), 201)
    assert reasons(bob) == [("invited", None)]
    ada.do(game, "leave")
    assert reasons(bob) == [("invited", None), ("game_ended", "cancelled")]


def test_a_rematch_says_so_and_a_played_game_has_no_reason(ada, bob):
    game = ada.do(bob.do(bob.do(ada.create(seats="me open"), "join"), "resign"), "claim")
    ada.post(f"/games/{game['id']}/rematch")
    assert reasons(bob) == [("game_ended", None), ("invited", "rematch")]


def test_a_claim_is_told_to_the_other(ada, bob):
    ada.do(bob.do(bob.do(ada.create(seats="me open"), "join"), "resign"), "claim")
    assert (unread(ada), kinds(bob)) == (["game_started", "opponent_left"], ["game_ended"])


def test_both_are_told_of_a_quick_match(ada, bob):
    for each in (ada, bob):
        each.send("PUT", "/me/ticket", {"ruleset": "hizee"})
    match_waiting()
    assert sorted(map(kinds, (ada, bob))) == [["game_started"], ["game_started", "your_turn"]]


def test_nobody_is_told_of_a_game_without_another_account(ada, bob):
    ada.play_out(ada.create(seats="me local"))
    ada.do(ada.do(ok(invite(ada, bob), 201), "start"), "resign")
    assert (kinds(ada), unread(bob)) == ([], [])


def test_a_batch_takes_as_many_queries_as_one_turn(ada, bob, django_assert_max_num_queries):
    for _ in range(3):
        ada.play_out(bob.do(ada.create(seats="me open"), "join"), bob)
    with django_assert_max_num_queries(15):
        write_notices.drain(200)
    assert Notice.objects.count() > 70
