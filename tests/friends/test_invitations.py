from functools import partial

import pytest
from django.core.management import call_command

from accounts.friends.models import Block
from accounts.models import Account
from games.api.records import verify_record
from games.services import invitations
from games.services.evictions import evict_closed_accounts
from tests.api_client import Api, invalid_fields, ok, refused
from tests.friends.people import befriend, block, id_of, invite, listed
from tests.racing import race


def post(api, game, command, **query):
    return api.post(f"/games/{game['id']}/{command}", **query)


def now(api, game):
    return api.read(f"/games/{game['id']}")


def test_a_held_seat_is_for_its_player_alone_who_needs_no_code(ada, bob, cy):
    game = ok(invite(ada, bob, visibility="private"), 201)
    assert game["seats"][1]["account"]["username"] == "bob"
    assert [listed(each, invited=True) for each in (ada, bob, cy)] == [[], [game["id"]], []]
    assert (now(bob, game)["share_code"], listed(bob, invited=False)) == (None, [])
    assert refused(post(cy, game, "join", code=game["share_code"])) == (409, "game_full")
    assert (bob.do(game, "join")["status"], listed(bob, invited=True)) == ("active", [])


def test_an_invitation_and_a_rematch_can_be_declined(ada, bob):
    first = bob.do(ada.do(bob.do(ok(invite(ada, bob), 201), "join"), "resign"), "resign")
    for game in (ok(invite(ada, bob), 201), ok(post(ada, first, "rematch"), 201)):
        ended = bob.do(game, "decline")
        assert (ended["status"], ended["end_reason"]) == ("abandoned", "declined")
        assert refused(post(bob, game, "join")) == (409, "game_not_waiting")
        assert verify_record(ada.get(f"/games/{game['id']}/record").content).is_over
    call_command("rebuild", "--check", verbosity=0)


def test_a_declined_seat_is_nobodys(ada, bob, cy):
    game = bob.do(ok(invite(ada, bob, "open"), 201), "decline")
    assert [seat["declined"] for seat in game["seats"]] == [False, True, False]
    assert (listed(bob, joinable=True), listed(cy, joinable=True)) == ([], [game["id"]])
    started = cy.do(game, "join")
    assert [seat["account"]["username"] for seat in started["seats"]] == ["ada", "cyd"]


def test_whom_a_seat_cannot_be_held_for(ada, bob, cy):
    cy.send("DELETE", "/me")
    for who in ("ada", "ME", "nobody", "", cy.account["id"], "bob", 7):
        seats = [{"kind": "me"}, *({"kind": "open", "account": each} for each in ("Bob", who))]
        answer = ada.post("/games", {"ruleset": "hizee", "seats": seats})
        assert invalid_fields(answer) == ["seats.2.account"]
    seats = [{"kind": "me"}, {"kind": "bot", "account": "bob"}]
    assert invalid_fields(ada.post("/games", {"ruleset": "hizee", "seats": seats})) == [
        "seats.1.account"
    ]
    Account.objects.filter(username="bob").update(is_active=False)
    assert refused(invite(ada, bob)) == (403, "not_available")


def test_a_player_may_take_invitations_from_friends_only(ada, bob):
    bob.send("PATCH", "/me", {"invitations": "friends"})
    assert refused(invite(ada, bob)) == (403, "not_available")
    befriend(ada, bob)
    ok(invite(ada, bob), 201)


def test_invitations_are_rate_limited_by_the_seat(ada, bob, cy, settings):
    settings.RATE_LIMITS_ON = True
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "invitation": (2, 60)}
    tries = [(bob, cy), (bob,), ("open",)]
    assert [invite(ada, *seats).status_code for seats in tries] == [201, 429, 201]


def test_deleting_an_account_frees_the_seats_held_for_it(ada, bob, cy):
    alone = ok(invite(ada, bob), 201)
    joined = bob.do(ok(invite(ada, bob, "open"), 201), "join")
    ready = cy.do(ok(invite(ada, bob, cy), 201), "join")
    bob.send("DELETE", "/me")
    evict_closed_accounts()
    assert now(ada, alone)["status"] == "abandoned"
    assert now(ada, joined)["seats"][1]["declined"]
    assert (now(ada, ready)["status"], now(ada, ready)["rated"]) == ("active", True)


def test_at_another_players_table_it_is_the_blocker_who_goes(ada, bob, cy):
    game = bob.do(ok(invite(ada, bob, cy, "open"), 201), "join")
    block(bob, cy)
    assert [seat["declined"] for seat in now(ada, game)["seats"]] == [False, True, False, False]
    assert refused(invite(ada, bob, cy)) == (403, "not_available")


def test_a_block_just_after_the_check_still_withdraws_the_invitation(ada, bob, monkeypatch):
    def just_after(_):
        Block.objects.create(account_id=id_of(bob), other_id=id_of(ada))

    monkeypatch.setattr(invitations, "require_welcome", just_after)
    assert now(ada, ok(invite(ada, bob), 201))["status"] == "abandoned"


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("rival", ["decline", "cancel", "block"])
def test_accepting_never_starts_a_game_that_was_called_off(ada, rival):
    for _ in range(6):
        guest = Api().as_guest()
        game = ok(invite(ada, guest), 201)
        calling_off = {
            "decline": partial(post, guest, game, "decline"),
            "cancel": partial(post, ada, game, "leave"),
            "block": partial(block, ada, guest),
        }
        joined, other = race(partial(post, guest, game, "join"), calling_off[rival])
        has_joined = joined.status_code == 200
        assert now(ada, game)["status"] == ("active" if has_joined else "abandoned")
        assert other is None or other.status_code == (409 if has_joined else 200)
