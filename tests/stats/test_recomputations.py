from datetime import timedelta

import time_machine
from django.utils import timezone

from accounts.models import Account
from games.models import Recomputation
from games.services import recomputations
from tests.api_client import ok, refused


def test_only_staff_start_or_see_one_and_there_is_one_at_a_time(ada, bob, anyone):
    Account.objects.filter(username="ada").update(is_staff=True)
    run = ok(ada.post("/recomputations"), 202)
    path = f"/recomputations/{run['id']}"
    assert run["status"] == "waiting"
    assert ok(ada.post("/recomputations"), 202) == ada.read(path) == run
    assert refused(bob.post("/recomputations")) == refused(bob.get(path)) == (403, "not_staff")
    assert refused(anyone.post("/recomputations")) == (401, "not_authenticated")


def test_one_whose_worker_has_gone_silent_is_due_again(ada):
    recomputations.request(ada.account["id"])
    [run] = recomputations.RECOMPUTATIONS.take(1)
    assert (Recomputation.objects.get().status, recomputations.RECOMPUTATIONS.take(1)) == (
        "running",
        [],
    )
    with time_machine.travel(timezone.now() + timedelta(minutes=1)):
        assert recomputations.RECOMPUTATIONS.take(1) == [run]
