"""Count one batch of games into every aggregate."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from games.models import Band, BoardEntry, Career, Scorecard, Tally
from games.projections.counting import boards, cards, careers, tallies
from games.projections.ledger import Ledger
from games.projections.statements import execute

AGGREGATES = (Scorecard, Career, BoardEntry, Band, Tally)
BATCH = 500  # games


class NumberedGame(NamedTuple):
    position: int
    game_id: UUID


def count(ledger: Ledger, entries: Sequence[NumberedGame]) -> list[cards.Result]:
    """Add games that are not yet in the ledger, in order, within the caller's transaction."""
    plan_afresh()
    results = cards.results_of(entries)
    played = careers.advance(ledger, results)  # Do this first: it rates the cards.
    boards.advance(ledger, [card for card, _ in played])
    tallies.advance(ledger, played)
    ledger.save(Career, {career for _, career in played})
    ledger.save(Scorecard, [card for result in results for card in result.cards])
    return results


def plan_afresh() -> None:
    """Stop Postgres from reusing query plans in this transaction.

    A plan that was cached while the tables were small would scan them whole.
    """
    execute("SET LOCAL plan_cache_mode = force_custom_plan")
