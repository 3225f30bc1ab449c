"""The reminder of a slow turn, and its mail."""

from datetime import timedelta
from importlib import import_module

import pytest
import time_machine
from django.db import connection
from django.db.models.functions import Now
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.mail import send_due
from accounts.models import Account, Mail
from games.notifications.consumers import watch_slow_clocks
from games.notifications.reminders import CHECKS
from games.notifications.tasks import remind_of_turns
from tests.api_client import Api, invalid_fields, ok
from tests.notices.test_games import notices

HOUR = 3600


@pytest.fixture
def wait(db):
    """Give a function that lets some minutes pass, and then has the worker look."""

    def let_pass(minutes):
        watch_slow_clocks.drain(50)
        traveller.shift(timedelta(minutes=minutes))
        # Postgres's clock does not travel, so make the jobs due that would be due by ours.
        CHECKS.queue().filter(run_at__lte=timezone.now()).update(run_at=Now())
        remind_of_turns()

    with time_machine.travel(timezone.now()) as traveller:
        yield let_pass


@pytest.fixture
def ada(db):
    api = Api().sign_up("ada", email="ada@example.com")
    Account.objects.filter(username="ada").update(email_verified=True)
    assert ok(api.send("PATCH", "/me", {"turn_mail": True}))["turn_mail"]
    return api


@pytest.fixture
def game(ada, bob, wait):
    return bob.do(ada.create(seats="me open", turn_seconds=HOUR), "join")


def reminders(api):
    """Whether each is read, oldest first."""
    return [each["read"] for each in notices(api) if each["kind"] == "turn_reminder"]


def deliver():
    Mail.objects.update(next_try_at=Now())
    send_due()


def test_each_turn_is_reminded_once_when_a_fifth_is_left(ada, bob, game, wait):
    wait(47)
    assert (reminders(ada), CHECKS.waiting().exists()) == ([], False)
    wait(2)
    assert (reminders(ada), CHECKS.waiting().exists()) == ([False], False)
    CHECKS.queue().update(run_at=Now())
    wait(5)
    game = ada.do(game, "roll")
    assert reminders(ada) == [False]
    ada.play_turn(game)
    wait(47)
    assert (reminders(ada), reminders(bob)) == ([True], [])
    wait(2)
    assert reminders(bob) == [False]


def test_a_prompt_player_gets_none_and_an_ended_game_leaves_no_job(ada, bob, game, wait):
    wait(40)
    game = bob.play_turn(ada.play_turn(game))
    wait(40)
    ada.do(bob.do(game, "resign"), "claim")
    wait(10)
    assert (reminders(ada), reminders(bob), CHECKS.queue().exists()) == ([], [], False)


@pytest.mark.parametrize(("seconds", "expected"), [(HOUR - 1, []), (HOUR, [False])])
def test_any_clock_of_an_hour_has_them_even_in_a_solo_game(ada, wait, seconds, expected):
    ada.create(turn_seconds=seconds)
    wait(50)
    assert reminders(ada) == expected


def test_a_turn_that_has_run_out_gets_none(ada, game, wait):
    wait(61)
    assert reminders(ada) == []


def test_a_slow_clock_costs_a_move_no_statement(ada, bob):
    def statements(turn_seconds):
        game = bob.do(ada.create(seats="me open", turn_seconds=turn_seconds), "join")
        with CaptureQueriesContext(connection) as queries:
            ada.play_turn(game)
        return len(queries)

    statements(600)  # to fill the caches
    assert statements(HOUR) == statements(600) > 0


def test_an_upgrade_watches_the_games_under_way(ada, game):
    ada.create(turn_seconds=600), ada.create(), ada.create(seats="me open", turn_seconds=HOUR)
    migration = import_module("games.notifications.migrations.0001_turn_reminders")
    with connection.cursor() as cursor:
        cursor.execute(migration.WATCH_GAMES_UNDER_WAY)
    assert [str(job.subject_id) for job in CHECKS.queue()] == [game["id"]]


def test_the_mail_links_the_game_and_unsubscribes_in_one_click(ada, game, wait, mailoutbox):
    wait(50), deliver()
    [mail] = mailoutbox
    link = mail.extra_headers["List-Unsubscribe"].strip("<>")
    assert mail.extra_headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert (mail.to, game["id"] in mail.body, link in mail.body) == (
        ["ada@example.com"],
        True,
        True,
    )

    mail_app, form = Client(enforce_csrf_checks=True), {"List-Unsubscribe": "One-Click"}
    assert (mail_app.get(link).status_code, mail_app.post(link[:-1], form).status_code) == (
        200,
        400,
    )
    assert ada.read("/me")["turn_mail"]
    assert [mail_app.post(link, form).status_code for _ in "12"] == [200, 200]
    assert not ada.read("/me")["turn_mail"]

    body = {"token": link.partition("token=")[2]}
    assert Api().post("/email-unsubscriptions", body).status_code == 204
    ok(ada.send("PATCH", "/me", {"email": "new@example.com"}))
    assert invalid_fields(Api().post("/email-unsubscriptions", body)) == ["token"]


@pytest.mark.parametrize("lacking", ["turn_mail", "email_verified"])
def test_the_mail_needs_consent_and_a_verified_address(ada, game, wait, lacking):
    Account.objects.update(**{lacking: False})
    wait(50)
    assert (reminders(ada), Mail.objects.exists()) == ([False], False)


def test_a_queued_mail_is_dropped_after_the_move(ada, game, wait, mailoutbox):
    wait(50)
    assert Mail.objects.exists()
    ada.play_turn(game), deliver()
    assert (mailoutbox, Mail.objects.exists()) == ([], False)


def test_a_queued_mail_is_erased_with_the_account(ada, game, wait):
    wait(50)
    assert Mail.objects.exists()
    ada.send("DELETE", "/me")
    assert not Mail.objects.exists()
