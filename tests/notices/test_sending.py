"""Push and the webhook, against real receivers."""

import threading
from collections import Counter
from datetime import timedelta

import aiohttp.connector
import pytest
import trustme
from django.db import connection
from django.db.models import F
from django.db.models.functions import Now
from django.utils import timezone

from accounts.models import Account
from accounts.notices import outbox, push
from accounts.notices.models import Dispatch, PushSubscription
from accounts.notices.sending import send_due
from config.environment import read_environment
from config.errors import StartupError
from config.metrics import exposition
from config.outgoing import sending
from tests.api_client import PASSWORD, Api, invalid_fields, player_json
from tests.friends.people import ask
from tests.notices.receivers import SECRET, Browser, Receiver, to_text, verified
from tests.notices.test_inbox import tell
from tests.racing import race
from tests.stack import eventually, free_port


@pytest.fixture(autouse=True)
def no_lingering(monkeypatch):
    monkeypatch.setattr(sending, "LINGER_SECONDS", 0)
    monkeypatch.setattr(sending, "TICK_SECONDS", 0.01)


@pytest.fixture(scope="module")
def authority():
    made = trustme.CA()
    made.configure_trust(aiohttp.connector._SSL_CONTEXT_VERIFIED)
    return made


@pytest.fixture
def webhook(settings):
    with Receiver() as receiver:
        settings.WEBHOOK_URL, settings.WEBHOOK_SECRET = f"{receiver.url}/hook", SECRET
        yield receiver


@pytest.fixture
def service(settings, authority):
    with Receiver(authority) as receiver:
        settings.PUSH_HOSTS = [receiver.host]
        yield receiver


def send():
    for channel in Dispatch.Channel:
        send_due(channel)


def send_again():
    Dispatch.objects.exclude(next_try_at=None).update(next_try_at=Now())
    send()


def test_a_notice_reaches_the_webhook_signed_and_each_device_encrypted(ada, bob, webhook, service):
    devices = [Browser(service.url).subscribe(api) for api in (bob, Api().sign_in("bob"))]
    others = Browser(service.url).subscribe(ada)
    ask(ada, bob)
    send(), send()
    [notice] = bob.read("/me/notices")["results"]
    assert [verified(request) for request in webhook.got] == [
        {
            "type": "notice.friend_request",
            "timestamp": notice["at"],
            "data": {"account": player_json(bob.account["id"], "bob"), "notice": notice},
        }
    ]
    assert [each.notices(service) for each in (*devices, others)] == [[notice], [notice], []]
    assert not Dispatch.objects.exists()


def test_a_muted_kind_stays_in_the_inbox(ada, bob, webhook, service):
    Browser(service.url).subscribe(bob)
    bob.send("PATCH", "/me", {"muted": ["friend_request"]})
    ask(ada, bob), tell(bob)
    send()
    assert (len(webhook.got), len(service.got), bob.read("/me/notices")["unread"]) == (1, 1, 2)


def test_a_failing_webhook_is_tried_for_a_day_and_shows(ada, webhook, client):
    webhook.status = 404
    tell(ada)
    pauses = []
    for _ in range(3):
        send_again()
        pauses.append(round((Dispatch.objects.get().next_try_at - timezone.now()).total_seconds()))
    assert pauses == pytest.approx([2, 4, 8], abs=1)
    assert b'rollbook_dispatches{channel="webhook",state="failing"} 1' in exposition()

    Dispatch.objects.update(created_at=F("created_at") - timedelta(days=1))
    send_again(), send_again()
    assert len(webhook.got) == 4
    assert b'rollbook_dispatches{channel="webhook",state="given_up"} 1' in exposition()

    webhook.status = 204
    client.force_login(Account.objects.create_superuser("root", PASSWORD))
    page, row = "/admin/notices/dispatch/", Dispatch.objects.get()
    assert "status 404" in client.get(f"{page}?q=ada").text
    client.post(page, {"action": "try_again", "_selected_action": row.id})
    send()
    assert len({(each.headers["webhook-id"], each.body) for each in webhook.got}) == 1
    assert (len(webhook.got), Dispatch.objects.count()) == (5, 0)


def test_a_dead_or_silent_webhook_is_put_off(ada, webhook, settings, monkeypatch):
    monkeypatch.setattr(sending, "PATIENCE_SECONDS", 0.2)
    webhook.is_answering.clear()
    tell(ada)
    send()
    assert Dispatch.objects.get().error == "TimeoutError"
    settings.WEBHOOK_URL = f"http://127.0.0.1:{free_port()}"
    send_again()
    assert Dispatch.objects.get().error == "ClientConnectorError"


def test_what_a_dead_worker_took_is_sent_once_its_lease_is_out(ada, webhook):
    tell(ada)
    [(_, post)] = outbox.take(Dispatch.Channel.WEBHOOK, Counter())
    send()
    assert webhook.got == []
    send_again()
    assert [each.headers["webhook-id"] for each in webhook.got] == [post.headers["webhook-id"]]


@pytest.mark.django_db(transaction=True)
def test_workers_at_once_send_each_once(ada, webhook):
    tell(ada, 150)
    race(send, send, send)
    assert len({each.headers["webhook-id"] for each in webhook.got}) == len(webhook.got) == 150


@pytest.mark.django_db(transaction=True)
def test_a_service_that_hangs_holds_up_no_other(
    ada, bob, service, authority, settings, monkeypatch
):
    monkeypatch.setattr(outbox, "AT_ONCE", 3)
    with Receiver(authority) as hanging:
        settings.PUSH_HOSTS = [service.host, hanging.host]
        hanging.is_answering.clear()
        Browser(hanging.url).subscribe(ada), Browser(service.url).subscribe(bob)
        tell(ada, 8)
        worker = threading.Thread(target=lambda: (send(), connection.close()))
        worker.start()
        eventually(lambda: len(hanging.got) == 3)
        tell(bob), tell(ada)
        eventually(lambda: service.got)
        assert len(hanging.got) == 3
    worker.join()


@pytest.mark.parametrize(
    ("status", "subscriptions", "will_retry"),
    [
        (404, 0, []),
        (410, 0, []),
        (307, 1, [False]),
        (403, 1, [False]),
        (429, 1, [True]),
        (503, 1, [True]),
    ],
)
def test_a_push_service_is_taken_at_its_word(ada, service, status, subscriptions, will_retry):
    Browser(service.url).subscribe(ada)
    service.status, service.headers = status, {"Location": "/moved", "Retry-After": "600"}
    tell(ada)
    send()
    in_a_while = timezone.now() + timedelta(seconds=500)
    tries = Dispatch.objects.values_list("next_try_at", flat=True)
    assert [at and at > in_a_while for at in tries] == [each or None for each in will_retry]
    assert (len(service.got), PushSubscription.objects.count()) == (1, subscriptions)


def test_a_certificate_is_checked(ada, settings):
    with Receiver(trustme.CA()) as stranger:
        settings.PUSH_HOSTS = [stranger.host]
        Browser(stranger.url).subscribe(ada)
        tell(ada)
        send()
    assert (stranger.got, Dispatch.objects.get().error) == ([], "ClientConnectorCertificateError")


@pytest.mark.parametrize("path", ["/me/push-subscription", "/tokens/current", "/me"])
def test_nothing_more_goes_to_a_device_that_has_left(ada, service, path):
    browser = Browser(service.url).subscribe(ada)
    [held] = ada.read("/me/export")["push_subscriptions"]
    assert held["endpoint"] == browser.subscription["endpoint"]
    tell(ada)
    assert ada.send("DELETE", path).status_code == 204
    send()
    assert (service.got, Dispatch.objects.count(), PushSubscription.objects.count()) == ([], 0, 0)


def test_a_browser_is_its_latest_accounts_and_a_device_has_one(ada, bob, service, client):
    former = Browser(service.url).subscribe(bob)
    shared = Browser(service.url).subscribe(ada)
    tell(ada)
    shared.subscribe(bob)
    tell(bob)
    shared.subscribe(bob)
    send()
    assert (former.notices(service), len(service.got)) == ([], 1)
    assert shared.notices(service) == bob.read("/me/notices")["results"]
    client.force_login(Account.objects.create_superuser("root", PASSWORD))
    pages = "/admin/notices/pushsubscription/"
    for page in (f"{pages}?q=bob", f"{pages}{PushSubscription.objects.get().pk}/change/"):
        text = client.get(page).text
        assert service.host in text
        assert "/push/" not in text


def test_an_account_keeps_its_newest_devices(ada, service, monkeypatch):
    monkeypatch.setattr(push, "MAX_DEVICES", 2)
    browsers = [Browser(service.url).subscribe(Api().sign_in("ada")) for _ in range(3)]
    tell(ada)
    send()
    assert [len(browser.notices(service)) for browser in browsers] == [0, 1, 1]


def test_only_https_at_an_allowed_host_is_taken(ada, service):
    good, host = Browser(service.url).subscription, service.host

    def put(**changes):
        return invalid_fields(ada.send("PUT", "/me/push-subscription", good | changes))

    other = f"127.0.0.1:{free_port()}"
    for endpoint in (f"http://{host}/", f"https://{other}/", f"https://{host}@{other}/", "push"):
        assert put(endpoint=endpoint) == ["endpoint"]
    for key in ("", "é", to_text(b"\4" * 65), 7):
        assert put(keys=good["keys"] | {"p256dh": key}) == ["keys.p256dh"]
    assert put(keys={"p256dh": good["keys"]["p256dh"]}) == ["keys.auth"]


def test_a_wildcard_allows_subdomains_and_no_port(settings):
    settings.PUSH_HOSTS = ["*.push.invalid"]
    allowed = {
        "a.b.push.invalid": True,
        "a.push.invalid:443": True,
        "a.push.invalid:81": False,
        "apush.invalid": False,
        "a.push.invalid.other.invalid": False,
        "other.invalid\\.push.invalid": False,
        "other.invalid#.push.invalid": False,
    }
    assert {host: bool(push.service_of(f"https://{host}/x")) for host in allowed} == allowed


def test_the_key_is_made_once_or_set(ada, service, settings):
    made = ada.read("/push-key")
    assert ada.read("/push-key") == made
    settings.VAPID_KEY = read_environment({"ROLLBOOK_VAPID_KEY": to_text(b"\xfb" * 32)}).vapid_key
    browser = Browser(service.url).subscribe(ada)
    tell(ada)
    send()
    assert (browser.server_key != made["key"], len(browser.notices(service))) == (True, 1)


@pytest.mark.parametrize(
    ("variables", "named"),
    [
        ({"WEBHOOK_URL": "http://127.0.0.1/"}, "WEBHOOK_SECRET"),
        ({"WEBHOOK_SECRET": SECRET}, "WEBHOOK_URL"),
        ({"WEBHOOK_SECRET": "whsec_c2hvcnQ="}, "WEBHOOK_SECRET"),
        ({"WEBHOOK_URL": "hook"}, "WEBHOOK_URL"),
        ({"VAPID_KEY": to_text(bytes(32))}, "VAPID_KEY"),
        ({"PUSH_HOSTS": "https://push.invalid"}, "PUSH_HOSTS"),
    ],
)
def test_a_wrong_setting_is_named(variables, named):
    with pytest.raises(StartupError, match=f"^ROLLBOOK_{named} "):
        read_environment({f"ROLLBOOK_{name}": value for name, value in variables.items()})
