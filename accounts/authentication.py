from typing import Any
from uuid import UUID

from django.conf import settings
from django.dispatch import Signal
from django.http import HttpRequest
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts import contact, tokens
from accounts.models import Account
from accounts.tokens import Caller
from config.api.problems import Problem
from config.api.scopes import KeyCaller, KeyScope, closed_to_keys, key_or_none, missing_scope
from config.logs import KEY_PREFIX
from config.signals import Question

# A feature that issues keys answers these two. Receivers of the first get the `secret` that was
# sent, and return its `KeyCaller` or None. Those of the second get `key_ids`, and return the ones
# that are still valid.
key_sought = Question()
valid_keys_sought = Question()
# Sent with `key_id`, inside the transaction that revokes the key.
key_revoked = Signal()


class BearerAuthentication(BaseAuthentication):
    """Authentication by an `Authorization: Bearer` token or key.

    With `may_recall`, the caller may come from this process's token cache, and the view must
    confirm the token before it responds. See `tokens.recall`.
    """

    def __init__(self, *, may_recall: bool = False) -> None:
        self.look_up = tokens.recall if may_recall else tokens.check

    def authenticate(self, request: Request) -> tuple[Caller | None, KeyCaller | None] | None:
        header = request.META.get("HTTP_AUTHORIZATION", "").strip()
        if not header:
            return None
        scheme, _space, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise _refused(_("Send the token as `Authorization: Bearer TOKEN`."))
        if (token := token.strip()).startswith(KEY_PREFIX):
            return None, _key(token)
        if caller := self.look_up(token):
            return caller, None
        raise signed_out()


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerAuthentication
    name = "bearerAuth"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {
            "type": "http",
            "scheme": "bearer",
            "description": "The `token` from `POST /accounts/guest`, `/accounts` or `/tokens`. "
            "A server may send a key instead, with all of an operation's `x-scopes`, or with one "
            "of its `x-any-scope`.",
        }


def caller_or_none(request: Request) -> Caller | None:
    user: object = request.user
    return user if isinstance(user, Caller) else None


def caller(request: Request) -> Caller:
    """Return the signed-in player. Raise a 401 if the request has no token, and a 403 for a key."""
    if found := caller_or_none(request):
        return found
    if key_or_none(request):
        raise closed_to_keys()
    raise _refused(_("This needs a token, sent as `Authorization: Bearer TOKEN`."))


def staff(request: Request) -> Caller:
    """Return the signed-in caller, or raise a 403 if they are not staff."""
    if (me := caller(request)).is_staff:
        return me
    if settings.SECOND_FACTOR_IS_REQUIRED:
        detail = _("Only staff may do this, and on this site they use the admin or a key.")
        raise Problem(403, "not_staff", detail)
    raise Problem(403, "not_staff", _("Only staff may do this."))


def lock_account(account_id: UUID) -> Account:
    """Lock and return the caller's account, so that its requests run one after another."""
    if account := contact.lock([account_id]).first():
        return account
    raise signed_out()


def staff_or_key(request: Request, scope: KeyScope) -> Caller | KeyCaller:
    """Return the member of staff, or the key with this scope. Raise a 403 for anyone else."""
    if key := key_or_none(request):
        key.require([scope])
        return key
    return staff(request)


def require_not_staff(account: Account) -> None:
    """Refuse a key that would act on a member of staff, and so could take over the site."""
    if account.is_staff or account.is_superuser:
        raise missing_scope(_("No scope lets a key do this to a member of staff."))


def language_of_sender(request: HttpRequest, **kwargs: Any) -> str | None:
    """Return the language for `lang=account`, which is needed before a view authenticates."""
    token = request.META.get("HTTP_AUTHORIZATION", "").strip().partition(" ")[2].strip()
    return tokens.language_of(token) if token else None


def revoked_keys(key_ids: set[UUID]) -> set[UUID]:
    """Return those of these keys that are no longer valid."""
    return key_ids.difference(*valid_keys_sought.ask(key_ids=key_ids))


def _key(secret: str) -> KeyCaller:
    key: KeyCaller | None = next(filter(None, key_sought.ask(secret=secret)), None)
    if key is None:
        raise _refused(_("This key is unknown, or has been revoked."))
    return key


def signed_out() -> Problem:
    return _refused(_("This token is unknown, expired or signed out; sign in again."))


def _refused(detail: str) -> Problem:
    return Problem(401, "not_authenticated", detail)
