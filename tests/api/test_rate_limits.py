from datetime import timedelta
from functools import partial
from uuid import UUID

import pytest
import time_machine
from django.utils import timezone

from tests.api_client import PASSWORD, Api, refused
from tests.racing import race, statuses

LIMITED = [
    ("sign_in", "POST", "/tokens"),
    ("sign_in", "POST", "/me/password"),
    ("sign_up", "POST", "/accounts"),
    ("guest", "POST", "/accounts/guest"),
    ("password_reset", "POST", "/password-resets"),
    ("password_reset", "POST", "/password-resets/check"),
    ("password_reset", "POST", "/password-resets/confirm"),
    ("password_reset", "POST", "/email-changes/undo"),
    ("new_game", "POST", "/games"),
    ("join", "POST", f"/games/{UUID(int=1)}/join"),
    ("advice", "POST", "/rulesets/hizee/advice"),
    *[("replay", "GET", f"/games/{UUID(int=1)}/{part}") for part in ("replay", "record", "review")],
    ("export", "GET", "/me/export"),
    ("export", "GET", "/exports/games.csv"),
]


@pytest.fixture(autouse=True)
def two_a_minute(settings, ada, bob):
    settings.RATE_LIMITS_ON = True
    settings.RATE_LIMITS = dict.fromkeys(settings.RATE_LIMITS, (2, 60))


def sign_in(client, address, password="wrong", **headers):
    body = {"username": "ada", "password": password}
    return client.post("/api/v1/tokens", body, "application/json", REMOTE_ADDR=address, **headers)


@pytest.mark.parametrize(("name", "method", "path"), LIMITED)
def test_a_limit_refuses_and_then_lifts(ada, name, method, path):
    with time_machine.travel(timezone.now(), tick=False) as clock:
        assert 429 not in [ada.send(method, path).status_code for _ in range(2)]
        clock.shift(timedelta(seconds=15))
        response = ada.send(method, path)
        assert (*refused(response), response.headers["Retry-After"]) == (429, "rate_limited", "45")
        assert name in response.json()["detail"]
        clock.shift(timedelta(seconds=45))
        assert ada.send(method, path).status_code != 429


def test_admin_sign_in_shares_the_limit(client):
    form = {"username": "ada", "password": "wrong"}
    sign_in(client, "127.0.0.1")
    assert [client.post("/admin/login/", form).status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize("method", ["PATCH", "DELETE"])
def test_guessing_a_current_password_shares_the_limit(client, ada, method):
    sign_in(client, "127.0.0.1")
    guesses = [ada.send(method, "/me", {"current_password": text}) for text in ("no", PASSWORD)]
    assert [guess.status_code for guess in guesses] == [400, 429]
    assert ada.send("DELETE", "/me").status_code == 204


def test_nobody_can_be_locked_out_by_someone_else(client, ada, bob):
    assert [sign_in(client, "192.0.2.1").status_code for _ in range(3)] == [401, 401, 429]
    assert sign_in(client, "192.0.2.2", PASSWORD).status_code == 201
    ada.create(), ada.create()
    assert bob.create()["status"] == "active"


def test_one_ipv6_subscriber_is_one_caller(client):
    assert [sign_in(client, f"2001:db8::{n}").status_code for n in range(3)] == [401, 401, 429]


def test_a_clients_own_forwarded_address_is_ignored(client):
    answers = [sign_in(client, "192.0.2.1", HTTP_X_FORWARDED_FOR=f"192.0.2.{n}") for n in range(3)]
    assert answers[-1].status_code == 429


@pytest.mark.django_db(transaction=True)
def test_counting_is_atomic():
    assert statuses(race(*[partial(Api().post, "/accounts/guest")] * 8)) == [201] * 2 + [429] * 6


def test_moves_and_reads_are_not_counted(ada, django_assert_num_queries):
    game = ada.do(ada.create(), "roll")
    with django_assert_num_queries(1):
        ada.do(game, "roll")
    assert [ada.get("/games").status_code for _ in range(3)] == [200] * 3
