"""Keys, with which a studio's server calls the API, and the scopes that limit them.

A key is no player. Its request has no `request.user`, and has the key as `request.auth`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework.request import Request

from config.api.problems import Problem


class KeyScope(StrEnum):
    READ = auto()
    PLAYERS = auto()
    WEBHOOKS = auto()
    RULESETS = auto()
    MODERATE = auto()
    TEST = auto()


class AnyOf(tuple[KeyScope, ...]):
    """Scopes of which a key needs only one. In a plain list, it needs them all."""

    __slots__ = ()


SEES_METADATA = AnyOf([KeyScope.READ, KeyScope.PLAYERS])


@dataclass(frozen=True, slots=True)
class KeyCaller:
    """The key that a request was sent with."""

    id: UUID
    name: str
    scopes: frozenset[KeyScope]

    def has(self, scope: KeyScope) -> bool:
        return scope in self.scopes

    def meets(self, needed: Sequence[KeyScope]) -> bool:
        return (any if isinstance(needed, AnyOf) else all)(map(self.has, needed))

    def require(self, needed: Sequence[KeyScope]) -> None:
        """Raise a 403 unless the key has the scopes that are needed."""
        if self.meets(needed):
            return
        lacked = ", ".join(f"`{scope}`" for scope in needed if not self.has(scope))
        if isinstance(needed, AnyOf):
            raise missing_scope(
                _("This needs a key with one of these scopes: {scopes}.").format(scopes=lacked)
            )
        raise missing_scope(
            _("This needs a scope that the key lacks: {scopes}.").format(scopes=lacked)
        )


def key_or_none(request: Request) -> KeyCaller | None:
    key: object = request.auth
    return key if isinstance(key, KeyCaller) else None


def key_has(request: Request, scope: KeyScope) -> bool:
    """Check whether the request was sent with a key that has this scope."""
    key = key_or_none(request)
    return key is not None and key.has(scope)


def calling_key(request: Request) -> KeyCaller:
    """Return the request's key. Raise a 403 for a player, and a 401 if there is no token."""
    if key := key_or_none(request):
        return key
    if request.user:
        raise missing_scope(_("This needs a key. A player's token will not do."))
    raise Problem(401, "not_authenticated", _("Send a key, as `Authorization: Bearer KEY`."))


def missing_scope(detail: str) -> Problem:
    return Problem(403, "missing_scope", detail)


def closed_to_keys() -> Problem:
    return missing_scope(_("No scope lets a key do this. Send a player's token."))
