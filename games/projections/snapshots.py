"""Fold every game's events again, to mend or to check its snapshot."""

from collections.abc import Callable, Iterator
from uuid import UUID

from django.db import transaction

from config.sql import prepared
from games.engine.evolve import fold
from games.models import Game, GameKeys
from games.projections.pairing import two_at_a_time
from games.projections.statements import execute
from games.store import codec, history, inheriting
from games.store.rows import GAME_COLUMNS, Row, as_json, game_row

BATCH = 100  # games

_FRESH = "json_populate_recordset(NULL::games_game, %s) fresh"
_DIFFERING = f"""
    SELECT id FROM {_FRESH}
    WHERE fresh IS DISTINCT FROM (SELECT kept FROM games_game kept WHERE kept.id = fresh.id)
"""
_REPLACE = f"""
    INSERT INTO games_game SELECT * FROM {_FRESH}
    ON CONFLICT (id) DO UPDATE
    SET ({GAME_COLUMNS}) = (SELECT {GAME_COLUMNS} FROM (SELECT excluded.*) e)
    RETURNING id
"""


def refold(*, write: bool, progress: Callable[[int], object]) -> Iterator[tuple[str, bool]]:
    """Describe each difference from the events, and say whether it was mended."""

    def work(batch: list[UUID]) -> list[tuple[str, bool]]:
        rows, unreadable = _fold_all(batch)
        differences = [(message, False) for message in unreadable]
        for game_id in _differing(rows):
            if not write or _mend(game_id):
                differences.append((f"game {game_id} differs from its events", write))
        progress(len(batch))
        return differences

    for differences in two_at_a_time(work, _batches()):
        yield from differences
    for stray in Game.objects.raw(
        "SELECT id FROM games_game WHERE NOT EXISTS (SELECT FROM games_gamekeys WHERE game_id = id)"
    ):
        yield f"game {stray.id} has no events", write
        if write:
            stray.delete()


def _batches() -> Iterator[list[UUID]]:
    last = UUID(int=0)
    every_game = GameKeys.objects.order_by("game_id").values_list("game_id", flat=True)
    while batch := list(every_game.filter(game_id__gt=last)[:BATCH]):
        yield batch
        last = batch[-1]


def _differing(rows: list[Row]) -> list[UUID]:
    return [game_id for (game_id,) in prepared(_DIFFERING, [as_json(rows)])]


@transaction.atomic
def _mend(game_id: UUID) -> bool:
    """Lock one game, and replace its snapshot if it still differs. Return whether it did.

    The first comparison took no lock, so a move made during it may have caused the difference.
    """
    execute(
        "SET LOCAL idle_in_transaction_session_timeout = '10s'; SET LOCAL lock_timeout = '1min'"
    )
    execute("SET LOCAL synchronous_commit = off")  # If a crash loses this, a rebuild redoes it.
    prepared("SELECT FROM games_game WHERE id = %s FOR UPDATE", [game_id])
    rows, _ = _fold_all([game_id])
    return bool(_differing(rows) and prepared(_REPLACE, [as_json(rows)]))


def _fold_all(game_ids: list[UUID]) -> tuple[list[Row], list[str]]:
    """Return the snapshots of the games that can be folded, and a message for each other one."""
    try:
        histories = history.events_of(game_ids)
        games = inheriting.with_heirs([fold(histories[game_id]) for game_id in game_ids])
        return list(map(game_row, games)), []
    except (ValueError, LookupError, codec.UnknownEvent) as error:
        if len(game_ids) == 1:
            return [], [f"game {game_ids[0]} cannot be folded: {error}"]
    singly = [_fold_all([game_id]) for game_id in game_ids]
    return [row for rows, _ in singly for row in rows], [m for _, errors in singly for m in errors]
