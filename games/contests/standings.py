"""Read pages of standings. Each page is one query, so its rows and ranks are consistent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
from uuid import UUID

from config.sql import prepared
from games.projections.queries.boards import centred

Place = tuple[int, UUID]  # A sort key: a total and an account. Standings are in descending order.

TOP: Place = (2**31 - 1, UUID(int=0))

_RANKED = """
    contests_standing WHERE contest_id = %(contest_id)s
    AND account_id NOT IN (SELECT subject_id FROM games_exclusion WHERE in_force)
"""
_OWN = "(SELECT total FROM {ranked} AND account_id = %(account)s), %(account)s::uuid"
_ROWS = """(
    SELECT total, account_id, game_ids FROM {{ranked}} AND (total, account_id) {side} ({place})
    ORDER BY total {order}, account_id {order} LIMIT %(limit)s
)"""
_BELOW = _ROWS.format(side="<", place="%(total)s::int, %(account)s::uuid", order="DESC")
_AROUND = " UNION ALL ".join(
    _ROWS.format(side=side, place=_OWN, order=order)
    for side, order in [(">", "ASC"), ("<=", "DESC")]
)
# The page's first rows may tie with rows on an earlier page, so their rank is counted from the
# table. The other ranks follow from the rows' places within the page.
_PAGE = """
    WITH page AS (SELECT *, rank() OVER (ORDER BY total DESC) AS place FROM ({rows}) listed),
    first AS MATERIALIZED (SELECT max(total) AS top, count(*) AS tied FROM page WHERE place = 1),
    ahead AS MATERIALIZED (
        SELECT count(*) FILTER (WHERE total > (SELECT top FROM first)) AS higher, count(*) AS level
        FROM {{ranked}} AND total >= (SELECT top FROM first)
    )
    SELECT place + CASE place WHEN 1 THEN higher ELSE level - tied END, total, account_id,
        (SELECT username FROM accounts_account WHERE id = account_id), game_ids
    FROM page, first, ahead ORDER BY total DESC, account_id DESC
"""


class Line(NamedTuple):
    rank: int
    total: int
    account_id: UUID
    username: str | None
    game_ids: list[UUID]


@dataclass(frozen=True)
class Standings:
    """One contest's standings.

    Unranked players are filtered out on each read, so that a sanction shows at once.
    """

    contest_id: UUID
    among: Sequence[UUID] | None = None  # If set, rank only these accounts, among themselves.

    def below(self, place: Place, limit: int) -> list[Line]:
        return self._lines(_BELOW, total=place[0], account=place[1], limit=limit)

    def around(self, account_id: UUID, limit: int) -> list[Line]:
        """Return a page of `limit` lines with the player as near its middle as possible.

        One more line follows if there is one, to show that there is a next page.
        """
        lines = self._lines(_AROUND, account=account_id, limit=limit + 1)
        return centred(lines, account_id, limit)

    def rank_of(self, account_id: UUID) -> int | None:
        return next((line.rank for line in self.around(account_id, 1)), None)

    def _lines(self, rows: str, **params: Any) -> list[Line]:
        among = "" if self.among is None else "AND account_id = ANY(%(among)b::uuid[])"
        statement = _PAGE.format(rows=rows).format(ranked=f"{_RANKED} {among}")
        return [Line(*row) for row in prepared(statement, vars(self) | params)]
