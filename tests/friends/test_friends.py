from functools import partial

import pytest

from accounts.friends import services
from accounts.friends.models import Block, Friendship
from accounts.models import Account
from tests.api_client import PASSWORD, Api, invalid_fields, ok, player_json, refused
from tests.friends.people import ask, befriend, block, friends, name
from tests.racing import race


def test_a_request_is_sent_received_and_accepted(ada, bob, anyone):
    player = player_json(bob.account["id"], "bob")
    request = {"player": player, "state": "sent", "online": False}
    assert ok(ask(ada, bob)) == ok(ask(ada, bob)) == request
    assert (friends(ada), friends(bob)) == ({"bob": "sent"}, {"ada": "received"})
    assert friends(ada, state="friend") == {}
    assert ok(bob.send("PUT", "/me/friends/ADA"))["state"] == "friend"
    assert (friends(ada, state="friend"), friends(bob)) == ({"bob": "friend"}, {"ada": "friend"})
    assert [each.read("/players/bob")["relation"] for each in (ada, bob, anyone)] == [
        "friend",
        None,
        None,
    ]


@pytest.mark.parametrize("is_accepted", [False, True])
@pytest.mark.parametrize("by_sender", [False, True])
def test_either_may_end_it_at_any_stage(ada, is_accepted, by_sender):
    guest = Api().as_guest()
    (befriend if is_accepted else ask)(ada, guest)
    one, other = (ada, guest) if by_sender else (guest, ada)
    for _ in range(2):
        assert one.send("DELETE", f"/me/friends/{name(other)}").status_code == 204
    assert friends(ada) == friends(guest) == {}


@pytest.mark.parametrize("method", ["PUT", "DELETE"])
@pytest.mark.parametrize("route", ["friends", "blocks"])
def test_oneself_and_nobody_are_refused(ada, bob, method, route):
    bob.send("DELETE", "/me")
    for oneself in ("ada", "me", ada.account["id"]):
        assert invalid_fields(ada.send(method, f"/me/{route}/{oneself}")) == ["username"]
    for nobody in ("nobody", "%00", bob.account["id"]):
        assert refused(ada.send(method, f"/me/{route}/{nobody}")) == (404, "not_found")


def test_search_finds_full_accounts_by_the_start_of_their_name(anyone):
    for username in ("Émile", "émilie", "emil", "é_x", "éax", "guest-star"):
        Api().sign_up(username)
    Api().as_guest()
    Account.objects.filter(username="éax").update(is_active=False)

    def found(q):
        return [row["username"] for row in anyone.read("/players", q=q)["results"]]

    assert found(" E\u0301MIL ") == found("@émi") == ["Émile", "émilie"]
    assert (found("é_"), found("%"), found("éa"), found("guest")) == (
        ["é_x"],
        [],
        [],
        ["guest-star"],
    )
    first = anyone.read("/players", q="émi", limit=1)
    assert [row["username"] for row in anyone.read(first["next"])["results"]] == ["émilie"]
    assert invalid_fields(anyone.get("/players")) == ["q"]
    assert invalid_fields(anyone.get("/players?q=a&q=b")) == ["q"]


def test_lists_are_paged(ada, bob, cy):
    ask(ada, bob), ask(cy, ada)
    first = ada.read("/me/friends", limit=1)
    rows = first["results"] + ada.read(first["next"])["results"]
    assert [row["player"]["username"] for row in rows] == ["cyd", "bob"]


def test_friends_and_blocks_are_limited(ada, bob, cy, monkeypatch):
    monkeypatch.setattr(services, "MAX_FRIENDS", 1)
    monkeypatch.setattr(services, "MAX_BLOCKS", 1)
    befriend(ada, bob)
    assert refused(ask(ada, cy)) == (409, "too_many_friends")
    ok(ask(cy, ada))
    assert refused(ask(ada, cy)) == (409, "too_many_friends")
    block(ada, cy), block(ada, cy)
    assert refused(ada.send("PUT", "/me/blocks/bob")) == (409, "too_many_blocks")
    assert friends(ada) == {"bob": "friend"}


def test_requests_and_searches_are_rate_limited(ada, bob, cy, settings):
    settings.RATE_LIMITS_ON = True
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "friend_request": (1, 60), "search": (1, 60)}
    assert [ask(ada, other).status_code for other in (bob, cy)] == [200, 429]
    assert [each.get("/players", q="a").status_code for each in (ada, ada, bob)] == [200, 429, 200]


def test_a_block_shows_only_to_its_maker_and_can_be_lifted(ada, bob):
    block(ada, bob)
    assert [row["player"]["username"] for row in ada.read("/me/blocks")["results"]] == ["bob"]
    assert ada.read("/players/bob")["relation"] == "blocked"
    bob.send("DELETE", "/me/blocks/ada")
    assert refused(ask(bob, ada)) == (403, "not_available")
    ada.send("DELETE", "/me/blocks/bob")
    ok(ask(bob, ada))


@pytest.mark.django_db(transaction=True)
def test_requests_that_cross_make_friends_and_a_block_that_races_wins(ada, bob):
    for _ in range(5):
        race(partial(ask, ada, bob), partial(ask, bob, ada))
        assert (friends(ada), friends(bob)) == ({"bob": "friend"}, {"ada": "friend"})
        ada.send("DELETE", "/me/friends/bob")
        race(partial(ask, ada, bob), partial(block, bob, ada))
        assert not Friendship.objects.exists()
        bob.send("DELETE", "/me/blocks/ada")


def test_relations_are_exported_shown_to_staff_and_erased(ada, bob, cy, client):
    befriend(ada, bob), block(ada, cy), block(cy, ada)
    data = ada.read("/me/export")
    assert data["friends"] == ada.read("/me/friends")["results"] != []
    assert data["blocks"] == ada.read("/me/blocks")["results"] != []
    client.force_login(Account.objects.create_superuser("root", PASSWORD))
    for table, rows in (("friendship", 1), ("block", 2)):
        assert client.get(f"/admin/friends/{table}/?q=Ada").context["cl"].result_count == rows
    ada.send("DELETE", "/me")
    assert (Friendship.objects.count(), Block.objects.count()) == (0, 0)
