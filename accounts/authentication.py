from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts import tokens
from accounts.tokens import Caller
from config.api.problems import Problem


class BearerAuthentication(BaseAuthentication):
    """Authentication by an `Authorization: Bearer` token.

    With `may_recall`, the caller may come from this process's token cache, and the view must
    confirm the token before it responds. See `tokens.recall`.
    """

    def __init__(self, *, may_recall: bool = False) -> None:
        self.look_up = tokens.recall if may_recall else tokens.check

    def authenticate(self, request: Request) -> tuple[Caller, None] | None:
        header = request.META.get("HTTP_AUTHORIZATION", "").strip()
        if not header:
            return None
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise _refused("Send the token as `Authorization: Bearer TOKEN`.")
        if caller := self.look_up(token.strip()):
            return caller, None
        raise signed_out()


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerAuthentication
    name = "bearerAuth"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {
            "type": "http",
            "scheme": "bearer",
            "description": "The `token` from `POST /accounts/guest`, `/accounts` or `/tokens`.",
        }


def caller_or_none(request: Request) -> Caller | None:
    user: object = request.user
    return user if isinstance(user, Caller) else None


def caller(request: Request) -> Caller:
    """Return the signed-in caller, or raise a 401 if the request has no token."""
    if found := caller_or_none(request):
        return found
    raise _refused("This needs a token, sent as `Authorization: Bearer TOKEN`.")


def staff(request: Request) -> Caller:
    """Return the signed-in caller, or raise a 403 if they are not staff."""
    if not (me := caller(request)).is_staff:
        raise Problem(403, "not_staff", "Only staff may do this.")
    return me


def signed_out() -> Problem:
    return _refused("This token is unknown, expired or signed out; sign in again.")


def _refused(detail: str) -> Problem:
    return Problem(401, "not_authenticated", detail)
