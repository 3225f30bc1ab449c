"""A block is never dropped: what the request cannot do is queued, and the start checks again."""

import pytest
from django.db.models.functions import Now

from accounts.friends.models import Block
from games.engine.audit import audit
from games.models import Game
from games.services import invitations, reading
from games.services.evictions import evict_closed_accounts
from games.services.invitations import SEPARATIONS
from tests.api_client import Api, ok, refused
from tests.friends.people import block, id_of, invite, name
from tests.racing import held


def seated(api, game):
    now = api.read(f"/games/{game['id']}")
    seats = [seat for seat in now["seats"] if seat["kind"] == "account"]
    return now["status"], [seat["account"]["username"] for seat in seats]


@pytest.mark.django_db(transaction=True)
def test_a_block_made_while_the_lobby_is_locked_is_carried_out_later(ada, bob):
    game = bob.do(ada.create(seats="me open open"), "join")
    with held(Game.objects.get()):
        block(ada, bob)
    assert seated(ada, game) == ("waiting", ["ada", "bob"])
    SEPARATIONS.queue().update(retry_at=Now())
    SEPARATIONS.drain(10)
    assert seated(ada, game) == ("waiting", ["ada"])


@pytest.mark.django_db(transaction=True)
def test_a_third_player_who_joins_before_that_does_not_start_the_game(ada, bob, cy):
    game = bob.do(ada.create(seats="me open open"), "join")
    with held(Game.objects.get()):
        block(bob, ada)
    cy.do(game, "join")
    assert seated(ada, game) == ("waiting", ["ada", "cyd"])


@pytest.mark.parametrize("cause", ["early start", "decline", "deletion"])
def test_no_way_to_start_a_game_gets_past_a_block(ada, bob, cy, cause):
    dee = Api().sign_up("dee")
    game = cy.do(bob.do(ok(invite(ada, bob, cy, dee), 201), "join"), "join")
    Block.objects.create(account_id=id_of(cy), other_id=id_of(bob))
    if cause == "early start":
        ada.do(game, "start")
    elif cause == "decline":
        dee.do(game, "decline")
    else:
        dee.send("DELETE", "/me"), evict_closed_accounts()
    assert seated(ada, game) == ("active", ["ada", "bob"])
    assert audit(reading.events(reading.load(game["id"]).game)).started_at


def test_a_player_who_is_blocked_while_taking_the_last_seat_is_refused(ada, bob, monkeypatch):
    def then_block(*arguments):
        check(*arguments)
        Block.objects.get_or_create(account_id=id_of(ada), other_id=id_of(bob))

    game, check = ada.create(seats="me open"), invitations.require_may_join
    monkeypatch.setattr(invitations, "require_may_join", then_block)
    assert refused(bob.post(f"/games/{game['id']}/join")) == (403, "not_available")
    assert seated(ada, game) == ("waiting", [name(ada)])


def test_a_block_leaves_all_but_a_few_invitations_to_the_worker(ada, bob, monkeypatch):
    monkeypatch.setattr(invitations, "SEPARATED_AT_ONCE", 2)
    for _ in range(5):
        ok(invite(ada, bob), 201)
    waiting = Game.objects.filter(status="waiting")
    block(bob, ada)
    assert waiting.count() == 3
    SEPARATIONS.drain(10)
    assert (waiting.count(), SEPARATIONS.queue().count()) == (0, 0)
