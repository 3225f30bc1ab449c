from collections import Counter
from datetime import timedelta
from functools import partial

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from accounts.models import Account
from config.metrics import exposition
from games.matchmaking import matching, pairing, tickets
from games.matchmaking.matching import match_waiting
from games.matchmaking.models import Ticket
from games.models import Game, GameKeys
from games.projections.aggregates import drain
from tests.api_client import PASSWORD, Api, invalid_fields, ok, refused
from tests.friends.people import block, id_of
from tests.racing import race


def put(api, rating=None, **terms):
    ticket = ok(api.send("PUT", "/me/ticket", {"ruleset": "hizee", **terms}))
    if rating is not None:
        Ticket.objects.filter(account=id_of(api)).update(rating=rating)
    return ticket


def game_of(api):
    return api.read("/me/ticket")["game_id"]


def wait(seconds):
    ago = timedelta(seconds=seconds)
    Ticket.objects.update(created_at=F("created_at") - ago, expires_at=F("expires_at") - ago)


def test_two_who_want_the_same_get_a_game_at_once(ada, bob):
    assert (put(ada)["status"], put(ada)["game_id"]) == ("waiting", None)
    match_waiting()
    assert (game_of(ada), matching.contested().exists()) == (None, False)
    assert b"rollbook_tickets_waiting 1" in exposition()
    put(bob, turn_seconds=60)
    assert matching.contested().exists()
    match_waiting()
    assert (ada.read("/me/ticket")["status"], game_of(ada)) == ("matched", game_of(bob))
    game = ada.read(f"/games/{game_of(ada)}")
    assert (game["status"], game["visibility"], game["turn_seconds"]) == ("active", "public", 60)
    assert (game["creator"], game["rated"]) == (game["seats"][0]["account"], True)
    assert game["source"]["kind"] == "match"
    assert refused(ada.send("DELETE", "/me/ticket")) == (409, "already_matched")
    assert put(ada)["status"] == "waiting"


def test_either_may_get_the_first_seat(ada, bob, monkeypatch):
    monkeypatch.setattr(pairing, "SECOND_CHOICE_AFTER", timedelta(0))
    for _ in range(25):
        put(ada), put(bob), match_waiting()
    assert len({game.player_ids[0] for game in Game.objects.all()}) == 2


def test_a_crowd_is_matched_in_as_few_statements_as_a_pair(
    ada, bob, django_assert_num_queries, monkeypatch
):
    monkeypatch.setattr(pairing, "SECOND_CHOICE_AFTER", timedelta(0))
    put(ada, 50), put(bob, 50)
    with CaptureQueriesContext(connection) as for_a_pair:
        match_waiting()
    as_few, guests = len(for_a_pair), [Api().as_guest() for _ in range(10)]
    put(ada, 50), put(bob, 50), *map(put, guests)
    with django_assert_num_queries(as_few):
        match_waiting()
    games = [player.read(f"/games/{game_of(player)}") for player in (ada, bob, *guests)]
    assert [game["rated"] for game in games] == [True] * 2 + [False] * 10
    assert len({game["id"] for game in games}) == 6
    assert GameKeys.objects.values("secret").distinct().count() == 7


@pytest.mark.parametrize(
    "terms", [{"ruleset": "yatzy"}, {"turn_seconds": 61}, {"loaded_dice": True}]
)
def test_other_terms_do_not_match(ada, bob, terms):
    put(ada), put(bob, **terms)
    wait(40), match_waiting()
    assert game_of(ada) is None


def test_terms_that_no_game_could_have_are_refused(ada):
    for field, value in (("loaded_dice", True), ("turn_seconds", 9), ("ruleset", "chess")):
        body = {"ruleset": "yatzy", field: value}
        assert invalid_fields(ada.send("PUT", "/me/ticket", body)) == [field]


def test_the_nearest_rating_is_preferred_and_the_gap_widens(ada, bob, cy):
    dee = Api().as_guest()
    put(ada, 10), put(bob, 17), put(cy, 15), put(dee, 60)
    block(bob, cy), match_waiting()
    assert not Game.objects.exists()
    wait(15), put(ada), match_waiting()
    assert game_of(ada) == game_of(cy) is not None
    assert game_of(bob) is None
    wait(15), match_waiting()
    assert game_of(bob) == game_of(dee) is not None


def test_a_ticket_has_its_players_rating(ada, bob):
    ada.play_out(bob.do(ada.create("hizee", "me open"), "join"), bob)
    drain(), put(ada)
    [stats] = ada.read("/players/ada/ratings", ruleset="hizee")["results"]
    assert Ticket.objects.get().rating == stats["rating"] != 0


def test_a_ticket_lapses_unless_it_is_read(ada, bob):
    put(ada), wait(50), game_of(ada), wait(50)
    assert tickets.waiting().exists()
    wait(11), put(bob), match_waiting()
    assert (refused(ada.get("/me/ticket")), game_of(bob)) == ((404, "not_found"), None)
    assert tickets.expired().get().account_id == id_of(ada)


@pytest.mark.parametrize(
    "change", ["withdraws", "changes", "lapses", "blocks", "goes", "is banned"]
)
def test_a_pair_is_checked_again_as_its_game_starts(ada, bob, change, monkeypatch):
    changes = {
        "withdraws": lambda: ada.send("DELETE", "/me/ticket"),
        "changes": lambda: put(ada, turn_seconds=30),
        "lapses": lambda: wait(61),
        "blocks": lambda: block(ada, bob),
        "goes": lambda: ada.send("DELETE", "/me"),
        "is banned": lambda: Account.objects.filter(username="ada").update(is_active=False),
    }
    choose = pairing.pairs

    def choose_and_change(*args):
        [pair] = choose(*args)
        changes[change]()
        return [pair]

    monkeypatch.setattr(pairing, "pairs", choose_and_change)
    put(ada), put(bob), match_waiting()
    assert not Game.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_with_many_workers_nobody_is_matched_twice_or_after_withdrawing(monkeypatch):
    monkeypatch.setattr(matching, "PAIRS_AT_ONCE", 2)
    players = [Api().as_guest() for _ in range(24)]
    for player in players:
        put(player)
    leaving = [partial(player.send, "DELETE", "/me/ticket") for player in players[::6]]
    answers = race(match_waiting, match_waiting, match_waiting, *leaving)[3:]
    match_waiting()
    seated = Counter(each for game in Game.objects.all() for each in game.player_ids)
    left = {id_of(p) for p, a in zip(players[::6], answers, strict=True) if a.status_code == 204}
    assert set(seated.values()) == {1}
    assert (len(seated), left & set(seated)) == ((24 - len(left)) // 2 * 2, set())


def test_a_ticket_is_exported_shown_to_staff_and_erased(ada, client):
    ticket = put(ada)
    assert ada.read("/me/export")["tickets"] == [ticket]
    client.force_login(Account.objects.create_superuser("root", PASSWORD))
    assert client.get("/admin/matchmaking/ticket/?q=ada").context["cl"].result_count == 1
    ada.send("DELETE", "/me")
    assert not Ticket.objects.exists()
