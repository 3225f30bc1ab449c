"""Store a file's games as sheets, skipping those that the account has already."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, date, datetime, time, timedelta
from uuid import UUID

import msgspec
from django.db import transaction

from accounts.authentication import lock_account
from accounts.names import person_key
from games.sheets import keeping, models, reading, writing
from games.sheets.engine.events import SheetImported
from games.sheets.importing.rows import Game
from games.sheets.reading import Stored
from games.sheets.writing import Author, NewSheet

# A file has only dates. At noon in UTC it is the same day nearly everywhere.
TIME_OF_DAY = time(12, tzinfo=UTC)


@transaction.atomic
def save(owner_id: UUID, games: Sequence[Game]) -> list[UUID]:
    """Store the games that are new, all or none, and return the ids of their sheets."""
    lock_account(owner_id)  # The same file, sent twice at once, is then stored once.
    known = already_kept(owner_id, games)
    new = [game for game, is_known in zip(games, known, strict=True) if not is_known]
    keeping.require_room(owner_id, len(new))
    sheets, on_day = [], Counter[date]()
    for game in new:
        # A second apart, one day's games stay in the file's order.
        played_at = datetime.combine(game.day, TIME_OF_DAY) + timedelta(seconds=on_day[game.day])
        sheets.append(_sheet(owner_id, game, played_at))
        on_day[game.day] += 1
    writing.create(sheets, Author(owner_id))
    return [sheet.row.id for sheet in sheets]


def already_kept(account_id: UUID, games: Sequence[Game]) -> list[bool]:
    """Say of each game whether it is among the account's sheets, as they are or as imported.

    One sheet stands for one game, so a file may have two games that ended alike on one day.
    """
    sheets_like = defaultdict[UUID | None, set[UUID]](set)
    same_days = reading.mine(account_id).filter(played_at__date__in={game.day for game in games})
    for chunk in reading.in_chunks(same_days):
        for stored in chunk:
            sheets_like[_fingerprint_of_sheet(stored)].add(stored.id)
            sheets_like[stored.imported_as].add(stored.id)
    matched, known = set[UUID](), []
    for game in games:
        candidates = sheets_like[_fingerprint_of_game(game)] - matched
        known.append(bool(candidates))
        if candidates:
            matched.add(min(candidates))
    return known


def _sheet(owner_id: UUID, game: Game, played_at: datetime) -> NewSheet:
    ruleset = game.ruleset
    is_full = all(
        card.total is not None or len(card.boxes) == ruleset.rounds for card in game.cards
    )
    row = models.Sheet(
        owner_id=owner_id,
        played_at=played_at,
        note="\n".join(game.notes),
        imported_as=_fingerprint_of_game(game),
    )
    ended_early = not (is_full or game.is_open)
    fact = SheetImported(ruleset.id, tuple(game.cards), ended_early, keeping.house_rules(ruleset))
    return NewSheet(row, [models.Player(name=name) for name in game.names], fact)


def _fingerprint_of_game(game: Game) -> UUID:
    boxes = (dict(card.boxes) for card in game.cards)
    return _fingerprint(game.ruleset.id, game.day, game.names, boxes, game.totals)


def _fingerprint_of_sheet(stored: Stored) -> UUID:
    state, day = stored.state, stored.played_at.astimezone(UTC).date()
    boxes = (card.boxes for card in state.cards)
    return _fingerprint(state.ruleset_id, day, stored.distinct_names, boxes, state.totals)


def _fingerprint(
    ruleset: str,
    day: date,
    players: Iterable[str],
    boxes: Iterable[Mapping[str, int]],
    totals: Iterable[int],
) -> UUID:
    """Hash a game, ignoring the order of its players and boxes, and the case of its names."""
    cards = zip(map(person_key, players), (sorted(b.items()) for b in boxes), totals, strict=True)
    text = msgspec.json.encode([ruleset, day, sorted(cards)])
    return UUID(bytes=hashlib.blake2b(text, digest_size=16).digest())
