"""Verify an ID token. The libraries are large, so views import this module on first use."""

import hashlib
from typing import Any

import jwt
from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise
from rest_framework.exceptions import ValidationError

from accounts.api.bodies import Email
from accounts.identities import discovery
from accounts.identities.keys import keyring_of
from accounts.identities.models import Identity
from config.api.problems import Problem, invalid
from config.formats import Provider

LEEWAY_SECONDS = 30  # The provider's clock may differ from ours by this much.

_GOOGLE = "https://accounts.google.com"
_NONCE_NEEDED = gettext_lazy(
    "This ID token has a nonce, so send it as `nonce`. If the provider's SDK chose it, as Google's "
    "does on iOS, copy it from the token's payload."
)
_FAULTS = {
    jwt.ExpiredSignatureError: gettext_lazy("This ID token has expired."),
    jwt.ImmatureSignatureError: gettext_lazy("This ID token is not valid yet."),
    jwt.InvalidAudienceError: gettext_lazy(
        "This ID token is for another audience than this server's client ids."
    ),
    jwt.InvalidIssuerError: gettext_lazy("This ID token is from another issuer."),
    jwt.InvalidSignatureError: gettext_lazy("This ID token has a wrong signature."),
    jwt.InvalidAlgorithmError: gettext_lazy(
        "This ID token is not signed with the algorithm of the provider's key."
    ),
    jwt.MissingRequiredClaimError: gettext_lazy(
        "This ID token lacks one of iss, sub, aud, iat and exp."
    ),
}


def prove(provider_name: str, id_token: str, nonce: str | None) -> Identity:
    """Verify a token, and return its identity, unsaved and with no account."""
    provider = settings.OIDC_PROVIDERS.get(provider_name)
    if provider is None:
        if known := ", ".join(settings.OIDC_PROVIDERS):
            detail = _("Choose one of: {choices}.").format(choices=known)
        else:
            # Translators: The caller named a provider of sign-ins, such as Google.
            detail = _("Choose one of: none is set up on this server.")
        raise invalid("provider", detail, "invalid_choice")
    try:
        claims = _decode(provider, id_token)
    except jwt.PyJWTError as error:
        raise _refused(
            _FAULTS.get(type(error), _("This ID token is not a well-formed JWT."))
        ) from None
    subject = claims["sub"]
    if not (0 < len(subject) <= 255 and subject.isprintable()):
        raise _refused(_("This ID token has no usable subject."))
    # Apple's guides have the app hash its nonce before it hands that over.
    hashed = nonce and hashlib.sha256(nonce.encode()).hexdigest()
    if claims.get("nonce") not in (nonce, hashed):
        raise _refused(_("This ID token was not made with this nonce.") if nonce else _NONCE_NEEDED)
    email = _verified_email(provider, claims)
    return Identity(provider=provider_name, issuer=provider.issuer, subject=subject, email=email)


def _decode(provider: Provider, id_token: str) -> dict[str, Any]:
    header = jwt.get_unverified_header(id_token)
    if str(header.get("alg")) not in discovery.ALGORITHMS:
        raise jwt.InvalidAlgorithmError
    issuer = provider.issuer
    key = keyring_of(issuer, provider.jwks_uri).find(header.get("kid"))
    if key is None:
        raise _refused(_("This ID token is signed with a key that the provider does not publish."))
    claims = jwt.decode(
        id_token,
        key,
        algorithms=[key.algorithm_name],
        audience=provider.client_ids,
        issuer=[issuer, f"{issuer}/", issuer.partition("://")[2]],  # Google may omit the scheme
        leeway=LEEWAY_SECONDS,
        options={"require": ["iss", "sub", "aud", "iat", "exp"]},
    )
    is_shared = isinstance(claims["aud"], list) and set(claims["aud"]) - set(provider.client_ids)
    if is_shared and claims.get("azp") not in provider.client_ids:
        raise jwt.InvalidAudienceError
    return claims


def _verified_email(provider: Provider, claims: dict[str, Any]) -> str | None:
    if claims.get("email_verified") not in (True, "true"):  # Apple may send a string
        return None
    try:
        email = str(Email().run_validation(claims.get("email")))
    except ValidationError:
        return None
    # Google hosts only Gmail and Workspace (`hd`) addresses. It verified any other address once,
    # when the account was made, and that mailbox may have a new owner by now.
    is_hosted_by_google = email.lower().endswith("@gmail.com") or claims.get("hd")
    return email if provider.issuer != _GOOGLE or is_hosted_by_google else None


def _refused(detail: StrOrPromise) -> Problem:
    return Problem(401, "invalid_credentials", detail)
