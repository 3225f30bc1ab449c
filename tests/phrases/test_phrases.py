from datetime import timedelta

import pytest
import time_machine
from django.db.models import F
from django.utils import timezone

from games.phrases import services
from games.phrases.catalog import PHRASES
from games.phrases.models import SentPhrase
from games.phrases.tasks import clear_old_phrases
from tests.api_client import Api, invalid_fields, ok, refused
from tests.friends.people import block
from tests.phrases.steps import heard, say


@pytest.fixture
def game(ada, bob):
    return bob.do(ada.create(seats="me open"), "join")


def test_the_list_is_whole_however_it_is_paged(anyone):
    first = anyone.read("/phrases", limit=7)
    rest = anyone.read("/phrases", cursor=first["next"])
    assert {each["id"]: each["text"] for each in first["results"] + rest["results"]} == PHRASES


def test_a_phrase_reaches_the_table_and_leaves_the_game_as_it_was(ada, bob, anyone, game):
    sent = ok(say(bob, game, "Well_Played"), 201)
    assert (sent["seat"], sent["phrase"], sent["text"]) == (2, "well_played", "Well played!")
    say(ada, game, "thanks")
    assert heard(ada, game) == heard(anyone, game) == ["thanks", "well_played"]
    cursor = ada.read(f"/games/{game['id']}/phrases", limit=1)["next"]
    assert heard(ada, game, cursor=cursor) == ["well_played"]
    assert bob.read(f"/games/{game['id']}") == game


def test_a_retry_says_nothing_twice(ada, game):
    first, again = (ok(say(ada, game, headers={"Idempotency-Key": "k"}), 201) for _ in "12")
    assert (first, len(heard(ada, game))) == (again, 1)


def test_only_players_send_and_only_from_the_list(ada, cy, game):
    assert invalid_fields(say(ada, game, "you stink")) == ["phrase"]
    assert refused(say(cy, game)) == (403, "not_a_player")


def test_they_are_open_from_the_start_until_just_after_the_end(ada, bob, game):
    assert refused(say(ada, ada.create(seats="me open"))) == (409, "phrases_closed")
    ada.do(bob.do(game, "resign"), "claim")
    ok(say(bob, game, "good_game"), 201)
    with time_machine.travel(timezone.now() + timedelta(minutes=10)):
        assert refused(say(ada, game)) == (409, "phrases_closed")


def test_a_block_silences_both_ways_and_muting_one_way(ada, bob, cy, game):
    say(ada, game, "hello"), say(bob, game, "wow")
    ok(ada.send("PATCH", "/me", {"muted": ["phrase"]}))
    assert (heard(ada, game), heard(bob, game)) == (["hello"], ["wow", "hello"])
    ok(ada.send("PATCH", "/me", {"muted": []}))
    block(ada, bob)
    assert [heard(each, game) for each in (ada, bob, cy)] == [["hello"], ["wow"], ["wow", "hello"]]


def test_the_limits_are_each_players_own(ada, bob, game, settings, monkeypatch):
    settings.RATE_LIMITS_ON = True
    assert [say(ada, game).status_code for _ in range(11)] == [201] * 10 + [429]
    monkeypatch.setattr(services, "MOST_PER_GAME", 1)
    ok(say(bob, game), 201)
    assert refused(say(bob, game)) == (409, "too_many_phrases")


def test_they_are_exported_erased_and_kept_for_a_week(ada, bob, game):
    sent = ok(say(ada, game, "hello"), 201)
    say(bob, game, "oops"), say(bob, game, "wow")
    assert ada.read("/me/export")["phrases"] == [sent]
    assert ada.send("DELETE", "/me").status_code == 204
    for phrase, days in (("oops", 7.01), ("wow", 6.99)):
        SentPhrase.objects.filter(phrase=phrase).update(at=F("at") - timedelta(days=days))
    clear_old_phrases()
    assert heard(bob, game) == ["wow"]


def test_a_merged_guests_phrases_become_the_accounts(ada, bob):
    guest = Api().as_guest()
    sent = ok(say(guest, guest.do(bob.create(seats="me open"), "join")), 201)
    assert ada.post("/me/merge", {"guest_token": guest.token}).status_code == 204
    assert ada.read("/me/export")["phrases"] == [sent]
