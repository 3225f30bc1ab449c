"""Web Push: subscriptions, and the encrypted, signed requests that go to them.

The cryptography is imported where it is used, so that a site without push never loads it.
"""

import base64
import hmac
import math
import re
import time
from collections.abc import Sequence
from datetime import datetime, timedelta
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from msgspec.structs import asdict

from accounts import contact, tokens
from accounts.notices.answers import Notice, language_of
from accounts.notices.models import Dispatch, PushSubscription, VapidKey
from accounts.tokens import Caller
from config.api.media import encode
from config.outgoing.posts import Post
from config.signals import Question

MAX_DEVICES = 20  # For each account. One more replaces the oldest.
TTL_SECONDS = 24 * 3600  # The longest that a push service keeps a push for an offline device.
LATE_AFTER = timedelta(minutes=1)

# Receivers get `notice_ids`, and return a dict from id to the time when that notice expires.
expiries_sought = Question()

# This is stricter than any URL parser, so that none can read a different host from an endpoint.
_ENDPOINT = re.compile(r"(https://([a-z0-9.-]+(?::[0-9]{1,5})?))/[!-\[\]-~]*")


def service_of(endpoint: str) -> str | None:
    """Return the entry of PUSH_HOSTS that allows an endpoint. A port must be in the entry too."""
    if match := _ENDPOINT.fullmatch(endpoint):
        address = match[2].removesuffix(":443")
        return next((host for host in settings.PUSH_HOSTS if fnmatchcase(address, host)), None)
    return None


def is_public_key(key: bytes) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), key)
    except ValueError:
        return False
    return True


@transaction.atomic
def subscribe(me: Caller, endpoint: str, p256dh: bytes, auth: bytes) -> None:
    """Subscribe the caller's device, taking the endpoint from any account that had it before."""
    if not contact.lock([me.pk]):
        return
    subscriptions = PushSubscription.objects
    subscriptions.filter(Q(token_id=me.token_id) ^ Q(endpoint=endpoint)).delete()
    keys = {"token_id": me.token_id, "p256dh": p256dh, "auth": auth}
    subscriptions.update_or_create({**keys, "service": service_of(endpoint)}, endpoint=endpoint)
    newest_first = subscriptions.filter(token__account=me.pk).order_by("-id")
    subscriptions.filter(id__in=newest_first[MAX_DEVICES:]).delete()


def unsubscribe(me: Caller) -> None:
    PushSubscription.objects.filter(token_id=me.token_id).delete()


def public_key() -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = _vapid(_private_key()).public_key.public_bytes(
        Encoding.X962, PublicFormat.UncompressedPoint
    )
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def posts(dispatches: Sequence[Dispatch], notices: dict[int, Notice]) -> dict[UUID, Post]:
    """Build the request for each dispatch that is still worth sending.

    Its device must be signed in, and subscribed at an allowed host. A push that is late, after a
    failure or a backlog, is also left out if its notice has expired.
    """
    devices = PushSubscription.objects.filter(
        id__in=[each.subscription_id for each in dispatches], token__account__is_active=True
    ).select_related("token__account")
    by_id = {each.pk: each for each in devices if service_of(each.endpoint) and _is_live(each)}
    expiries: dict[int, datetime] = {}
    for answer in expiries_sought.ask(notice_ids=list(notices)):
        expiries |= answer
    key, built = _private_key(), {}
    for each in dispatches:
        notice, ttl = notices[each.notice_id], _seconds_until(expiries.get(each.notice_id))
        is_late = each.failures or timezone.now() - notice.at > LATE_AFTER
        if each.subscription_id in by_id and (ttl > 0 or not is_late):
            built[each.id] = _post(by_id[each.subscription_id], notice, key, ttl)
    return built


def _seconds_until(expiry: datetime | None) -> int:
    if expiry is None:
        return TTL_SECONDS
    return min(math.ceil((expiry - timezone.now()).total_seconds()), TTL_SECONDS)


def _is_live(subscription: PushSubscription) -> bool:
    token = subscription.token
    expiry = tokens.expires_at(token.last_used_at, token.account.is_guest)
    return expiry is None or expiry.timestamp() > time.time()


def _post(subscription: PushSubscription, notice: Notice, key: bytes, ttl: int) -> Post:
    import http_ece
    from cryptography.hazmat.primitives.asymmetric import ec

    body = http_ece.encrypt(
        encode(asdict(notice) | language_of(subscription.token.account)),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=bytes(subscription.p256dh),
        auth_secret=bytes(subscription.auth),
        version="aes128gcm",
    )
    origin = "/".join(subscription.endpoint.split("/")[:3]).removesuffix(":443")
    headers = {
        **_signature(key, origin, hour=int(time.time()) // 3600),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(max(ttl, 1)),
        "Urgency": "high",  # Otherwise a sleeping phone may get it after the clock has run out.
    }
    if ttl > 0:  # An expired notice must not replace a newer one that is waiting for the device.
        headers["Topic"] = _topic(subscription, notice)
    return Post(subscription.endpoint, body, headers)


def _topic(subscription: PushSubscription, notice: Notice) -> str:
    """Name what a notice is about, so that a push service keeps only the latest push about it.

    The header is not encrypted, so it is a keyed hash: the service cannot tell who shares a game.
    RFC 8030 allows 32 characters of base64url, and Apple checks that they decode.
    """
    about = notice.game_id or notice.contest_id or (notice.player and notice.player.id) or notice.id
    digest = hmac.digest(bytes(subscription.auth), f"topic {about}".encode(), "sha256")
    return base64.urlsafe_b64encode(digest[:24]).decode()


@lru_cache(maxsize=64)
def _signature(key: bytes, origin: str, hour: int) -> dict[str, str]:
    """Return the VAPID header. It is cached for the hour, as push services ask."""
    claims = {"aud": origin, "sub": settings.PUSH_CONTACT, "exp": (hour + 12) * 3600}
    headers: dict[str, str] = _vapid(key).sign(claims)
    return headers


def _private_key() -> bytes:
    if settings.VAPID_KEY:
        return bytes(settings.VAPID_KEY)
    if made := VapidKey.objects.first():
        return bytes(made.private)
    made, _ = VapidKey.objects.get_or_create(id=1, defaults={"private": _new_key()})
    return bytes(made.private)


def _new_key() -> bytes:
    from cryptography.hazmat.primitives.asymmetric import ec

    return ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value.to_bytes(32)


@lru_cache(maxsize=1)
def _vapid(key: bytes) -> Any:
    from cryptography.hazmat.primitives.asymmetric import ec
    from py_vapid import Vapid02

    private = ec.derive_private_key(int.from_bytes(key), ec.SECP256R1())
    return Vapid02(private, conf={"no-strict": True})  # Strict mode refuses a URL with a port.
