"""The ways in which Apple and Google depart from plain OpenID Connect.

Their issuers are only names here: every key comes from a `jwks_uri` on loopback.
"""

import base64
import json
import ssl

import aiohttp.connector
import pytest
import trustme

from config.formats import oidc_providers
from tests.api_client import ok, refused
from tests.identities.provider import DISCOVERY, GOOGLE, Provider, present, signed_in
from tests.proxy import proxy_to

GOOGLES_ISSUER = "https://accounts.google.com"


def configure(settings, provider, **changes):
    entry = {**provider.setting, "jwks_uri": f"{provider.issuer}/keys", **changes}
    settings.OIDC_PROVIDERS = oidc_providers(json.dumps({"acme": entry}))


@pytest.mark.parametrize("fault", ["another issuer", "a redirect"])
def test_a_jwks_uri_gets_past_broken_discovery(provider, settings, caplog, fault):
    provider.documents[DISCOVERY]["issuer"] = "https://account.example"
    provider.status = 302 if fault == "a redirect" else 200
    assert refused(present(provider.token())) == (503, "provider_unavailable")
    assert "give its jwks_uri" in caplog.text

    provider.status, provider.asked = 200, []
    configure(settings, provider)
    ok(present(provider.token()), 201)
    assert provider.asked == ["/keys"]
    assert present(provider.token(iss="https://account.example")).status_code == 401


@pytest.mark.parametrize(
    ("claims", "is_taken"),
    [
        ({"email": "ada@Gmail.com"}, True),
        ({"email": "ada@example.com", "hd": "example.com"}, True),
        ({"email": "ada@example.com"}, False),
        ({"email": "ada@example.com", "iss": "accounts.google.com"}, False),
        ({"email": "ada@notgmail.com"}, False),
        ({"email": "ada@example.com", "hd": "example.com", "email_verified": False}, False),
    ],
)
def test_google_vouches_only_for_addresses_that_it_hosts(provider, settings, claims, is_taken):
    configure(settings, provider, issuer=GOOGLES_ISSUER)
    me = signed_in(provider.token(**{**GOOGLE, "iss": GOOGLES_ISSUER, **claims})).read("/me")
    assert (bool(me["email"]), me["email_verified"]) == (is_taken, is_taken)


def test_a_nonce_that_the_sdk_chose_is_explained_and_can_be_copied(provider):
    token = provider.token(nonce="chosen-by-the-sdk")
    assert "copy it from the token's payload" in present(token).json()["detail"]
    payload = json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))
    ok(present(token, nonce=payload["nonce"]), 201)


def test_keys_are_fetched_through_the_proxy_but_not_over_plain_loopback(
    provider, settings, monkeypatch
):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.configure_trust(aiohttp.connector._SSL_CONTEXT_VERIFIED)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    secure = Provider()
    secure.socket = context.wrap_socket(secure.socket, server_side=True)
    with secure, proxy_to(secure.server_port) as (address, asked):
        for name, value in {"https_proxy": address, "http_proxy": address, "no_proxy": ""}.items():
            monkeypatch.setenv(name, value)
        ok(present(provider.token()), 201)
        configure(settings, provider, jwks_uri=f"https://127.0.0.1:{secure.server_port}/keys")
        ok(present(provider.token()), 201)
    assert asked == [(f"127.0.0.1:{secure.server_port}", None)]
