"""Read games' events, and fold them into past states."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from uuid import UUID

from config.sql import prepared
from games.engine import evolve, heirs
from games.engine.events import Event
from games.engine.state import Game
from games.engine.terms import By
from games.store import codec

_COLUMNS = "seq, at, seat, by, type, data_version, data::text"
_RANGE = f"""
    SELECT {_COLUMNS} FROM games_event WHERE game_id = %s AND seq > %s AND seq <= %s ORDER BY seq
"""
# A very long game is nearly all keeps, which do not affect the state once their turn is scored.
_TELLING = f"""
    SELECT {_COLUMNS} FROM games_event WHERE game_id = %(id)s AND seq <= %(version)s
    AND (type <> 'dice_kept' OR seq > (
        SELECT coalesce(max(seq), 0) FROM games_event
        WHERE game_id = %(id)s AND seq <= %(version)s AND type = 'category_scored'
    ))
    ORDER BY seq
"""
# LATERAL forces one index scan for each game, even when the table's statistics are out of date.
_WHOLE_GAMES = f"""
    SELECT n, event.* FROM unnest(%s::uuid[]) WITH ORDINALITY asked (id, n),
    LATERAL (SELECT {_COLUMNS} FROM games_event WHERE game_id = asked.id ORDER BY seq) event
"""
_AROUND = f"""
    SELECT n, event.* FROM unnest(%s::uuid[], %s::int[]) WITH ORDINALITY asked (id, version, n),
    LATERAL (
        SELECT {_COLUMNS} FROM games_event
        WHERE game_id = asked.id AND seq BETWEEN version - 1 AND version + 1 ORDER BY seq
    ) event
"""
_BY = {by.value: by for by in By}


def events(game: Game, after: int = 0, limit: int | None = None) -> list[Event]:
    """Return the events after number `after`, up to the version of `game`."""
    last = game.version if limit is None else min(game.version, after + limit)
    return [_event(*row) for row in prepared(_RANGE, [game.id, after, last])]


def events_of(game_ids: Iterable[UUID]) -> dict[UUID, list[Event]]:
    """Return all the events of each of these games. Unknown ids are left out."""
    ids = list(game_ids)
    found: defaultdict[int, list[Event]] = defaultdict(list)
    for row in prepared(_WHOLE_GAMES, [ids]):
        found[row[0]].append(_event(*row[1:]))
    return {ids[n - 1]: history for n, history in found.items()}


def events_around(moments: Sequence[tuple[UUID, int]]) -> list[dict[int, Event]]:
    """For each (game id, version), return that event and its two neighbours, keyed by `seq`."""
    found: list[dict[int, Event]] = [{} for _ in moments]
    game_ids, versions = [game_id for game_id, _ in moments], [version for _, version in moments]
    for n, *row in prepared(_AROUND, [game_ids, versions]):
        found[n - 1][row[0]] = _event(*row)
    return found


def telling_events(game: Game, version: int) -> list[Event]:
    """Return the events needed to fold the game to `version`: all but finished turns' keeps."""
    return [_event(*row) for row in prepared(_TELLING, {"id": game.id, "version": version})]


def as_it_stood(game: Game, version: int) -> Game:
    """Return the game's state at an earlier version."""
    return game if version == game.version else _like(game, _recorded_at(game, version))


def frames(
    game: Game, after: int, limit: int, known: Game | None = None
) -> list[tuple[Event, Game]]:
    """Return the events after number `after`, each with the game's state just after it.

    Pass the state at `after` as `known`, if you have it, to avoid folding from the start.
    """
    if after >= game.version:
        return []
    page = events(game, after, limit)
    if after == game.version - 1:
        return [(page[0], game)]
    if after and (game.heirs or not known):  # Events follow from a state that has their own ids.
        known = _recorded_at(game, after)
    return [(event, _like(game, state)) for event, state in evolve.frames(page, known)]


def _recorded_at(game: Game, version: int) -> Game:
    return evolve.fold(telling_events(game, version))


def _like(game: Game, earlier: Game) -> Game:
    """Resolve an earlier state's merged guests, as they are resolved in the game."""
    return heirs.resolved(heirs.noted(earlier, game.heirs)) if game.heirs else earlier


def _event(
    seq: int, at: datetime, seat: int | None, by: str, event_type: str, version: int, data: str
) -> Event:
    return Event(seq, at, seat, _BY[by], codec.decode(event_type, version, data))
