from datetime import timedelta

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
    Recomputation.objects.update(heartbeat_at=timezone.now())
    assert not recomputations.due()
    Recomputation.objects.update(heartbeat_at=timezone.now() - timedelta(minutes=1))
    assert recomputations.due()
