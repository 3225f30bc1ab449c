"""The leaderboards: each player's entry in each period, and the bands that rank them."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from django.db.models import QuerySet

from games.models import Band, BoardEntry, Exclusion, Scorecard
from games.models.aggregates import BOARD_COLUMNS
from games.projections.ledger import Key, Ledger, key_columns
from games.projections.periods import Period, day_of
from games.projections.statements import execute

GAMES_FOR_AVERAGE = 5


def advance(ledger: Ledger, cards: Sequence[Scorecard]) -> None:
    keys = [_keys(card) for card in cards]
    entries = ledger.fetch(BoardEntry, (key for each in keys for key in each))
    left_out = set(unranked().filter(subject_id__in={card.account_id for card in cards}))
    with _changing(ledger, entries.values()):
        for card, each in zip(cards, keys, strict=True):
            for key in each:
                entries[key].ranked = card.account_id not in left_out
                _record(entries[key], card)


def unranked() -> QuerySet[Exclusion, UUID]:
    """The ids of the accounts that are to be on no board."""
    in_force = Exclusion.objects.filter(kind=Exclusion.Kind.ACCOUNT, in_force=True)
    return in_force.values_list("subject_id", flat=True)


def follow_exclusions(ledger: Ledger) -> None:
    """Take off the boards whoever was left out since they were counted, and put others back."""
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
    """Save them afterwards, with the bands that they have left and entered."""
    bands_before = _bands(entries)
    yield
    ledger.save(BoardEntry, entries)
    moves = _bands(entries)
    moves.subtract(bands_before)
    _move(ledger, {key: players for key, players in moves.items() if players})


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
    return Counter(
        (each.ruleset, each.loaded_dice, each.period, each.start, metric, Band.low_for(value))
        for each in entries
        if each.ranked
        for metric in BOARD_COLUMNS
        if (value := getattr(each, metric)) is not None
    )


def _move(ledger: Ledger, moves: dict[Key, int]) -> None:
    bands = ledger.fetch(Band, moves)
    for key, band in bands.items():
        band.players += moves[key]
    ledger.save(Band, [band for band in bands.values() if band.players])
    ledger.delete(Band, [band for band in bands.values() if not band.players])
