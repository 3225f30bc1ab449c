"""Load games' current state, and cache the games that this process is playing."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from uuid import UUID

import msgspec
from msgspec.structs import replace

from accounts.models import SHOWN_DISPLAY_NAME, Account
from config.sql import prepared
from games.engine import heirs
from games.engine.state import Game
from games.engine.terms import Visibility
from games.models import exclusions
from games.rules import RULESETS
from games.store.idempotency import Key


class Person(msgspec.Struct, frozen=True, array_like=True):
    username: str | None  # None once deleted
    is_guest: bool
    display_name: str | None = None
    profile: str | None = None  # None if it and the display name were not read


@dataclass(frozen=True, slots=True, kw_only=True)
class Stored:
    """A game's state, with the facts about it that are kept outside its events."""

    game: Game
    secret: bytes = field(repr=False)
    share_code: str = field(repr=False)
    people: dict[UUID, Person]
    rematch_id: UUID | None = None
    row_stamp: str = ""  # changes whenever the snapshot is written, by a move or by a rebuild
    is_restored: bool = False
    is_void: bool = False
    unresolved: Game | None = None  # read `recorded` instead

    @property
    def recorded(self) -> Game:
        """The state as the events give it. In `game`, accounts replace the guests they merged."""
        return self.unresolved or self.game

    @property
    def is_counted(self) -> bool:
        """Whether the game enters boards, stats and ratings. `Scorecard.counted` follows this."""
        return self.game.policy.counts and not self.is_void

    def new_salt(self) -> str:
        """Return extra randomness for the next roll of a game that was restored from a backup.

        Someone may have seen its secret, or its next dice, between the backup and the restore.
        """
        return secrets.token_hex(8) if self.is_restored else ""


class UnknownRuleset(LookupError):
    """The game was stored by a build that had its ruleset."""


MAX_REMEMBERED = 2000

PEOPLE = f"""(
    SELECT json_object_agg(
        id, json_build_array(username, is_guest, {SHOWN_DISPLAY_NAME}, profile)
    )::text
    FROM accounts_account WHERE id = ANY(player_ids || invited_ids)
)"""
_COLUMNS = f"""
    state::text, game.xmin::text, secret, share_code, {PEOPLE},
    (SELECT id FROM games_game WHERE rematch_of = game.id AND game.ended_at IS NOT NULL),
    EXISTS (SELECT FROM games_restoredgame restored WHERE restored.game_id = game.id),
    {exclusions.is_void("game.id")},
    (SELECT share_code FROM games_disclosure WHERE source_id = (state #>> '{{source,id}}')::uuid)
"""
_GAMES = "games_game game JOIN games_gamekeys ON game_id = game.id"
_ONE = f"SELECT {_COLUMNS} FROM {_GAMES} WHERE game.id = %s"
_ONE_IF_KEY_IS_NEW = f"{_ONE} AND NOT EXISTS (SELECT FROM games_event WHERE key_hash = %s)"
_MANY = f"""
    SELECT {_COLUMNS} FROM {_GAMES}
    JOIN unnest(%s::uuid[]) WITH ORDINALITY asked (id, n) USING (id) ORDER BY n
"""
_MOVED_ON = """
    SELECT key FROM json_each_text(%s::json)
    WHERE value::int < (SELECT version FROM games_game WHERE id = key::uuid)
"""

_decode_game = msgspec.json.Decoder(Game).decode
decode_people = msgspec.json.Decoder(dict[UUID, Person]).decode

_remembered: dict[UUID, Stored] = {}


def remembered(game_id: UUID) -> Stored | None:
    """Take the game out of this process's cache, if it is there.

    The cached copy may be out of date. Only a successful append proves that it was not.
    """
    return _remembered.pop(game_id, None)


def remember(stored: Stored) -> None:
    """Cache a game that this process has just written, so that its next move needs no read."""
    if len(_remembered) >= MAX_REMEMBERED:
        _remembered.clear()
    if not stored.game.is_over:
        _remembered[stored.game.id] = stored


def forget_everywhere(game_id: UUID) -> None:
    """Invalidate every process's cached copy of the game, by changing its row's stamp."""
    prepared("UPDATE games_game SET version = version WHERE id = %s RETURNING id", [game_id])


def load(game_id: UUID, *, unless_used: Key | None = None) -> Stored | None:
    """Return the game, or None if there is none or if a command has already used the key."""
    if unless_used:
        rows = prepared(_ONE_IF_KEY_IS_NEW, [game_id, unless_used.hash])
    else:
        rows = prepared(_ONE, [game_id])
    return _stored(*rows[0]) if rows else None


def load_many(game_ids: Iterable[UUID]) -> list[Stored]:
    """Return the games that exist among these, in the same order."""
    return [_stored(*row) for row in prepared(_MANY, [list(game_ids)])]


def moved_on(versions: Mapping[str, int]) -> list[str]:
    """Return the ids of those games that are past the version given for them."""
    return [game_id for (game_id,) in prepared(_MOVED_ON, [msgspec.json.encode(versions).decode()])]


def people(account_ids: Iterable[UUID]) -> dict[UUID, Person]:
    return {
        each.id: Person(each.username, each.is_guest, each.shown_display_name, each.profile)
        for each in Account.objects.filter(id__in=account_ids)
    }


def person(account_id: UUID) -> Person:
    return people([account_id]).get(account_id, Person(None, True))


def full_accounts(people: dict[UUID, Person]) -> set[UUID]:
    return {who for who, person in people.items() if not person.is_guest}


def _stored(
    state: str,
    stamp: str,
    secret: bytes,
    code: str,
    people: str | None,
    rematch_id: UUID | None,
    is_restored: bool,
    is_void: bool,
    shared_code: str | None,
) -> Stored:
    game = _decode_game(state)
    if game.rules is None and game.ruleset_id not in RULESETS:
        raise UnknownRuleset(game.ruleset_id)
    if shared_code is not None:  # it has been disclosed
        code, visibility = shared_code, Visibility.PRIVATE if shared_code else Visibility.PUBLIC
        game = replace(game, secret=secret.hex(), visibility=visibility)
    return Stored(
        game=heirs.resolved(game),
        unresolved=game if game.heirs else None,
        secret=secret,
        share_code=code,
        people=decode_people(people or "{}"),
        rematch_id=rematch_id,
        row_stamp=stamp,
        is_restored=is_restored,
        is_void=is_void,
    )
