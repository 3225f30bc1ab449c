"""What push services are told of a push: its topic, its lifetime and whom to contact."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts.notices import push
from config.environment import read_environment
from games.models import Delivery
from games.notifications.consumers import write_notices
from tests.api_client import ok
from tests.friends.people import invite
from tests.notices.receivers import Browser
from tests.notices.test_inbox import tell
from tests.notices.test_sending import (  # noqa: F401
    authority,
    no_lingering,
    send_again,
    service,
)


@pytest.fixture
def pushed(service, ada):  # noqa: F811
    """Give a function that sends what is due, and returns the headers of Ada's new pushes."""
    browser = Browser(service.url).subscribe(ada)

    def deliver(status=201):
        service.got, service.status = [], status
        write_notices.drain(200)
        send_again()
        kinds = [notice["kind"] for notice in browser.notices(service)]
        return dict(zip(kinds, (request.headers for request in service.got), strict=True))

    return deliver


def start(ada, bob, **settings):
    return bob.do(ada.create(seats="me open", **settings), "join")


def test_pushes_share_a_topic_only_if_they_are_about_the_same_game(ada, bob, pushed):
    game = start(ada, bob)
    first = pushed()
    start(ada, bob)
    second = pushed()
    topic = first["your_turn"]["Topic"]
    assert topic == first["game_started"]["Topic"] != second["your_turn"]["Topic"]
    assert re.fullmatch(r"[A-Za-z0-9_-]{32}", topic)
    assert game["id"][:8] not in topic


@pytest.mark.parametrize(("turn_seconds", "ttl"), [(None, 86400), (300, 300), (200_000, 86400)])
def test_your_turn_lives_as_long_as_the_turn(ada, bob, pushed, turn_seconds, ttl):
    with time_machine.travel(timezone.now() + timedelta(hours=1), tick=False):
        start(ada, bob, turn_seconds=turn_seconds)
        headers = pushed()
    assert (headers["your_turn"]["TTL"], headers["game_started"]["TTL"]) == (str(ttl), "86400")


def test_a_failed_push_is_retried_only_while_it_is_true(ada, bob, pushed):
    game = start(ada, bob)
    tell(ada)
    assert pushed(503).keys() == {"game_started", "your_turn", "contest_started"}
    assert pushed(503).keys() == {"game_started", "your_turn", "contest_started"}
    ada.play_out(game, bob)
    Delivery.objects.all().delete()  # Only the retries are of interest.
    assert pushed().keys() == {"contest_started"}


def test_an_invitation_that_was_answered_is_not_retried(ada, bob, pushed):
    game = ok(invite(bob, ada), 201)
    assert "invited" in pushed(503)
    ada.do(game, "join")
    assert "invited" not in pushed()


@pytest.mark.parametrize("seconds_late", [10, 120])
def test_a_turn_that_has_passed_never_waits_for_a_device(ada, bob, pushed, seconds_late):
    game = start(ada, bob)
    write_notices.drain(200)
    ada.play_turn(game)
    with time_machine.travel(timezone.now() + timedelta(seconds=seconds_late)):
        headers = pushed().get("your_turn")
    assert (headers and (headers["TTL"], headers["Topic"])) == (
        None if seconds_late > 60 else ("1", None)
    )


@pytest.mark.parametrize(
    ("variables", "contact"),
    [
        ({}, "mailto:rollbook@example.com"),
        ({"MAIL_FROM": "Dice <dice@example.org>"}, "mailto:dice@example.org"),
        ({"MAIL_FROM": "dice@box.local"}, "mailto:rollbook@example.com"),
        ({"PUBLIC_URL": "https://example.org:8443"}, "https://example.org:8443"),
        ({"PUBLIC_URL": "https://localhost", "MAIL_FROM": "a@example.org"}, "mailto:a@example.org"),
        ({"PUBLIC_URL": "https://192.168.1.2"}, "mailto:rollbook@example.com"),
        ({"PUSH_CONTACT": "b@example.org", "MAIL_FROM": "a@example.org"}, "mailto:b@example.org"),
    ],
)
def test_the_contact_is_never_a_local_one_which_apple_refuses(variables, contact):
    named = {f"ROLLBOOK_{name}": value for name, value in variables.items()}
    env = read_environment({**named, "ROLLBOOK_TRUSTED_PROXIES": "127.0.0.1"})
    assert env.vapid_subject == contact


def test_every_channel_of_chrome_may_subscribe_and_no_other_host_of_googles():
    """This only matches strings: nothing is sent."""
    assert push.service_of("https://jmt17.google.com/fcm/send/a")
    assert push.service_of("https://fcm.googleapis.com/preprod/wp/a")
    assert not push.service_of("https://www.google.com/fcm/send/a")
