"""Keep running sums of the stored decisions, so that reading insights stays cheap as games pile up.

The sums cover accounts' complete cards in games that are not void, without the clock's moves.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, Self
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import QuerySet

from config.sql import take_turn
from games.models import CardDecisions, Insight
from games.models.exclusions import voided_games
from games.projections.decisions import decisions_of
from games.projections.ledger import LIVE, Key
from games.projections.periods import Period, day_of
from games.projections.recounting import Difference

# Points are stored as whole millionths, so that sums add and subtract exactly.
UNIT = 10**6
PLAYERS_A_BATCH = 20

_PLAYER = ("account_id", "ruleset", "loaded_dice")
_TOTALS = ("games", "points_lost", "luck")  # A week's row keeps only these.


class InsightSums(Counter[str]):
    """Sums by name.

    The names are those in `_TOTALS`; "kind K", "box B" and "habit H" for the points lost in each;
    and "count H" for how often a habit showed.
    """

    @classmethod
    def decode(cls, text: str) -> Self:
        return cls(msgspec.json.decode(text or "{}"))

    def encode(self) -> str:
        """Serialize the sums. Equal sums give equal text."""
        return msgspec.json.encode({k: n for k, n in self.items() if n}, order="sorted").decode()

    def per_game(self, name: str) -> float | None:
        return round(self[name] / self["games"] / UNIT, 2) if self["games"] else None


Totals = defaultdict[Key, InsightSums]


def take_lock() -> None:
    take_turn("insights")


def replace(cards: list[CardDecisions]) -> None:
    """Store these cards' decisions in place of any earlier ones, within a transaction."""
    take_lock()
    stored = CardDecisions.objects.filter(position__in={card.position for card in cards})
    changes: Totals = defaultdict(InsightSums)
    _add(changes, _counting(stored), InsightSums.subtract)
    LIVE.save(CardDecisions, cards)
    _add(changes, _counting(stored), InsightSums.update)
    _apply(changes)


def recount_games(positions: Collection[int]) -> None:
    """Sum again the decisions of everyone who played in these games, within a transaction."""
    take_lock()
    cards = CardDecisions.objects.filter(position__in=positions, account_id__isnull=False)
    recount_players(cards.values_list(*_PLAYER).distinct())


def recount_players(players: Iterable[Key]) -> None:
    """Sum again each (account, ruleset, loaded dice). The caller must have taken the lock."""
    changes: Totals = defaultdict(InsightSums)
    for key in players:
        player = dict(zip(_PLAYER, key, strict=True))
        _add(changes, _counting(CardDecisions.objects.filter(**player)), InsightSums.update)
        for row in Insight.objects.filter(**player):
            changes[row.pk].subtract(InsightSums.decode(row.sums))
    _apply({key: sums for key, sums in changes.items() if any(sums.values())})


def recount(*, write: bool, progress: Callable[[int], object]) -> Iterator[Difference]:
    """Check every player's sums, and with `write` mend them.

    Each transaction covers a few players, so that reviews can go on meanwhile.
    """
    wrong, last = 0, Insight.EVERYONE
    while players := _players_after(last):
        last = players[-1]
        with transaction.atomic():
            if write:
                take_lock()
            fresh: Totals = defaultdict(InsightSums)
            cards = _counting(CardDecisions.objects.filter(account_id__in=players))
            progress(_add(fresh, cards, InsightSums.update))
            wrong += _compare(players, fresh, write)
    with transaction.atomic():
        if write:
            take_lock()
        rows = Insight.objects.exclude(account_id=Insight.EVERYONE).iterator()
        fresh = _of_everyone((row.pk, InsightSums.decode(row.sums)) for row in rows)
        wrong += _compare([Insight.EVERYONE], fresh, write)
    if wrong:
        yield f"{LIVE.table(Insight)} differs in {wrong} of its rows", write


def size() -> int:
    return _counting(CardDecisions.objects.all()).count()


def _apply(changes: dict[Key, InsightSums]) -> None:
    """Add changes to their players' rows and to everyone's. Delete the rows that become empty."""
    changes |= _of_everyone(changes.items())
    rows = LIVE.fetch(Insight, changes)
    for key, row in rows.items():
        changes[key].update(InsightSums.decode(row.sums))
        row.sums = changes[key].encode()
    LIVE.save(Insight, rows.values())
    LIVE.delete(Insight, [row for key, row in rows.items() if not any(changes[key].values())])


def _counting(cards: QuerySet[CardDecisions]) -> QuerySet[CardDecisions]:
    return cards.filter(complete=True, account_id__isnull=False).exclude(game_id__in=voided_games())


def _add(
    totals: Totals,
    cards: QuerySet[CardDecisions],
    change: Callable[[InsightSums, InsightSums], None],
) -> int:
    """Apply `change` to the totals for each card, and return the number of cards."""
    count = 0
    for card in cards.iterator(200):
        count, whole = count + 1, _sums(card)
        brief = InsightSums({name: whole[name] for name in _TOTALS})
        for period, sums in [(Period.ALL, whole), (Period.WEEK, brief)]:
            start = period.start(day_of(card.ended_at))
            key = card.account_id, period, card.ruleset, card.loaded_dice, start, card.public
            change(totals[key], sums)
    return count


def _sums(card: CardDecisions) -> InsightSums:
    sums = InsightSums(games=1, luck=round(card.luck * UNIT))
    for decision in decisions_of(card):
        if decision.points_lost and not decision.by_clock:
            lost = round(decision.points_lost * UNIT)
            sums["points_lost"] += lost
            sums[f"kind {decision.kind}"] += lost
            sums[f"box {card.filled[decision.round - 1]}"] += lost
            if decision.habit:
                sums[f"habit {decision.habit}"] += lost
                sums[f"count {decision.habit}"] += 1
    return sums


def _of_everyone(players: Iterable[tuple[Key, InsightSums]]) -> Totals:
    totals: Totals = defaultdict(InsightSums)
    for (_, *rest, public), sums in players:
        if public:
            totals[Insight.EVERYONE, *rest, public].update(sums)
    return totals


def _players_after(last: UUID) -> list[UUID]:
    found: set[Any] = set()
    for model in (CardDecisions, Insight):
        later = model.objects.filter(account_id__gt=last).order_by("account_id")
        found.update(later.values_list("account_id", flat=True).distinct()[:PLAYERS_A_BATCH])
    return sorted(found)[:PLAYERS_A_BATCH]


def _compare(accounts: list[UUID], fresh: Totals, write: bool) -> int:
    """Return how many of these accounts' rows are wrong, and with `write` mend them."""
    rows = LIVE.fetch(Insight, fresh)
    wrong = [row for key, row in rows.items() if row.sums != fresh[key].encode()]
    stray = [row for row in Insight.objects.filter(account_id__in=accounts) if row.pk not in fresh]
    if write:
        for row in wrong:
            row.sums = fresh[row.pk].encode()
        LIVE.save(Insight, wrong)
        LIVE.delete(Insight, stray)
    return len(wrong) + len(stray)
