"""Decide who may see a player's names and stats.

Every answer passes through `reveal`, which finds the `Player`s in it, adds their display names, and
removes the names that the viewer may not see. That happens by itself for a view's `Response`. Code
that encodes an answer itself, such as a stream or a download, has to call `reveal` first.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext
from msgspec import Struct, inspect
from rest_framework.request import Request

from accounts import contact
from accounts.api.answers import Player
from accounts.authentication import caller_or_none
from accounts.models import SHOWN_DISPLAY_NAME
from accounts.preferences import ProfileVisibility
from config.api.problems import Problem
from config.api.scopes import KeyScope, key_has, key_or_none
from config.sql import prepared

PRIVATE_PROFILE = {403: ["private_profile"]}

_NAMES = f"""
    SELECT id, username, {SHOWN_DISPLAY_NAME}, profile FROM accounts_account
    WHERE id = ANY(%b::uuid[])
"""

Lookup = Callable[[UUID], Collection[UUID]]


@dataclass(frozen=True, slots=True)
class Viewer:
    """Whoever an answer is for. Staff, and keys with `read`, see every player."""

    account_id: UUID | None = None
    sees_all: bool = False
    _found: dict[Lookup, Collection[UUID]] = field(default_factory=dict, init=False, compare=False)

    @classmethod
    def of(cls, request: Request) -> "Viewer":
        if me := caller_or_none(request):
            return cls(me.pk, me.is_staff)
        return cls(None, key_has(request, KeyScope.READ))

    def look_up(self, lookup: Lookup) -> Collection[UUID]:
        """Return `lookup(account_id)`, which is run only once. It is empty with no account."""
        if self.account_id and lookup not in self._found:
            self._found[lookup] = lookup(self.account_id)
        return self._found.get(lookup, ())

    def may_see(self, account_id: UUID, profile: str) -> bool:
        if profile == ProfileVisibility.PUBLIC or self.sees_all or account_id == self.account_id:
            return True
        is_for_friends = profile == ProfileVisibility.FRIENDS
        return is_for_friends and account_id in self.look_up(contact.friends_of)

    def visible_accounts(self) -> Q:
        """Match the accounts for which `may_see` is true."""
        if self.sees_all:
            return Q()
        friends = Q(profile=ProfileVisibility.FRIENDS, id__in=self.look_up(contact.friends_of))
        return Q(profile=ProfileVisibility.PUBLIC) | Q(id=self.account_id) | friends


STRANGER = Viewer()


class Place(Struct):
    """An answer with its own rules for the players in it, such as a game for those at its table."""

    def shows(self, player: Player, viewer: Viewer) -> bool:
        """Return whether the viewer sees this player's names here, whatever their profile."""
        return False

    def hide(self, player: Player) -> None:
        """Remove any other field that would name this hidden player."""


Found = tuple[Player, tuple[Place, ...]]  # a player in an answer, and the places that contain them


def require_visible(request: Request, account_id: UUID) -> None:
    """Raise a 403 unless the caller may see this player's stats and list their games."""
    viewer = Viewer.of(request)
    if viewer.sees_all or viewer.account_id == account_id:
        return
    for *_, profile in prepared(_NAMES, [[account_id]]):
        if not viewer.may_see(account_id, profile):
            raise Problem(
                403, "private_profile", gettext("This player keeps their profile private.")
            )


def reveal(answer: object, viewer: Viewer, *within: Place) -> bool:
    """Set the names of every player in the answer, in place. Return whether any was hidden.

    This takes one query, or none if each player came with their profile, as a game's players do.
    """
    closed = _closed_profiles(answer, within)
    # A stream's viewer is long-lived, so drop what it has looked up.
    return bool(closed) and _hide(closed, replace(viewer))


def reveal_to_caller(answer: object, request: Request, is_public: bool, **_: Any) -> None:
    """Receive `config.api.schema.answering`.

    A key that was let into a route that is not public acts for the site there, as staff do.
    """
    if not (closed := _closed_profiles(answer, ())):
        return  # Asking who the caller is would check the token, which signing in must ignore.
    acts_for_site = not is_public and key_or_none(request)
    _hide(closed, Viewer(sees_all=True) if acts_for_site else Viewer.of(request))


def _closed_profiles(answer: object, within: tuple[Place, ...]) -> list[Found]:
    """Load the answer's players, and return those whose profile is not public."""
    found = _players(answer, within)
    _load([player for player, _ in found if player.profile is None])
    return [each for each in found if each[0].profile != ProfileVisibility.PUBLIC]


def _hide(closed: list[Found], viewer: Viewer) -> bool:
    for player, places in closed:
        is_shown = any(place.shows(player, viewer) for place in places)
        if not (is_shown or viewer.may_see(player.id, str(player.profile))):
            player.username, player.display_name, player.hidden = None, None, True
            for place in places:
                place.hide(player)
    for player, _ in closed:
        # Nothing is left to hide, so a later call leaves this decision alone.
        player.loaded(player.display_name, ProfileVisibility.PUBLIC)
    return any(player.hidden for player, _ in closed)


def _load(players: list[Player]) -> None:
    if not players:
        return
    rows = prepared(_NAMES, [list({player.id for player in players})])
    accounts = {account_id: rest for account_id, *rest in rows}
    unknown = [None, None, ProfileVisibility.PUBLIC]
    for player in players:
        username, display_name, profile = accounts.get(player.id, unknown)
        # The answer keeps the username that it came with, unless the account has been deleted.
        player.username = username and (player.username or username)
        player.loaded(display_name, profile)


def _players(value: Any, places: tuple[Place, ...]) -> list[Found]:
    """List each player in the value, with the places that contain it."""
    if isinstance(value, Player):
        return [(value, places)]
    found = []
    if isinstance(value, Struct):
        inner = (*places, value) if isinstance(value, Place) else places
        for name in _fields_with_players(type(value)):
            found += _players(getattr(value, name), inner)
    elif isinstance(value, (list, tuple, dict)):
        for item in value.values() if isinstance(value, dict) else value:
            found += _players(item, places)
    return found


@cache
def _fields_with_players(struct: type) -> list[str]:
    """List the fields whose types can hold a player, so that the rest need not be searched."""
    kind = inspect.type_info(struct)
    fields = kind.fields if isinstance(kind, inspect.StructType) else ()
    return [each.name for each in fields if _can_hold_player(each.type, (struct,))]


def _can_hold_player(kind: inspect.Type, outer: tuple[type, ...]) -> bool:
    match kind:
        case inspect.StructType(cls=cls) if issubclass(cls, Player) or cls in outer:
            return True
        case inspect.StructType(cls=cls):
            return any(_can_hold_player(each.type, (*outer, cls)) for each in kind.fields)
        case inspect.UnionType(types=parts) | inspect.TupleType(item_types=parts):
            return any(_can_hold_player(part, outer) for part in parts)
        case inspect.Metadata(type=part) | inspect.CollectionType(item_type=part):
            return _can_hold_player(part, outer)
        case inspect.DictType(value_type=part):
            return _can_hold_player(part, outer)
    return isinstance(kind, inspect.AnyType)
