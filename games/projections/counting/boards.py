"""Count the leaderboards: each player's entry in each period, and the bands that rank them."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from django.db.models import QuerySet

from games.models import Band, BoardEntry, Career, Exclusion, Scorecard
from games.models.aggregates import BOARD_COLUMNS
from games.projections.counting.ratings import rating_of
from games.projections.ledger import Key, Ledger, key_columns
from games.projections.periods import DAWN, Period, day_of
from games.projections.statements import execute

GAMES_FOR_AVERAGE = 5


def advance(ledger: Ledger, cards: Sequence[Scorecard]) -> None:
    """Add new cards to their players' entries."""
    keys = [_keys(card) for card in cards]
    entries = ledger.fetch(BoardEntry, (key for each in keys for key in each))
    left_out = set(unranked().filter(subject_id__in={card.account_id for card in cards}))
    with _changing(ledger, entries.values()):
        for card, each in zip(cards, keys, strict=True):
            for key in each:
                entries[key].ranked = card.account_id not in left_out
                _record(entries[key], card)


def recount(ledger: Ledger, changed: Sequence[Scorecard], history: Sequence[Scorecard]) -> None:
    """Rebuild the entries that the changed cards belong to.

    `history` holds all the cards that count for those players, each player's in order.
    """
    stored = ledger.fetch(BoardEntry, (key for card in changed for key in _keys(card)))
    fresh = {key: BoardEntry(pk=key) for key in stored}
    left_out = set(unranked().filter(subject_id__in={card.account_id for card in changed}))
    for card in history:
        for key in fresh.keys() & _keys(card):
            fresh[key].ranked = card.account_id not in left_out
            _record(fresh[key], card)
    ledger.save(BoardEntry, [entry for entry in fresh.values() if entry.games])
    ledger.delete(BoardEntry, [entry for entry in fresh.values() if not entry.games])
    _move(ledger, _bands(stored.values()), _bands(fresh.values()))


def follow_ratings(ledger: Ledger, careers: Iterable[Career]) -> None:
    """Put these careers' ratings on the boards."""
    ratings = {
        (each.ruleset, each.loaded_dice, Period.ALL, DAWN, each.account_id): rating_of(each)
        for each in careers
    }
    entries = ledger.fetch(BoardEntry, ratings)
    with _changing(ledger, entries.values()):
        for key, entry in entries.items():
            entry.rating = ratings[key]
            if entry.established is not None:
                entry.established = entry.rating


def unranked() -> QuerySet[Exclusion, UUID]:
    """Return the ids of the accounts that must be on no board."""
    in_force = Exclusion.objects.filter(kind=Exclusion.Kind.ACCOUNT, in_force=True)
    return in_force.values_list("subject_id", flat=True)


def follow_exclusions(ledger: Ledger) -> None:
    """Take unranked players off the boards, and put back those who are ranked again."""
    misplaced = execute(f"""
        SELECT {", ".join(key_columns(BoardEntry))} FROM {ledger.table(BoardEntry)}
        JOIN games_exclusion ON subject_id = account_id WHERE ranked = in_force
    """)
    entries = ledger.fetch(BoardEntry, misplaced).values()
    with _changing(ledger, entries):
        for entry in entries:
            entry.ranked = not entry.ranked


@contextmanager
def _changing(ledger: Ledger, entries: Collection[BoardEntry]) -> Iterator[None]:
    """Save the entries after the block has changed them, and move them to their new bands."""
    bands_before = _bands(entries)
    yield
    ledger.save(BoardEntry, entries)
    _move(ledger, bands_before, _bands(entries))


def _keys(card: Scorecard) -> list[Key]:
    day = day_of(card.ended_at)
    return [
        (card.ruleset, card.loaded_dice, period, period.start(day), card.account_id)
        for period in Period
    ]


def _record(entry: BoardEntry, card: Scorecard) -> None:
    entry.games += 1
    entry.claimed_games += card.claimed
    entry.points += 0 if card.claimed else card.total
    if (scored := entry.games - entry.claimed_games) >= GAMES_FOR_AVERAGE:
        entry.average = round(entry.points / scored, 2)
    if card.complete and (entry.best is None or card.total > entry.best):
        entry.best = card.total
        entry.best_game_id = card.game_id if card.public else None
    if card.rating is not None:
        entry.rated_games += 1
        if card.won:
            entry.wins = (entry.wins or 0) + 1
        if entry.period == Period.ALL:
            entry.rating = card.rating
            entry.established = card.rating if card.established else None


def _bands(entries: Iterable[BoardEntry]) -> Counter[Key]:
    """Count how many of these entries are in each band."""
    return Counter(
        (each.ruleset, each.loaded_dice, each.period, each.start, metric, Band.low_for(value))
        for each in entries
        if each.ranked
        for metric in BOARD_COLUMNS
        if (value := getattr(each, metric)) is not None
    )


def _move(ledger: Ledger, before: Counter[Key], after: Counter[Key]) -> None:
    """Update the bands for some entries, given the bands that they were in and are in now."""
    bands = ledger.fetch(Band, (key for key in before | after if before[key] != after[key]))
    for key, band in bands.items():
        band.players += after[key] - before[key]
    ledger.save(Band, [band for band in bands.values() if band.players])
    ledger.delete(Band, [band for band in bands.values() if not band.players])
