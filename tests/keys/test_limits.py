"""A key has its own rate limits, and its own share of the server."""

from uuid import uuid4

from django.http import HttpResponse

from config.server.clients import Clients
from tests.api_client import refused
from tests.keys.steps import key_client, sign_in


def test_a_key_is_counted_apart_from_its_address_and_from_other_keys(key, anyone, settings):
    settings.RATE_LIMITS_ON, settings.KEY_RATE_FACTOR = True, 3
    settings.RATE_LIMITS = dict.fromkeys(settings.RATE_LIMITS, (1, 60))

    for external_id in "abc":
        sign_in(key, external_id)

    assert refused(key.post("/tokens/external", {"external_id": "d"})) == (429, "rate_limited")
    sign_in(key_client("players"), "d")
    assert [key.get("/players", q="a").status_code for _ in range(4)] == [200, 200, 200, 429]
    assert anyone.get("/players", q="a").status_code == 200
    anyone.sign_up("ada").sign_in("ada")


def test_a_key_gets_a_share_of_its_own_only_while_it_is_known_to_be_valid():
    clients, accepted = Clients(), HttpResponse()
    accepted.key_id = uuid4()
    request = {"REMOTE_ADDR": "192.0.2.1", "HTTP_AUTHORIZATION": "Bearer rbk_example"}
    assert clients.of(request).address == "192.0.2.1"

    own = clients.learn(request, accepted)

    assert own == clients.of(request) == clients.of({**request, "REMOTE_ADDR": "192.0.2.2"})
    assert own.address != "192.0.2.1"
    clients.learn(request, HttpResponse(status=401))
    assert clients.of(request).address == "192.0.2.1"
