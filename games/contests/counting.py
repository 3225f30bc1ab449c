"""Compute the standings from entries' games. Counting an entry again is harmless."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from config.sql import lock_rows
from games.contests.models import Entry, Standing
from games.models import Delivery
from games.projections.recounting import Difference
from games.services import reading

BATCH = 500
CONSUMER = "contests"

_FIGURES = ["contest_id", "account_id", "total", "game_ids", "last_played_at"]


def count_games(game_ids: Iterable[UUID]) -> None:
    """Update the standings of the entries that these games belong to."""
    games = [stored.game for stored in reading.load_many(game_ids)]
    own = [Q(contest=game.source.id, account=game.creator_id) for game in games if game.source]
    if own:
        count(list(Entry.objects.filter(Q(*own, _connector=Q.OR)).values_list("id", flat=True)))


def follow_void(game_id: UUID, **_: Any) -> None:
    count_games([game_id])


@transaction.atomic
def count(entry_ids: Sequence[int]) -> list[int]:
    """Update these entries' standings, and return the ids of those that changed."""
    lock_rows(Entry.objects.filter(id__in=entry_ids))
    wrong = _wrong(entry_ids)
    Standing.objects.filter(entry__in=wrong).delete()
    Standing.objects.bulk_create(filter(None, wrong.values()))
    return list(wrong)


def rebuild(*, write: bool, progress: Callable[[int], object]) -> Iterator[Difference]:
    waiting = list(Delivery.objects.filter(consumer=CONSUMER).values_list("game_id", flat=True))
    for batch in batches(Entry.objects.exclude(game_ids__overlap=waiting)):
        for entry_id in count(batch) if write else _wrong(batch):
            yield f"the standing of contest entry {entry_id} differs from its games", write
        progress(len(batch))


def batches(entries: QuerySet[Entry]) -> Iterator[list[int]]:
    ids, last = entries.order_by("id").values_list("id", flat=True), 0
    while batch := list(ids.filter(id__gt=last)[:BATCH]):
        yield batch
        last = batch[-1]


def _wrong(entry_ids: Sequence[int]) -> dict[int, Standing | None]:
    """Return the correct standing of each entry whose stored one differs (None if it has none)."""
    entries = Entry.objects.in_bulk(entry_ids)
    loaded = reading.load_many(chain.from_iterable(each.game_ids for each in entries.values()))
    games = {stored.game.id: stored for stored in loaded}
    fresh = {pk: _standing(entry, games) for pk, entry in entries.items()}
    kept = Standing.objects.in_bulk(entry_ids)
    return {pk: new for pk, new in fresh.items() if _figures(new) != _figures(kept.get(pk))}


def _standing(entry: Entry, games: dict[UUID, reading.Stored]) -> Standing | None:
    own = [games[game_id] for game_id in entry.game_ids]
    ended = [stored.game for stored in own if stored.game.is_over and not stored.is_void]
    counted = [game for game in ended if game.seats[0].has_rolled]
    if entry.removed_at or not counted:
        return None
    return Standing(
        entry=entry,
        contest_id=entry.contest_id,
        account_id=entry.account_id,
        total=sum(game.seats[0].card.total for game in counted),
        game_ids=[game.id for game in counted],
        last_played_at=counted[-1].last_event_at,
    )


def _figures(standing: Standing | None) -> list[object] | None:
    return [getattr(standing, name) for name in _FIGURES] if standing else None
