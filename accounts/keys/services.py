"""Create, check and revoke keys. The command and the admin both use this module."""

import secrets
from collections.abc import Collection
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.authentication import key_revoked
from accounts.keys.models import ApiKey
from accounts.tokens import TOUCH_EVERY, digest
from config.api.scopes import KeyCaller, KeyScope
from config.logs import KEY_PREFIX
from config.sql import prepared, unless_locked

_CHECK = """
    SELECT id, name, scopes, last_used_at FROM keys_apikey WHERE digest = %s AND revoked_at IS NULL
"""


def valid() -> QuerySet[ApiKey]:
    return ApiKey.objects.filter(revoked_at=None)


def create(name: str, scopes: Collection[str]) -> tuple[ApiKey, str]:
    """Store a new key, and return it with its secret. Raise `ValidationError` for a bad name."""
    secret = KEY_PREFIX + secrets.token_urlsafe(32)
    in_order = [scope.value for scope in KeyScope if scope in scopes]
    key = ApiKey(name=name.strip(), digest=digest(secret), scopes=in_order)
    key.clean_fields()
    try:
        with transaction.atomic():
            key.save()
    except IntegrityError:
        taken = "A key has this name already. Revoke it first, or choose another name."
        raise ValidationError({"name": taken}) from None
    return key, secret


@transaction.atomic
def revoke(key_id: UUID) -> bool:
    """Revoke a key. Return False if it was revoked already."""
    if not valid().filter(id=key_id).update(revoked_at=timezone.now()):
        return False
    key_revoked.send(None, key_id=key_id)
    return True


def check(secret: str, **_: object) -> KeyCaller | None:
    """Return the key with this secret. Nothing is cached, so a revoked key stops at once."""
    rows = prepared(_CHECK, [digest(secret)])
    if not rows:
        return None
    [(key_id, name, scopes, last_used_at)] = rows
    now = timezone.now()
    if last_used_at is None or now - last_used_at > TOUCH_EVERY:
        with transaction.atomic():
            unless_locked(ApiKey.objects.filter(id=key_id)).update(last_used_at=now)
    return KeyCaller(key_id, name, frozenset(scope for scope in KeyScope if scope in scopes))


def still_valid(key_ids: Collection[UUID], **_: object) -> set[UUID]:
    return set(valid().filter(id__in=key_ids).values_list("id", flat=True))


def warn_of_restored(**_: object) -> str | None:
    """Name the valid keys after a restore, which undoes any revocation since the backup."""
    if names := ", ".join(valid().order_by("name").values_list("name", flat=True)):
        return f"These keys are valid. Revoke any that was revoked after the backup: {names}."
    return None
