"""One batch of games, through every aggregate."""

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
    # A plan that was kept from when the tables were small would scan them whole.
    execute("SET LOCAL plan_cache_mode = force_custom_plan")
    results = cards.results_of(entries)
    played = careers.advance(ledger, results)  # first, since it writes the ratings on the cards
    boards.advance(ledger, [card for card, _ in played])
    tallies.advance(ledger, played)
    ledger.save(Career, {career for _, career in played})
    ledger.save(Scorecard, [card for result in results for card in result.cards])
    return results
