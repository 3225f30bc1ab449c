"""Refolding the snapshots of games, to mend or to check them."""

from collections.abc import Callable, Iterator
from uuid import UUID

from django.db import transaction

from config.sql import prepared
from games.engine.evolve import fold
from games.models import Game, GameKeys
from games.projections.pairing import two_at_a_time
from games.store import codec, history
from games.store.rows import GAME_COLUMNS, Row, as_json, game_row

BATCH = 100  # games; their moves wait while they are refolded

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
        with transaction.atomic(savepoint=False):
            differences = list(_refold_batch(batch, write))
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


def _refold_batch(game_ids: list[UUID], write: bool) -> Iterator[tuple[str, bool]]:
    if write:
        # A move updates this row as it appends, so none can land between the read and the write.
        prepared("SELECT FROM games_game WHERE id = ANY(%s) ORDER BY id FOR UPDATE", [game_ids])
    rows, unreadable = _fold_all(game_ids)
    yield from ((message, False) for message in unreadable)
    differing = {game_id for (game_id,) in prepared(_DIFFERING, [as_json(rows)])}
    if write and differing:
        prepared(_REPLACE, [as_json([row for row in rows if row["id"] in differing])])
    yield from ((f"game {game_id} differs from its events", write) for game_id in differing)


def _fold_all(game_ids: list[UUID]) -> tuple[list[Row], list[str]]:
    try:
        histories = history.events_of(game_ids)
        return [game_row(fold(histories[game_id])) for game_id in game_ids], []
    except (ValueError, LookupError, codec.UnknownEvent) as error:
        if len(game_ids) == 1:
            return [], [f"game {game_ids[0]} cannot be folded: {error}"]
    singly = [_fold_all([game_id]) for game_id in game_ids]
    return [row for rows, _ in singly for row in rows], [m for _, errors in singly for m in errors]
