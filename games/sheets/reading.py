"""Read sheets and their events, with no check of who may see them."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from django.db.models import Q, QuerySet
from more_itertools import chunked
from msgspec import Struct

from accounts.names import person_key
from accounts.user_content import banned
from config.sql import ONCE_REPLICATED, prepared
from games.sheets import models, names
from games.sheets.engine.events import FACTS, Fact
from games.sheets.engine.evolve import fold
from games.sheets.engine.state import Sheet

SHEETS_PER_CHUNK = 100

# The date and the id by which sheets are sorted.
Place = tuple[datetime, UUID]


class Player(Struct, frozen=True, array_like=True):
    number: int
    name: str
    account_id: UUID | None
    username: str | None

    @property
    def shown_name(self) -> str:
        return names.shown(self.number, self.name, self.username)


class Stored(Struct, frozen=True):
    """A sheet's state, with the details that are kept beside its events."""

    id: UUID
    owner_id: UUID
    owner_username: str | None
    created_at: datetime
    played_at: datetime
    note: str
    share_code: str
    edit_code: str
    imported_as: UUID | None
    players: tuple[Player, ...]
    state: Sheet

    @property
    def distinct_names(self) -> list[str]:
        """The players' names, with a number after any that a new username has made the same."""
        shown = [each.shown_name for each in self.players]
        keys = list(map(person_key, shown))
        return [
            f"{name[: models.MAX_NAME_LENGTH - 5]} ({number})" if keys.count(key) > 1 else name
            for number, (name, key) in enumerate(zip(shown, keys, strict=True), 1)
        ]

    def player_of(self, account_id: UUID | None) -> Player | None:
        """Return the player who is linked to this account."""
        linked = (each for each in self.players if account_id and each.account_id == account_id)
        return next(linked, None)


class Event(NamedTuple):
    seq: int
    at: datetime
    by: UUID | None
    username: str | None
    fact: Fact


class FirstUse(NamedTuple):
    """The event that an idempotency key was stored with."""

    sheet_id: UUID
    seq: int
    request_hash: UUID


_SHEETS = """
    SELECT sheet.id, owner_id, owner.username, sheet.created_at, played_at, note,
        share_code, edit_code, imported_as,
        (
            SELECT json_agg(json_build_array(number, name, account_id, username) ORDER BY number)
            FROM sheets_player LEFT JOIN accounts_account account ON account.id = account_id
            WHERE sheet_id = sheet.id
        )::text,
        snapshot
    FROM sheets_sheet sheet JOIN accounts_account owner ON owner.id = owner_id
"""
_ONE_SHEET = f"{_SHEETS} WHERE sheet.id = %s AND owner.is_active"
_MANY_SHEETS = f"{_SHEETS} WHERE sheet.id = ANY(%s::uuid[])"
# An event keeps the id of a guest who has since been merged, so look for the guest's account.
_EVENTS = """
    SELECT seq, at, coalesce(heir.account_id, by), username, type, data::text
    FROM sheets_event
    LEFT JOIN accounts_merge heir ON heir.guest_id = by
    LEFT JOIN accounts_account account ON account.id = coalesce(heir.account_id, by)
    WHERE sheet_id = %s AND seq > %s::bigint AND seq <= %s::bigint ORDER BY seq
"""
_FIRST_USE = f"""
    SELECT sheet_id, seq, request_hash FROM sheets_event WHERE key_hash = %s {ONCE_REPLICATED}
"""

_decode_players = msgspec.json.Decoder(tuple[Player, ...]).decode
decode_snapshot = msgspec.msgpack.Decoder(Sheet).decode


def load(sheet_id: UUID) -> Stored | None:
    """Load a sheet, unless its owner is banned: a ban hides what the owner wrote."""
    return next(map(_stored, prepared(_ONE_SHEET, [sheet_id])), None)


def load_many(sheet_ids: Iterable[UUID]) -> list[Stored]:
    """Load those of the sheets that exist, in the order given, even if their owner is banned."""
    ids = list(sheet_ids)
    found = {row[0]: _stored(row) for row in prepared(_MANY_SHEETS, [ids])} if ids else {}
    return [found[each] for each in ids if each in found]


def in_chunks(sheets: QuerySet[models.Sheet]) -> Iterator[list[Stored]]:
    """Load these sheets a few at a time, with no cursor held open in between."""
    ids = list(sheets.values_list("id", flat=True))
    yield from map(load_many, chunked(ids, SHEETS_PER_CHUNK))


def mine(account_id: UUID) -> QuerySet[models.Sheet]:
    """Return the sheets that the account owns or is linked on, but for a banned friend's."""
    # With a plain OR, Postgres would read every sheet on the site.
    owned = models.Sheet.objects.filter(owner=account_id).values("id")
    linked = models.Player.objects.filter(account=account_id).values("sheet")
    is_shown = Q(owner=account_id) | ~banned("owner")
    return models.Sheet.objects.filter(is_shown, id__in=owned.union(linked))


def latest_first(sheets: QuerySet[models.Sheet], before: Place | None) -> QuerySet[models.Sheet]:
    if before:
        played_at, sheet_id = before
        sheets = sheets.filter(Q(played_at__lt=played_at) | Q(played_at=played_at, id__lt=sheet_id))
    return sheets.order_by("-played_at", "-id")


def events(sheet_id: UUID, after: int, up_to: int) -> list[Event]:
    return [
        Event(seq, at, by, username, msgspec.json.decode(data, type=FACTS[type]))
        for seq, at, by, username, type, data in prepared(_EVENTS, [sheet_id, after, up_to])
    ]


def state_at(stored: Stored, seq: int) -> Sheet:
    """Return the sheet's state just after one of its events."""
    if seq >= stored.state.version:
        return stored.state
    return fold(event.fact for event in events(stored.id, 0, seq))


def first_use(key_hash: UUID) -> FirstUse | None:
    return next(map(FirstUse._make, prepared(_FIRST_USE, [key_hash])), None)


def _stored(row: tuple[Any, ...]) -> Stored:
    *details, players, snapshot = row
    return Stored(*details, _decode_players(players), decode_snapshot(snapshot))  # type: ignore[call-arg]
