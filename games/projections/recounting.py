"""Counting every game again, to mend or to check the aggregates.

The count goes into scratch tables while the drain carries on. Only the comparison holds the
drain's lock, and all that it mends is committed at once.
"""

from collections.abc import Callable, Iterator, Sequence

from django.db import transaction
from django.db.models import Model

from games.models import Outbox
from games.projections import aggregates
from games.projections.counting import boards
from games.projections.counting.batches import AGGREGATES, BATCH, NumberedGame, count
from games.projections.isolation import attempt
from games.projections.ledger import LIVE, Ledger, key_columns, same_key, scratch
from games.projections.statements import execute

Difference = tuple[str, bool]  # what it is, and whether it was mended


def recount(*, write: bool, progress: Callable[[int], object]) -> Iterator[Difference]:
    """Without `write`, call it within one REPEATABLE READ transaction."""
    with scratch(AGGREGATES) as fresh:
        bulk = aggregates.last_position()
        yield from _count(fresh, 0, bulk, progress)
        execute(f"ANALYZE {', '.join(map(fresh.table, AGGREGATES))}")
        with transaction.atomic():
            if write:
                aggregates.take_lock()
            differences = list(_count(fresh, bulk, aggregates.last_position(), progress))
            boards.follow_exclusions(fresh)  # any that came during the count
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
    def work(entries: Sequence[NumberedGame]) -> None:
        count(ledger, entries)

    counted = Outbox.objects.order_by("position").values_list("position", "game_id")
    for start in range(after, last, BATCH):
        rows = counted.filter(position__gt=start, position__lte=min(start + BATCH, last))
        batch = [NumberedGame._make(row) for row in rows]
        for game_id, error in attempt(work, batch).items():
            yield f"game {game_id} cannot be counted: {error}", False
        progress(len(batch))


def _compare(model: type[Model], ledger: Ledger, write: bool) -> list[Difference]:
    live, fresh = LIVE.table(model), ledger.table(model)
    keys = ", ".join(key_columns(model))
    same_row = "ROW(live.*) IS NOT DISTINCT FROM ROW(fresh.*)"
    [(rows, example)] = execute(f"""
        SELECT count(*), min(concat_ws(' ', {keys}))
        FROM {live} live FULL JOIN {fresh} fresh USING ({keys}) WHERE NOT ({same_row})
    """)
    if rows and write:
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
