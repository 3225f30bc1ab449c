"""Issuing and checking bearer tokens."""

import hashlib
import secrets
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import Account, Token
from config.sql import prepared

# Counted from a token's last use. A guest's token never expires, because they have no other way to
# sign in.
LIFETIME = timedelta(days=90)
# `last_used_at` is updated at most this often, so that most requests write nothing.
TOUCH_EVERY = timedelta(hours=1)
MAX_REMEMBERED = 10_000

# Checks that a token still exists and that its account is active. It ignores expiry, so use it only
# for a token that was valid within the last hour.
IS_GOOD = """
    SELECT FROM accounts_token token JOIN accounts_account account ON account.id = token.account_id
    WHERE token.id = %(token_id)s AND is_active
"""
_CHECK = """
    SELECT token.id, token.last_used_at, account.id, username, is_guest, is_staff
    FROM accounts_token token JOIN accounts_account account ON account.id = token.account_id
    WHERE digest = %s AND is_active
"""
_LANGUAGE = """
    SELECT language
    FROM accounts_token token JOIN accounts_account account ON account.id = token.account_id
    WHERE digest = %s
"""
# Records a token's use, on its account too. That is skipped if the account is locked, because the
# lock's holder may be waiting for the token.
_TOUCH = """
    WITH token AS (
        UPDATE accounts_token SET last_used_at = %(now)s WHERE id = %(token_id)s
        RETURNING account_id
    ), seen AS (
        UPDATE accounts_account SET last_seen_on = %(today)s WHERE id IN (
            SELECT id FROM accounts_account
            WHERE id = (SELECT account_id FROM token) AND last_seen_on IS DISTINCT FROM %(today)s
            FOR NO KEY UPDATE SKIP LOCKED
        )
    )
    SELECT
"""


@dataclass(frozen=True, slots=True)
class Caller:
    """The signed-in sender of a request, available as `request.user`.

    It is cheaper to load than an `Account`, which matters on every move.
    """

    token_id: UUID
    pk: UUID
    username: str
    is_guest: bool
    is_staff: bool
    is_authenticated: bool = True
    is_confirmed: bool = True  # False if this caller came from the token cache. See `recall`.


class SignedOut(Exception):
    """A cached token turned out to be no longer valid."""


_remembered: dict[bytes, tuple[Caller, datetime]] = {}


def digest(token: str) -> bytes:
    # Tokens are 256 random bits, so a fast hash protects them as well as a slow one.
    return hashlib.sha256(token.encode(errors="replace")).digest()


def issue(account: Account, device: str = "") -> str:
    token = f"rb_{secrets.token_urlsafe(32)}"
    issued = Token.objects.create(account=account, digest=digest(token), device=device)
    _touch(issued.id, issued.last_used_at)
    account.last_seen_on = issued.last_used_at.date()  # or a later `save` would undo it
    return token


def check(token: str) -> Caller | None:
    """Look the token up in the database and cache it. Return its caller, or None if invalid."""
    rows = prepared(_CHECK, [digest(token)])
    if not rows:
        return None
    token_id, last_used_at, account_id, username, is_guest, is_staff = rows[0]
    # A password alone gets a token, so staff's rights on one would bypass the second factor.
    is_staff = is_staff and not settings.SECOND_FACTOR_IS_REQUIRED
    caller, now = Caller(token_id, account_id, username, is_guest, is_staff), timezone.now()
    if (expiry := expires_at(last_used_at, caller.is_guest)) and expiry <= now:
        return None
    if now - last_used_at > TOUCH_EVERY:
        _touch(token_id, now)
    elif len(_remembered) < MAX_REMEMBERED:
        _remembered[digest(token)] = replace(caller, is_confirmed=False), last_used_at + TOUCH_EVERY
    else:
        _remembered.clear()
    return caller


def recall(token: str) -> Caller | None:
    """Return the token's caller from this process's cache, falling back to `check`.

    A cached token may have been revoked since. Confirm it before responding, with `confirm` or by
    including `IS_GOOD` in the write.
    """
    known = _remembered.get(digest(token))
    return known[0] if known and timezone.now() < known[1] else check(token)


def language_of(token: str) -> str | None:
    """Return the language of the token's account, without checking that the token is valid."""
    rows = prepared(_LANGUAGE, [digest(token)])
    return rows[0][0] if rows else None


def confirm(caller: Caller) -> None:
    """Raise `SignedOut` if the caller came from the cache and their token is no longer valid."""
    if not (caller.is_confirmed or prepared(IS_GOOD, {"token_id": caller.token_id})):
        raise SignedOut


def revoked(token_ids: set[UUID]) -> set[UUID]:
    """Return those of the tokens that are signed out or expired, or whose account is inactive."""
    good = Token.objects.filter(~_is_expired(), id__in=token_ids, account__is_active=True)
    return token_ids - set(good.values_list("id", flat=True))


def expires_at(last_used_at: datetime, is_guest: bool) -> datetime | None:
    return None if is_guest else last_used_at + LIFETIME


def live(account_id: UUID) -> QuerySet[Token]:
    return Token.objects.filter(account_id=account_id).exclude(
        pk__in=expired(account_id=account_id)
    )


def expired(**filters: UUID) -> QuerySet[Token]:
    return Token.objects.filter(_is_expired(), **filters)


def _touch(token_id: UUID, now: datetime) -> None:
    prepared(_TOUCH, {"token_id": token_id, "now": now, "today": now.date()})


def _is_expired() -> Q:
    return Q(account__is_guest=False, last_used_at__lte=timezone.now() - LIFETIME)
