"""Read the exports a few games at a time, in the order of their positions.

Positions become visible in order and never change, so resuming from one skips no game.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple
from uuid import UUID

import msgspec

from games.engine.events import Event
from games.projections import aggregates, analytics, catalog
from games.projections.queries import ruleset_cards
from games.projections.queries.selection import Selection
from games.projections.statements import execute
from games.rules.dice import DICE
from games.store import history, replica

Row = tuple[Any, ...]

# How many positions one query searches, so that a filter with few matches holds no thread for long.
STRIDE = 5000
PLAYERS_A_CHUNK = 1000

_INT, _TEXT = "integer", "text"
_EVENT_GAME = ("position", "game_id", "ruleset", "loaded_dice", "ended_at")
_EVENT_OWN = {
    "seq": _INT,
    "type": _TEXT,
    "at": "timestamp with time zone",
    "seat": _INT,
    "made_by": _TEXT,
}
_EVENT_DATA = {"round": _INT, "roll": _INT, "loaded_face": _INT, "category": _TEXT, "points": _INT}
_EVENT_DICE = {f"die_{n + 1}": _INT for n in range(DICE)}
_EVENT_REST = _EVENT_OWN | _EVENT_DATA | _EVENT_DICE | {"data": "jsonb", "contest_id": "uuid"}


class Place(NamedTuple):
    """A cursor in an export: the position of a row's game, and the row's seat or seq in it."""

    position: int = 0
    number: int = 0


class Chunk(NamedTuple):
    columns: list[str]
    rows: list[Row]


@dataclass(frozen=True)
class Dataset:
    read: Callable[[list[int], Selection], Chunk]
    number: str | None  # the column that orders a game's rows
    games_a_chunk: int
    last_position: Callable[[Selection], int] = lambda selection: aggregates.last_position()

    def columns(self) -> list[str]:
        return self.read([], Selection()).columns

    def chunks(self, selection: Selection, after: Place) -> Iterator[list[tuple[Place, Row]]]:
        """Yield the rows after a place in chunks, each from its own query. A chunk may be empty.

        Games that are counted after the first chunk is read are left out. The primary says which
        is the last, and each chunk may then come from the replica, which has all of them.
        """
        last, searched = self.last_position(selection), after.position - 1
        while searched < last:
            end = last if selection.game_ids else min(searched + STRIDE, last)
            searched, (columns, rows) = replica.read(self._next, selection, searched, end)
            at = columns.index(self.number) if self.number else None
            placed = ((Place(row[0], row[at] if at else 0), row) for row in rows)
            yield sorted(each for each in placed if each[0] > after)

    def _next(self, selection: Selection, searched: int, end: int) -> tuple[int, Chunk]:
        """Read the next games between two positions. Return how far that searched, and the rows."""
        positions = _positions(selection, searched, end, self.games_a_chunk)
        searched = positions[-1] if len(positions) == self.games_a_chunk else end
        return searched, self.read(positions, selection)


def types_of(name: str) -> dict[str, str]:
    """Return an export's columns, in order, with the SQL type of each."""
    if name == "rulesets":
        return ruleset_cards.TYPES
    if name == "players":
        return analytics.types_of(name) | {"last_seen_on": "date"}
    if name != "events":
        return analytics.types_of(name)
    of_game = analytics.types_of("games")
    return {column: of_game[column] for column in _EVENT_GAME} | _EVENT_REST


def players(after: UUID, with_last_seen: bool = False) -> Iterator[list[Row]]:
    """Yield the accounts after this id in chunks, ordered by id.

    `last_seen_on` is not public, so the view lacks it, and here it is null unless it is asked for.
    """
    sql = """
        SELECT players.*, (SELECT last_seen_on FROM accounts_account WHERE id = account_id AND %s)
        FROM analytics.players WHERE account_id > %s ORDER BY account_id LIMIT %s
    """
    while rows := replica.read(execute, sql, [with_last_seen, after, PLAYERS_A_CHUNK]):
        yield rows
        after = rows[-1][0]


def _positions(selection: Selection, after: int, last: int, limit: int) -> list[int]:
    sql = f"""
        SELECT DISTINCT position FROM games_scorecard
        WHERE position > %(after)s AND position <= %(last)s AND {selection.cards}
        ORDER BY position LIMIT %(limit)s
    """
    rows = execute(sql, selection.params | {"after": after, "last": last, "limit": limit})
    return [position for (position,) in rows]


def _games(positions: list[int], selection: Selection) -> Chunk:
    return _view("games", positions, Selection())


def _view(name: str, positions: list[int], selection: Selection) -> Chunk:
    """Read these games' rows from an SQL view. The caller has checked that they may be seen."""
    types = analytics.types_of(name)
    own = "AND account_id = %(account_id)s" if selection.account_id else ""
    sql = f"""
        SELECT * FROM {analytics.with_private_games(name, types)}
        WHERE position = ANY(%(positions)s::bigint[]) {own}
    """
    return Chunk(
        list(types), execute(sql, {"positions": positions, "account_id": selection.account_id})
    )


def _events(positions: list[int], selection: Selection) -> Chunk:
    """Read these games' events. They have no SQL view, since only Python can upcast them all."""
    columns, found = _games(positions, selection)
    games = [dict(zip(columns, row, strict=True)) for row in found]
    histories = history.events_of(game["game_id"] for game in games)
    rows = [
        (*map(game.get, _EVENT_GAME), *_flat(event), game["contest_id"])
        for game in games
        for event in histories[game["game_id"]]
    ]
    return Chunk([*_EVENT_GAME, *_EVENT_REST], rows)


def _flat(event: Event) -> Row:
    return (
        *(event.seq, event.type, event.at, event.seat, event.by.value),
        *(getattr(event.data, name, None) for name in _EVENT_DATA),
        *getattr(event.data, "dice", (None,) * DICE),
        msgspec.json.encode(event.data).decode(),
    )


def _last_reviewed(table: str, selection: Selection) -> int:
    """Return the position just before the first selected game that still waits for its review.

    Reviews finish out of order. If an export went past that game, resuming it would skip the game.
    """
    # Read this first, so that every game up to it is either reviewed or in the queue below.
    last = aggregates.last_position()
    sql = f"""
        SELECT position - 1 FROM games_duereview due WHERE NOT again AND error = ''
        AND {selection.variants} AND NOT EXISTS (SELECT FROM {table} WHERE position = due.position)
        AND EXISTS (SELECT FROM games_scorecard WHERE position = due.position AND {selection.cards})
        ORDER BY position LIMIT 1
    """
    return min([last, *(position for (position,) in execute(sql, selection.params))])


def _last_decided(selection: Selection) -> int:
    """Return the last position up to which decisions can be exported.

    After an upgrade, games may lack decisions and not yet be queued for review. Until they are
    queued, nothing can be exported.
    """
    is_unknown = catalog.stale().filter(name="reviews").exists()
    return 0 if is_unknown else _last_reviewed("games_carddecisions", selection)


DATASETS = {
    "games": Dataset(_games, None, 250),
    "scorecards": Dataset(partial(_view, "scorecards"), "seat", 200),
    "turns": Dataset(partial(_view, "turns"), "seq", 25),
    "events": Dataset(_events, "seq", 8),
    "reviews": Dataset(
        partial(_view, "reviews"), "seat", 250, partial(_last_reviewed, "games_cardreview")
    ),
    "rolls": Dataset(partial(_view, "rolls"), "seq", 15),
    "ratings": Dataset(partial(_view, "ratings"), "seat", 500),
    "decisions": Dataset(partial(_view, "decisions"), "seq", 15, _last_decided),
}
