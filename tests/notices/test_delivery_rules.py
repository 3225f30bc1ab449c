"""How a receiver asks for a pause, and how it is reached through a proxy."""

import time
from base64 import b64encode

import pytest
from django.utils import timezone
from django.utils.http import http_date

from accounts.notices.models import Dispatch
from tests.notices.receivers import SECRET, Browser
from tests.notices.test_inbox import tell
from tests.notices.test_sending import authority, no_lingering, send, service  # noqa: F401
from tests.proxy import proxy_to


@pytest.fixture
def receiver(ada, service):  # noqa: F811
    Browser(service.url).subscribe(ada)
    return service


@pytest.mark.parametrize(
    ("status", "retry_after", "seconds"),
    [
        (406, lambda: "600", 600),  # This is how Microsoft's push service throttles.
        (429, lambda: http_date(time.time() + 600), 600),
        (503, lambda: time.asctime(time.gmtime(time.time() + 600)), 600),
        (429, lambda: http_date(time.time() - 600), 2),
        (429, lambda: "Fri, 31 Dec 9999 23:59:59 GMT", 3600),
        (429, lambda: "9" * 5000, 3600),
        (429, lambda: "soon", 2),
    ],
)
def test_a_throttled_push_waits_as_long_as_it_is_asked(ada, receiver, status, retry_after, seconds):
    receiver.status, receiver.headers = status, {"Retry-After": retry_after()}
    tell(ada)
    send()
    pause = Dispatch.objects.get().next_try_at - timezone.now()
    assert pause.total_seconds() == pytest.approx(seconds, abs=30)


@pytest.mark.parametrize(("no_proxy", "tunnels"), [("", 2), ("example.com,127.0.0.1", 0)])
def test_push_and_the_webhook_go_through_the_hosts_proxy(
    ada, receiver, settings, monkeypatch, no_proxy, tunnels
):
    settings.WEBHOOK_URL, settings.WEBHOOK_SECRET = f"{receiver.url}/hook", SECRET
    with proxy_to(receiver.server_port) as (address, asked):
        monkeypatch.setenv("https_proxy", f"http://ada:hunter2@{address}")
        monkeypatch.setenv("no_proxy", no_proxy)
        tell(ada)
        send()
    assert asked == [(receiver.host, f"Basic {b64encode(b'ada:hunter2').decode()}")] * tunnels
    assert (len(receiver.got), Dispatch.objects.count()) == (2, 0)
