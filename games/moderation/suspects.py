"""Find players whose games suggest cheating, or wasting their opponents' time.

The result is only evidence for staff to read. Nobody is sanctioned automatically.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from uuid import UUID

from django.db.models import Count

from games.projections import aggregates
from games.projections.queries.no_shows import no_shows
from games.projections.statements import execute
from games.services import exclusions

# Only the site's latest games are searched, so that the page's cost stays bounded.
GAMES_SEARCHED = 100_000

FEWEST_GAMES = 10
# Judge only a player's latest games, so that an honest past cannot hide recent cheating.
LATEST_GAMES = 20
NEAR_PERFECT = 2.0  # The average points lost per game below which play is suspect.

FEWEST_WINS = 10
FEW_ACCOUNTS = 5  # Five opponents are enough to establish a rating.
SHARE_FROM_FEW = 0.8
SHARE_BY_RESIGNATION = 0.6

FEWEST_NO_SHOWS = 3

# This is raw SQL because the ORM cannot join on a composite key.
_ACCURACY = """
    SELECT account_id, count(*), avg(lost) FROM (
        SELECT card.account_id, points_lost + points_lost_to_clock AS lost,
            row_number() OVER (PARTITION BY card.account_id ORDER BY position DESC) AS age
        FROM games_scorecard card JOIN games_cardreview USING (position, seat)
        WHERE position > %(after)s AND rating IS NOT NULL AND card.complete
    ) reviewed
    WHERE age <= %(latest)s GROUP BY 1 HAVING count(*) >= %(fewest)s AND avg(lost) < %(most)s
"""
_DEFEATS = """
    SELECT own.account_id, array_agg(other.account_id), count(*) FILTER (WHERE other.resigned)
    FROM games_scorecard own JOIN games_scorecard other USING (position)
    WHERE position > %(after)s AND own.rating IS NOT NULL AND other.rating IS NOT NULL
    AND own.rank < other.rank AND NOT own.resigned
    GROUP BY 1 HAVING count(DISTINCT position) >= %(fewest)s
"""


@dataclass(frozen=True)
class Evidence:
    account_id: UUID
    sign: str
    detail: str
    accomplices: tuple[UUID, ...] = ()


def find() -> dict[UUID, list[Evidence]]:
    """Return the evidence by account, starting with the accounts that have the most.

    Players who are already unranked are left out.
    """
    after, dealt_with = aggregates.last_position() - GAMES_SEARCHED, set(exclusions.unranked())
    found = defaultdict(list)
    for evidence in chain(_near_perfect(after), _fed(after), _absent(after)):
        if evidence.account_id not in dealt_with:
            found[evidence.account_id].append(evidence)
    return dict(sorted(found.items(), key=lambda item: -len(item[1])))


def _near_perfect(after: int) -> Iterator[Evidence]:
    limits = {"latest": LATEST_GAMES, "fewest": FEWEST_GAMES, "most": NEAR_PERFECT}
    for account_id, games, lost in execute(_ACCURACY, {"after": after, **limits}):
        detail = f"{lost:.1f} points lost a game, over their latest {games} rated games"
        yield Evidence(account_id, "near-perfect play", detail)


def _fed(after: int) -> Iterator[Evidence]:
    """Yield evidence of wins that come mostly from a few accounts, or from resignations.

    A win here means ranking above one opponent, as in a head-to-head record.
    """
    rows = execute(f"{_DEFEATS} ORDER BY count(*) DESC", {"after": after, "fewest": FEWEST_WINS})
    for account_id, beaten, resigned in rows:
        wins, most_beaten = len(beaten), dict(Counter(beaten).most_common(FEW_ACCOUNTS))
        if (fed := sum(most_beaten.values())) >= SHARE_FROM_FEW * wins:
            detail = f"{fed} of {wins} rated wins were over"
            yield Evidence(account_id, "wins from a few accounts", detail, tuple(most_beaten))
        if resigned >= SHARE_BY_RESIGNATION * wins:
            detail = f"{resigned} of {wins} rated wins were over a seat that resigned"
            yield Evidence(account_id, "wins by resignation", detail)


def _absent(after: int) -> Iterator[Evidence]:
    """Yield evidence of games that a player left without rolling, rated or not."""
    by_account = no_shows().filter(position__gt=after).values_list("account_id")
    counts = by_account.annotate(games=Count("seat")).filter(games__gte=FEWEST_NO_SHOWS)
    for account_id, games in counts.order_by("-games"):
        yield Evidence(account_id, "no-shows", f"left {games} games without ever rolling")
