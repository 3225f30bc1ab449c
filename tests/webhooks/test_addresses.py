"""Only https at a public address is posted to, unless the host allows another.

Whatever is sent here goes to a receiver on loopback. Other addresses are only classified, as text.
"""

import pytest
import trustme
from django.core.exceptions import ValidationError

from accounts.webhooks.endpoints import is_allowed_by_host, validate_url
from accounts.webhooks.sending import send_due
from config.environment import read_environment
from config.errors import StartupError
from config.outgoing import addresses
from tests.api_client import invalid_fields
from tests.notices.receivers import Receiver
from tests.webhooks.steps import happen, outcomes, register, send_again

NAME = "hooks.studio.example"


@pytest.fixture
def named(authority):
    """A receiver with a certificate for a name that looks public, but resolves to loopback."""
    with Receiver(authority, NAME) as running:
        yield running


def test_which_addresses_are_public():
    private = """0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.2 169.254.7.7 172.16.0.1 192.0.0.9 192.168.1.1
        198.18.0.1 224.0.0.1 255.255.255.255 :: ::1 fc00::1 fe80::1 fec0::1 ff0e::1 ::10.0.0.1
        ::ffff:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:a00:1::1 2001::1""".split()  # noqa: SIM905
    public = ["11.1.2.3", "::ffff:11.1.2.3", "64:ff9b::11.1.2.3", "2a00::1"]
    assert [each for each in private + public if addresses.is_public(each)] == public


@pytest.mark.parametrize(
    "url",
    [
        f"http://{NAME}/",
        f"ftp://{NAME}/",
        NAME,
        f"https://ada:secret@{NAME}/",
        f"https://{NAME}:99999/",
        f"https://{NAME}/a b",
        f"https://{NAME}\\.other.example/",
        "https:///path",
        "https://[::1",
        "https://[::1]/",
        "https://127.0.0.1/",
        "https://127.0.0.1./",
        "https://127.1/",
        "https://0x7f.0.0.0x1/",
        "https://2130706433/",
        "https://\uff11\uff12\uff17.0.0.1/",
        "https://LocalHost./",
        "https://app.localhost/",
    ],
)
def test_a_url_that_could_never_be_posted_to_is_refused(url):
    with pytest.raises(ValidationError):
        validate_url(url)


@pytest.mark.parametrize(
    "url", [f"HTTPS://{NAME.upper()}", f"https://{NAME}.:8443/a?b=%2F", "https://würfel.example/ü"]
)
def test_a_url_as_people_write_it_is_accepted(url):
    assert validate_url(url) is None


def test_the_route_names_the_setting_that_would_allow_it(key, receiver, settings):
    settings.WEBHOOK_ALLOW = []
    answer = key.post("/webhooks", {"url": receiver.url})
    assert invalid_fields(answer) == ["url"]
    assert "ROLLBOOK_WEBHOOK_ALLOW" in answer.json()["detail"]


def test_a_name_is_checked_at_each_connection(key, named, names, monkeypatch):
    webhook = register(key, named.url)
    happen()
    named.status = 500
    with monkeypatch.context() as patch:
        patch.setattr(addresses, "is_public", lambda text: text == "127.0.0.1")
        send_due()
    send_again()
    names.remove(NAME)
    send_again()
    assert outcomes(key, webhook) == [500, "address_refused", "unknown_host"]
    assert len(named.got) == 1


def test_a_host_that_is_no_longer_allowed_gets_nothing(key, receiver, authority, settings):
    with Receiver(authority) as secure:
        webhooks = [register(key, each.url) for each in (receiver, secure)]
        settings.WEBHOOK_ALLOW = []
        happen(), send_due()
    assert [outcomes(key, each) for each in webhooks] == [["address_refused"]] * 2
    assert receiver.got == secure.got == []


def test_a_proxy_is_used_only_for_a_host_that_is_allowed(
    key, named, receiver, monkeypatch, settings
):
    monkeypatch.setenv("https_proxy", receiver.url)
    monkeypatch.setenv("no_proxy", "")
    webhook = register(key, named.url)
    happen(), send_due()
    settings.WEBHOOK_ALLOW = [NAME]
    send_again()  # The receiver is no proxy, so it refuses the tunnel.
    assert (outcomes(key, webhook), named.got) == (["address_refused", "connection_failed"], [])


def test_a_redirect_is_not_followed(key, receiver):
    with Receiver() as other:
        receiver.status, receiver.headers = 307, {"Location": other.url}
        webhook = register(key, receiver.url)
        happen(), send_due()
    assert (outcomes(key, webhook), other.got) == ([307], [])


def test_the_certificate_is_checked_for_an_allowed_host_too(key, receiver):
    with Receiver(trustme.CA()) as stranger:
        webhook = register(key, stranger.url)
        happen(), send_due()
    assert (outcomes(key, webhook), stranger.got) == (["tls_failed"], [])


def test_the_setting_lists_hosts_with_or_without_a_port(settings):
    listed = "LocalHost, 127.0.0.1:81 *.lan.example ::1"
    settings.WEBHOOK_ALLOW = read_environment({"ROLLBOOK_WEBHOOK_ALLOW": listed}).webhook_allow
    allowed = {
        "localhost:9000": True,
        "127.0.0.1:81": True,
        "127.0.0.1:82": False,
        "[::1]:9000": True,
        "A.lan.example": True,
        "a.lan.example.other.example": False,
        "localhost@other.example": False,
    }
    assert {host: is_allowed_by_host(f"http://{host}/") for host in allowed} == allowed
    with pytest.raises(StartupError, match=r"^ROLLBOOK_WEBHOOK_ALLOW "):
        read_environment({"ROLLBOOK_WEBHOOK_ALLOW": "http://localhost"})
