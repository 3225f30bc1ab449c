"""Which friends are online."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts.presence import online
from accounts.presence.tracker import tracker
from tests.api_client import ok
from tests.friends.people import ask, befriend, id_of
from tests.live.streams import Stream
from tests.stack import eventually


def seen_by(api):
    return [row["player"]["id"] for row in api.read("/me/friends")["results"] if row["online"]]


def test_only_friends_see_it_and_only_while_it_is_shown_and_true(ada, bob, cy):
    befriend(ada, bob), ask(cy, ada)
    assert seen_by(bob) == []
    with online.streaming(id_of(ada)):
        tracker.flush()
        assert (seen_by(bob), seen_by(cy)) == ([ada.account["id"]], [])
        assert ok(ada.send("PATCH", "/me", {"show_online": False}))["show_online"] is False
        assert seen_by(bob) == []
        ada.send("PATCH", "/me", {"show_online": True})
        assert seen_by(bob) == [ada.account["id"]]
    tracker.flush()
    with time_machine.travel(timezone.now() + timedelta(seconds=21)):
        assert seen_by(bob) == []


@pytest.mark.slow
def test_a_real_stream_of_a_game_counts(stack):
    ada, bob = stack.api().sign_up(), stack.api().sign_up()
    befriend(ada, bob)
    game = ada.create()
    assert seen_by(bob) == []
    with Stream(stack.port, game, headers={"Authorization": f"Bearer {ada.token}"}):
        assert eventually(lambda: seen_by(bob)) == [ada.account["id"]]
