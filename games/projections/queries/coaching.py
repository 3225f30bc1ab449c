"""Read a player's insights beside everyone's, and list their mistakes. Skip voided games."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet

from games.models import CardDecisions, Insight
from games.models.exclusions import is_void, voided_games
from games.projections import rulesets
from games.projections.decisions import StoredDecision, decisions_of
from games.projections.insights import InsightSums
from games.projections.ledger import columns
from games.projections.periods import DAWN, Period, midnight
from games.projections.queries.selection import Selection
from games.projections.statements import execute
from games.rules import RULESETS
from games.solver.habits import Habit

Variant = tuple[str, bool]  # A ruleset's id, and whether the dice are loaded.
# A mistake's sort key: its points lost, its game's position and its `seq`. The greatest is first.
Rank = tuple[float, int, int]

CARDS_A_QUERY = 100

# These are raw SQL because the ORM would need several queries for each, and building queries is
# most of what this route costs.
_ALL_TIME = f"""
    SELECT account_id, ruleset, loaded_dice, public, sums FROM games_insight
    WHERE account_id IN (%(account_id)s, '{Insight.EVERYONE}') AND period = '{Period.ALL}'
    AND start = '{DAWN}' AND ruleset = ANY(%(also)s::text[] || ARRAY(
        SELECT ruleset FROM games_insight
        WHERE (account_id, period) = (%(account_id)s, '{Period.ALL}')
    ))
"""
_TREND = f"""
    SELECT start, array_agg(sums), ARRAY(
        SELECT sums FROM games_insight
        WHERE (account_id, period, ruleset, loaded_dice, start) = ('{Insight.EVERYONE}',
            '{Period.WEEK}', %(ruleset)s, %(loaded_dice)s, own.start)
    )
    FROM games_insight own WHERE (account_id, period, ruleset, loaded_dice)
        = (%(account_id)s, '{Period.WEEK}', %(ruleset)s, %(loaded_dice)s)
    AND (public OR %(private)s) GROUP BY start ORDER BY start DESC LIMIT %(weeks)s
"""
_LATEST_WITH_HABIT = f"""
    SELECT habit, card.* FROM unnest(%(habits)s::text[]) habit, LATERAL (
        SELECT {", ".join(columns(CardDecisions))} FROM games_carddecisions
        WHERE (account_id, ruleset, loaded_dice) = (%(account_id)s, %(ruleset)s, %(loaded_dice)s)
        AND habit = ANY(habits) AND complete AND (public OR %(private)s)
        AND NOT {is_void("game_id")}
        ORDER BY position DESC LIMIT 1
    ) card
"""


class Week(NamedTuple):
    """One week's sums, for the player and for everyone."""

    start: date
    own: InsightSums
    everyone: InsightSums


class Mistake(NamedTuple):
    """A mistaken decision, with the stored card that it belongs to."""

    card: CardDecisions
    decision: StoredDecision

    @property
    def rank(self) -> Rank:
        return self.decision.points_lost, self.card.position, self.decision.seq


class Pupil(NamedTuple):
    """The player whose insights are being read, in one ruleset and dice mode.

    `private` says whether their private games are included.
    """

    account_id: UUID
    ruleset: str
    loaded_dice: bool
    private: bool

    def trend(self, weeks: int) -> list[Week]:
        """Return the sums of the latest `weeks` weeks in which the player played, oldest first."""
        rows = execute(_TREND, self._asdict() | {"weeks": weeks})
        return [Week(day, _total(own), _total(others)) for day, own, others in reversed(rows)]

    def examples(self, habits: Sequence[Habit]) -> dict[Habit, Mistake]:
        """Find each habit's costliest mistake on the latest complete card that shows the habit."""
        params = self._asdict() | {"habits": [habit.value for habit in habits]}
        found = {Habit(name): row for name, *row in execute(_LATEST_WITH_HABIT, params)}
        return {
            habit: max(
                _mistakes_on(CardDecisions.from_db(None, columns(CardDecisions), row), habit),
                key=_rank,
            )
            for habit, row in found.items()
        }


def all_time(
    account_id: UUID, private: bool, ruleset: str | None = None
) -> tuple[dict[Variant, InsightSums], dict[Variant, InsightSums]]:
    """Return the player's all-time sums and everyone's, each by ruleset and dice mode.

    Of house rules, everyone's sums cover only those that the player has played, and `ruleset`.
    """
    params = {"account_id": account_id, "also": [*RULESETS, ruleset or ""]}
    rows = execute(f"{_ALL_TIME} AND {rulesets.known_in_sql()}", params)
    own, everyone = (
        defaultdict[Variant, InsightSums](InsightSums),
        defaultdict[Variant, InsightSums](InsightSums),
    )
    for whose, name, loaded_dice, public, text in rows:
        if public or private:
            sums = own if whose == account_id else everyone
            sums[name, loaded_dice].update(InsightSums.decode(text))
    return dict(own), dict(everyone)


def mistakes(
    selection: Selection,
    habit: Habit | None,
    after: Rank | None,
    limit: int,
    *,
    game_id: UUID | None = None,
    complete: bool | None = None,
) -> list[Mistake]:
    """Return up to `limit` mistakes, costliest first, starting after the rank `after`.

    Cards are read in order of their costliest mistake, so reading stops as soon as no later card
    can improve the result.
    """
    found: list[Mistake] = []
    for cards in _worst_first(_cards(selection, habit, game_id, complete)):
        more = (each for card in cards for each in _mistakes_on(card, habit))
        found += (each for each in more if after is None or each.rank < after)
        found = heapq.nlargest(limit, found, key=_rank)
        if len(found) == limit and found[-1].decision.points_lost > cards[-1].worst:
            break
    return found


def count_mistakes(
    selection: Selection,
    habit: Habit | None,
    *,
    game_id: UUID | None = None,
    complete: bool | None = None,
) -> int:
    """Count what `mistakes` would list. This reads every card that matches."""
    cards = _cards(selection, habit, game_id, complete).only("decisions")
    return sum(1 for card in cards.iterator(CARDS_A_QUERY) for _ in _mistakes_on(card, habit))


def _cards(
    selection: Selection, habit: Habit | None, game_id: UUID | None, complete: bool | None
) -> QuerySet[CardDecisions]:
    """Select the cards that match the filters and have at least one mistake."""
    cards = CardDecisions.objects.filter(
        Q(ruleset=selection.ruleset) if selection.ruleset else rulesets.known(),
        account_id=selection.account_id,
        ended_at__gte=midnight(selection.since),
        ended_at__lt=midnight(selection.until),
        habits__contains=[habit.value] if habit else [],
        worst__gt=0,
    )
    optional = {"loaded_dice": selection.loaded_dice, "game_id": game_id, "complete": complete}
    cards = cards.filter(**{name: value for name, value in optional.items() if value is not None})
    return cards.exclude(game_id__in=voided_games())


def _worst_first(cards: QuerySet[CardDecisions]) -> Iterator[list[CardDecisions]]:
    """Yield the cards a page at a time, ordered by their costliest mistake."""
    cards, rest = cards.order_by("-worst", "-position"), Q()
    while page := list(cards.filter(rest)[:CARDS_A_QUERY]):
        yield page
        last = page[-1]
        rest = Q(worst__lte=last.worst) & ~Q(worst=last.worst, position__gte=last.position)


def _mistakes_on(card: CardDecisions, habit: Habit | None) -> Iterator[Mistake]:
    for decision in decisions_of(card):
        if decision.is_mistake and habit in (None, decision.habit):
            yield Mistake(card, decision)


def _rank(mistake: Mistake) -> Rank:
    return mistake.rank


def _total(texts: list[str]) -> InsightSums:
    """Add up sums that are encoded as JSON."""
    total = InsightSums()
    for text in texts:
        total.update(InsightSums.decode(text))
    return total
