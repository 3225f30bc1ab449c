"""Transactions that need the same rows take them in one order, and so never deadlock."""

import threading
from contextlib import suppress
from functools import partial

import pytest
from django.db import connection

from accounts.models import Account
from tests.api_client import Api, ok
from tests.contests.steps import at, host
from tests.moderation.steps import impose
from tests.racing import race, statuses

pytestmark = pytest.mark.django_db(transaction=True)


def meeting(*steps):
    """Race requests. Each pauses after its first write to a table, until the other has written.

    Without a common order they then deadlock. With one, the second is still waiting for a lock, so
    the first goes on after a moment.
    """
    barrier = threading.Barrier(len(steps))

    def run(table, request):
        def pause(execute, sql, *args):
            result = execute(sql, *args)
            if sql.startswith((f'UPDATE "{table}"', f'DELETE FROM "{table}"')):
                with suppress(threading.BrokenBarrierError):
                    barrier.wait(0.3)
                barrier.abort()
            return result

        with connection.execute_wrapper(pause):
            return request()

    return statuses(race(*(partial(run, *step) for step in steps)))


def deletion(client):
    return partial(client.send, "DELETE", "/me")


def test_deleting_two_accounts_that_entered_each_others_contests(ada, bob):
    contests = [host(ada), host(bob)]
    ok(bob.post(at(contests[0], "enter"))), ok(ada.post(at(contests[1], "enter")))
    assert meeting(*(("contests_contest", deletion(each)) for each in (ada, bob))) == [204, 204]
    assert [Api().read(at(contest))["entrants"] for contest in contests] == [0, 0]


def test_deleting_two_accounts_that_reported_each_other(ada, bob):
    ok(ada.post("/reports", {"player": "bob", "reason": "name"}), 201)
    ok(bob.post("/reports", {"player": "ada", "reason": "name"}), 201)
    assert meeting(*(("moderation_report", deletion(each)) for each in (ada, bob))) == [204, 204]


def test_lifting_a_sanction_while_its_player_is_deleted(ada, bob):
    Account.objects.filter(username="ada").update(is_staff=True)
    ban = impose(ada, "ban", player="bob")
    Account.objects.filter(username="bob").update(is_active=True)  # so that bob's token works
    lift = partial(ada.send, "DELETE", f"/sanctions/{ban['id']}")
    steps = ("moderation_sanction", lift), ("accounts_token", deletion(bob))
    assert meeting(*steps) == [204, 204]
