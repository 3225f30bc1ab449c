"""Deliveries, against real receivers."""

import threading
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.utils import timezone

from accounts.keys import services as keys
from accounts.keys.models import ApiKey
from accounts.webhooks import deliveries as queue
from accounts.webhooks.models import Delivery, Webhook
from accounts.webhooks.sending import send_due
from config.changes import numbering
from config.metrics import exposition
from config.models import Change
from config.outgoing import sending
from games.projections import aggregates
from tests.api_client import Api, ok
from tests.notices.receivers import Receiver, verified
from tests.racing import race
from tests.stack import eventually
from tests.webhooks.steps import deliveries, happen, outcomes, register, send_again


def state(key, webhook):
    now = key.read(f"/webhooks/{webhook['id']}")
    return now["enabled"], now["disabled_reason"], now["failing_since"] is not None


def test_each_change_is_posted_signed_as_the_log_has_it_whatever_a_player_mutes(key, receiver):
    everything = register(key, f"{receiver.url}/all?token=a%2Fb")
    endings = register(key, f"{receiver.url}/endings", types=["game.ended"])
    ada = Api().as_guest()
    ok(ada.send("PATCH", "/me", {"muted": ["game_ended"]}))
    ada.do(ada.create(visibility="private"), "resign")
    aggregates.drain(), numbering.drain()
    send_due(), send_again()

    def posted(webhook):
        own = [each for each in receiver.got if receiver.url + each.path == webhook["url"]]
        own.sort(key=lambda each: each.headers["webhook-id"])
        return [(each.headers["webhook-id"], verified(each, webhook["secret"])) for each in own]

    created, ended = [
        (each["id"], {"type": each["type"], "timestamp": each["at"], "data": each["data"]})
        for each in key.read("/changes")["results"]
    ]
    assert (posted(everything), posted(endings)) == ([created, ended], [ended])


def test_a_failing_delivery_is_tried_for_a_day_and_each_try_shows(key, receiver):
    webhook, receiver.status = register(key, receiver.url), 404
    happen()
    pauses = []
    for receiver.headers in ({}, {}, {"Retry-After": "600"}):
        send_again()
        pauses.append((Delivery.objects.get().next_try_at - timezone.now()).total_seconds())
    assert pauses == pytest.approx([2, 4, 600], abs=1.5)
    assert state(key, webhook) == (True, None, True)
    assert b'rollbook_webhooks{state="failing"} 1' in exposition()

    Delivery.objects.update(queued_at=F("queued_at") - timedelta(days=1))
    send_again(), send_again()
    [given_up] = deliveries(key, webhook, status="failed")
    receiver.status = 204
    ok(key.post(f"/webhooks/{webhook['id']}/deliveries/{given_up['id']}/retry"), 202)
    send_due()
    assert outcomes(key, webhook) == [404] * 4 + [204]
    assert len({(each.headers["webhook-id"], each.body) for each in receiver.got}) == 1
    assert state(key, webhook) == (True, None, False)


def test_a_silent_or_dead_endpoint_is_named_as_such(key, receiver, monkeypatch):
    with Receiver() as silent, monkeypatch.context() as patch:
        patch.setattr(sending, "PATIENCE_SECONDS", 0.2)
        silent.is_answering.clear()
        webhook = register(key, silent.url)
        happen(), send_due()
    send_again()
    assert outcomes(key, webhook) == ["timeout", "connection_failed"]
    assert deliveries(key, webhook)[0]["tries"][0]["duration_ms"] >= 200


def test_three_days_of_failures_switch_it_off_until_it_is_switched_on(key, receiver):
    webhook, receiver.status = register(key, receiver.url), 500
    happen(), send_due()
    for hours, expected in ((71, (True, None, True)), (1, (False, "failing", True))):
        Webhook.objects.update(failing_since=F("failing_since") - timedelta(hours=hours))
        send_again()
        assert state(key, webhook) == expected
    assert b'rollbook_webhooks{state="switched_off"} 1' in exposition()
    receiver.status = 200
    happen(), send_again()
    assert (len(receiver.got), queue.DELIVERIES.counts()["waiting"]) == (3, 0)

    ok(key.send("PATCH", f"/webhooks/{webhook['id']}", {"enabled": True}))
    happen(), send_due()
    assert [each["status"] for each in deliveries(key, webhook)] == ["delivered"] * 2
    assert state(key, webhook) == (True, None, False)


@pytest.mark.parametrize(
    "stop",
    [
        lambda key, webhook: key.send("DELETE", f"/webhooks/{webhook['id']}"),
        lambda key, webhook: keys.revoke(key.key_id),
        lambda key, webhook: ApiKey.objects.update(revoked_at=timezone.now()),
    ],
    ids=["deleted", "key revoked", "created during the revocation"],
)
def test_nothing_more_is_sent(key, receiver, stop):
    webhook = register(key, receiver.url)
    happen()
    stop(key, webhook)
    send_due(), happen(), send_due()
    assert (receiver.got, Delivery.objects.count()) == ([], 1)
    assert not queue.webhooks_with_work().exists()


def test_what_a_dead_worker_took_is_sent_once_its_lease_is_out(key, receiver):
    register(key, receiver.url)
    happen()
    [(_, post)] = queue.take([])
    send_due()
    assert receiver.got == []
    send_again()
    assert [each.headers["webhook-id"] for each in receiver.got] == [post.headers["webhook-id"]]


@pytest.mark.django_db(transaction=True)
def test_workers_at_once_send_each_once(key, receiver):
    register(key, receiver.url)
    happen(100)
    race(send_due, send_due, send_due)
    assert len({each.headers["webhook-id"] for each in receiver.got}) == len(receiver.got) == 100


@pytest.mark.django_db(transaction=True)
def test_an_endpoint_that_hangs_with_a_backlog_holds_up_no_other(key, receiver, monkeypatch):
    monkeypatch.setattr(sending, "PATIENCE_SECONDS", 120)
    with Receiver() as hanging:
        hanging.is_answering.clear()
        stuck = register(key, hanging.url)
        happen(100)
        worker = threading.Thread(target=lambda: (send_due(), connection.close()))
        worker.start()
        eventually(lambda: len(hanging.got) == queue.AT_ONCE)
        register(key, receiver.url)
        happen(40)
        eventually(lambda: len(receiver.got) == 40)
        assert len(hanging.got) == queue.AT_ONCE
        key.send("DELETE", f"/webhooks/{stuck['id']}")
    worker.join()


def test_old_deliveries_are_deleted_and_one_whose_change_has_gone_is_dropped(key, receiver):
    webhook = register(key, receiver.url)
    happen(), send_due()
    Delivery.objects.update(queued_at=F("queued_at") - timedelta(days=14, seconds=60))
    happen(2)
    Change.objects.filter(position=2).delete()
    queue.clear_expired(), send_due()
    assert list(Delivery.objects.values_list("change_id", flat=True)) == [3]
    assert (len(receiver.got), outcomes(key, webhook)) == (2, [201])
