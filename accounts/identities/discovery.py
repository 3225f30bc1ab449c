"""Fetch a provider's public keys, from its configured `jwks_uri` or by OpenID Connect Discovery."""

import asyncio
from typing import Any

import aiohttp
import jwt
import msgspec

from config.formats import is_secure_url
from config.proxies import proxy_for

PATIENCE_SECONDS = 5.0  # This is the timeout for both requests together.
MAX_BYTES = 256 * 1024
# Symmetric algorithms are left out, because anyone could sign with a published secret.
ALGORITHMS = {"RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "EdDSA"}


class _Configuration(msgspec.Struct):
    issuer: str
    jwks_uri: str


class _KeySet(msgspec.Struct):
    keys: list[dict[str, Any]]


async def signing_keys(issuer: str, jwks_uri: str | None = None) -> list[jwt.PyJWK]:
    async with (
        asyncio.timeout(PATIENCE_SECONDS),
        aiohttp.ClientSession(headers={"User-Agent": "Rollbook"}) as session,
    ):
        jwks_uri = jwks_uri or await _discover(session, issuer)
        published = msgspec.json.decode(await _get(session, jwks_uri), type=_KeySet)
    return [
        key
        for key in jwt.PyJWKSet(published.keys).keys
        if key.algorithm_name in ALGORITHMS and key.public_key_use in (None, "sig")
    ]


async def _discover(session: aiohttp.ClientSession, issuer: str) -> str:
    """Return the `jwks_uri` from the issuer's discovery document."""
    try:
        document = await _get(session, f"{issuer}/.well-known/openid-configuration")
        found = msgspec.json.decode(document, type=_Configuration)
        if found.issuer.rstrip("/") != issuer:
            raise ValueError(f"It calls itself {found.issuer}")
        if not is_secure_url(found.jwks_uri):
            raise ValueError("Its jwks_uri is not https")
    except ValueError as error:
        remedy = "To skip discovery, give its jwks_uri in ROLLBOOK_OIDC_PROVIDERS"
        raise ValueError(f"{error}. {remedy}") from None
    return found.jwks_uri


async def _get(session: aiohttp.ClientSession, url: str) -> bytes:
    async with session.get(url, allow_redirects=False, proxy=proxy_for(url)) as answer:
        if answer.status != 200:
            raise ValueError(f"{url} answered {answer.status}")
        body = b""
        async for chunk in answer.content.iter_any():
            if len(body := body + chunk) > MAX_BYTES:
                raise ValueError(f"{url} is over {MAX_BYTES // 1024} KiB")
        return body
