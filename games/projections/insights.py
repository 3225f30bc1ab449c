"""Running sums of the stored decisions, so that insights cost the same however much is played.

They are of accounts' complete cards, in games that are not void. The clock's moves are left out.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Self
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import QuerySet

from config.sql import take_turn
from games.models import CardDecisions, Insight
from games.projections.decisions import decisions_of, voided_games
from games.projections.ledger import LIVE, Key
from games.projections.periods import Period, day_of
from games.projections.recounting import Difference

UNIT = 10**6  # to a point. InsightSums are whole numbers, so that they add and subtract exactly
PLAYERS_A_BATCH = 20

_TOTALS = ("games", "points_lost", "luck")  # all that a week keeps


class InsightSums(Counter[str]):
    """`_TOTALS`, the points lost by kind, box and habit, and each habit's count: "box ones"."""

    @classmethod
    def decode(cls, text: str) -> Self:
        return cls(msgspec.json.decode(text or "{}"))

    def encode(self) -> str:
        """Equal sums give equal text."""
        return msgspec.json.encode({k: n for k, n in self.items() if n}, order="sorted").decode()

    def per_game(self, name: str) -> float | None:
        return round(self[name] / self["games"]) / UNIT if self["games"] else None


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
    changes |= _of_everyone(changes.items())
    rows = LIVE.fetch(Insight, changes)
    for key, row in rows.items():
        changes[key].update(InsightSums.decode(row.sums))
        row.sums = changes[key].encode()
    LIVE.save(Insight, rows.values())


def recount(*, write: bool, progress: Callable[[int], object]) -> Iterator[Difference]:
    """A few players at a time, so that reviews go on meanwhile."""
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


def _counting(cards: QuerySet[CardDecisions]) -> QuerySet[CardDecisions]:
    return cards.filter(complete=True, account_id__isnull=False).exclude(game_id__in=voided_games())


def _add(
    totals: Totals,
    cards: QuerySet[CardDecisions],
    change: Callable[[InsightSums, InsightSums], None],
) -> int:
    """Say how many cards there were."""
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
    """Say how many of these accounts' rows are wrong, and with `write` mend them."""
    rows = LIVE.fetch(Insight, fresh)
    wrong = [row for key, row in rows.items() if row.sums != fresh[key].encode()]
    stray = [row for row in Insight.objects.filter(account_id__in=accounts) if row.pk not in fresh]
    if write:
        for row in wrong:
            row.sums = fresh[row.pk].encode()
        LIVE.save(Insight, wrong)
        LIVE.delete(Insight, stray)
    return len(wrong) + len(stray)
