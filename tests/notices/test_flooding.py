"""The limit on how often one account can cause a notice to another."""

from datetime import timedelta

from django.db.models import F

from accounts.notices.models import Dispatch, Notice
from tests.api_client import ok
from tests.friends.people import ask, block, invite
from tests.notices.receivers import Browser
from tests.notices.test_games import kinds, notices, unread


def ask_and_withdraw(api, other, times):
    for _ in range(times):
        ok(ask(api, other))
        api.send("DELETE", f"/me/friends/{other.account['id']}")


def test_asking_and_withdrawing_sends_three_notices_at_most(ada, bob, cy, settings):
    settings.WEBHOOK_URL = "http://127.0.0.1/never-called"
    ask_and_withdraw(ada, bob, 15)
    assert (kinds(bob), unread(bob), Dispatch.objects.count()) == (["friend_request"] * 3, [], 3)
    ask(cy, bob), ask(ada, cy)
    assert unread(bob) == unread(cy) == ["friend_request"]


def test_a_request_over_the_limit_shows_as_unread_without_being_sent(ada, bob):
    ask_and_withdraw(ada, bob, 3), ask(ada, bob)
    assert (len(kinds(bob)), unread(bob)) == (3, ["friend_request"])


def test_the_limit_is_three_an_hour_and_ten_a_day(ada, bob):
    counts = []
    for hours in (1, 1, 1, 1, 20, 0):
        ask_and_withdraw(ada, bob, 4)
        counts.append(Notice.objects.count())
        Notice.objects.update(at=F("at") - timedelta(hours=hours))
    assert counts == [3, 6, 9, 10, 10, 13]


def test_blocking_and_unblocking_does_not_reset_the_limit(ada, bob, settings):
    settings.WEBHOOK_URL = "http://127.0.0.1/never-called"
    sent = 0
    for _ in range(6):
        ok(ask(ada, bob))
        sent += Dispatch.objects.count()
        block(ada, bob)
        assert kinds(bob) == []
        ada.send("DELETE", "/me/blocks/bob")
    assert sent == 3


def test_a_withdrawn_request_is_not_pushed_later(ada, bob, settings):
    settings.PUSH_HOSTS = ["127.0.0.1:1"]
    Browser("https://127.0.0.1:1").subscribe(bob)
    ask(ada, bob)
    assert Dispatch.objects.count() == 1
    ada.send("DELETE", "/me/friends/bob")
    assert not Dispatch.objects.exists()


def test_inviting_and_cancelling_is_limited_and_leaves_nothing_unread(ada, bob):
    for _ in range(6):
        game = ok(invite(ada, bob), 201)
        notices(bob)
        ada.do(game, "leave")
    assert (kinds(bob), unread(bob)) == (["invited", "game_ended"] * 3, [])


def test_a_cancellation_is_unread_for_a_player_who_had_a_seat(ada, bob):
    ada.do(bob.do(ada.create(seats="me open open"), "join"), "leave")
    assert unread(bob) == ["game_ended"]


def test_friends_who_keep_playing_are_told_of_every_invitation_and_turn(ada, bob):
    for _ in range(5):
        game = ok(invite(ada, bob), 201)
        assert unread(bob)[-1] == "invited"
        ada.do(bob.do(ada.play_turn(bob.do(game, "join")), "resign"), "claim")
    assert (kinds(bob).count("invited"), kinds(bob).count("your_turn")) == (5, 5)
