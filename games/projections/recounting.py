"""Count every game again, to mend or to check the aggregates.

The games are counted into scratch tables, while new games are still counted into the live ones.
The live tables are locked only while the two are compared, and all mending is committed at once.
"""

from collections.abc import Callable, Iterator, Sequence

from django.db import transaction
from django.db.models import Model
from more_itertools import chunked

from games.models import Outbox, Scorecard
from games.projections import aggregates
from games.projections.counting import boards, corrections
from games.projections.counting.batches import AGGREGATES, BATCH, NumberedGame, count
from games.projections.isolation import attempt
from games.projections.ledger import LIVE, Ledger, key_columns, same_key, scratch
from games.projections.statements import execute

Difference = tuple[str, bool]  # a description, and whether the difference was mended


def recount(*, write: bool, progress: Callable[[int], object]) -> Iterator[Difference]:
    """Describe each difference from a fresh count, and with `write` mend it.

    Without `write` no lock is taken, so call this in a REPEATABLE READ transaction.
    """
    with scratch(AGGREGATES) as fresh:
        bulk = aggregates.last_position()
        yield from _count(fresh, 0, bulk, progress)
        execute(f"ANALYZE {', '.join(map(fresh.table, AGGREGATES))}")
        with transaction.atomic():
            if write:
                aggregates.take_recount_lock()
                _repeat_recounts(fresh)
                aggregates.take_lock()
            differences = list(_count(fresh, bulk, aggregates.last_position(), progress))
            boards.follow_exclusions(fresh)  # Players may have been unranked during the count.
            for model in AGGREGATES:
                differences += _compare(model, fresh, write)
            if write:
                aggregates.stamp()
        yield from differences
    if write:
        aggregates.set_aside().update(error="", failures=0)
        aggregates.drain()


def _count(
    ledger: Ledger, after: int, last: int, progress: Callable[[int], object]
) -> Iterator[Difference]:
    """Count the games after one position and up to another. Describe any that fail."""

    def work(entries: Sequence[NumberedGame]) -> None:
        count(ledger, entries)

    counted = Outbox.objects.order_by("position").values_list("position", "game_id")
    for start in range(after, last, BATCH):
        rows = counted.filter(position__gt=start, position__lte=min(start + BATCH, last))
        batch = [NumberedGame._make(row) for row in rows]
        for game_id, error in attempt(work, batch).items():
            yield f"game {game_id} cannot be counted: {error}", False
        progress(len(batch))


def _repeat_recounts(fresh: Ledger) -> None:
    """Recount in the scratch tables the games that were recounted in the live ones meanwhile.

    Otherwise a rebuild would undo the void of a game that it had already counted.
    """
    rows = execute(f"""
        SELECT DISTINCT position, fresh.game_id
        FROM {fresh.table(Scorecard)} fresh JOIN {LIVE.table(Scorecard)} live USING (position, seat)
        WHERE (fresh.counted, fresh.account_id) IS DISTINCT FROM (live.counted, live.account_id)
    """)
    if rows:
        execute(f"CREATE INDEX ON {fresh.table(Scorecard)} (account_id, position)")
    for batch in chunked(rows, BATCH):
        corrections.correct(fresh, [NumberedGame(*row) for row in batch])


def _compare(model: type[Model], ledger: Ledger, write: bool) -> list[Difference]:
    """Compare a live table with its scratch copy, and with `write` replace the rows that differ."""
    live, fresh = LIVE.table(model), ledger.table(model)
    keys = ", ".join(key_columns(model))
    same_row = "ROW(live.*) IS NOT DISTINCT FROM ROW(fresh.*)"
    [(rows, example)] = execute(f"""
        SELECT count(*), min(concat_ws(' ', {keys}))
        FROM {live} live FULL JOIN {fresh} fresh USING ({keys}) WHERE NOT ({same_row})
    """)
    if rows and write:
        # If Postgres last saw the live table empty, it would scan it again for each row it adds.
        execute("SET LOCAL enable_nestloop = off")
        matching = same_key(model, "live", "fresh")
        execute(f"""
            DELETE FROM {live} live
            WHERE NOT EXISTS (SELECT FROM {fresh} fresh WHERE {matching} AND {same_row})
        """)
        execute(f"""
            INSERT INTO {live} SELECT * FROM {fresh} fresh
            WHERE NOT EXISTS (SELECT FROM {live} live WHERE {matching})
        """)
    return [(f"{live} differs in {rows} of its rows, such as {example}", write)] if rows else []
