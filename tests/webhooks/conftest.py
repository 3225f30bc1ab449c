import socket

import pytest

from tests.keys.steps import key_client
from tests.notices.receivers import Receiver
from tests.notices.test_sending import authority, no_lingering  # noqa: F401


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """The only names that resolve, each to loopback. So no test can connect anywhere else."""
    known = {"127.0.0.1", "hooks.studio.example"}

    def resolve(host, port, *_, **__):
        if host not in known:
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return [(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP, "", ("127.0.0.1", port))]

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    for variable in ("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"):
        monkeypatch.delenv(variable, raising=False)
    return known


@pytest.fixture
def key(db):
    return key_client("read", "webhooks")


@pytest.fixture
def receiver(settings):
    settings.WEBHOOK_ALLOW = ["127.0.0.1"]
    with Receiver() as running:
        yield running
