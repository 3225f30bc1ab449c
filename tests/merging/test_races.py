"""Merges that arrive together."""

import threading
from functools import partial

import pytest
from django.db import connection

from accounts.models import Merge
from tests.api_client import invalid_fields
from tests.merging.steps import ask, differences, holders, seen, work
from tests.racing import race, statuses

pytestmark = pytest.mark.django_db(transaction=True)


def test_of_two_accounts_that_race_for_a_guest_one_gets_everything(ada, bob, guest):
    ended, going = guest.do(guest.play_turn(guest.create()), "resign"), guest.create()
    barrier, met = threading.Barrier(2), set()

    def merge(client):
        # Each waits once it has found the guest, so neither can finish before the other begins.
        def pause(execute, sql, *args):
            result = execute(sql, *args)
            reads_token = connection.in_atomic_block and 'FROM "accounts_token"' in sql
            if reads_token and client.token not in met:
                met.add(client.token)
                barrier.wait(10)
            return result

        with connection.execute_wrapper(pause):
            return ask(client, guest)

    answers = race(partial(merge, ada), partial(merge, bob))
    assert len(met) == 2
    assert statuses(answers) == [204, 400]
    winner, loser = (ada, bob) if answers[0].is_success else (bob, ada)
    assert invalid_fields(next(each for each in answers if not each.is_success)) == ["guest_token"]

    work()
    assert str(Merge.objects.get().account_id) == winner.account["id"]
    for game in (ended, going):
        assert holders(seen(winner, game)) == [winner.account["id"]]
    assert loser.read("/games", player="me")["results"] == []
    assert differences() == []
