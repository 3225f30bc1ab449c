"""Read pages of a leaderboard. A page is one statement, so its rows and ranks always agree."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from math import inf
from typing import Any, NamedTuple, Protocol, TypeVar
from uuid import UUID

from config.sql import prepared
from games.models import Band
from games.projections.periods import Period

Place = tuple[float, UUID]  # a cursor: the value and account that a board is sorted by, descending

TOP: Place = (inf, UUID(int=0))

_BOARD = (
    "ruleset = %(ruleset)s AND loaded_dice = %(loaded_dice)s "
    "AND period = %(period)s AND start = %(start)s"
)
_RANKED = f"games_standing WHERE {_BOARD} AND ranked"


@dataclass(frozen=True, kw_only=True)
class Board:
    ruleset: str
    loaded_dice: bool
    metric: str  # one of `BOARD_COLUMNS`
    period: Period
    start: date
    among: Sequence[UUID] | None = None  # If set, only these accounts are ranked.


class Line(NamedTuple):
    rank: int
    account_id: UUID
    username: str | None
    value: float
    games: int
    game_id: UUID | None
    provisional: bool = False


class _OfAccount(Protocol):
    @property
    def account_id(self) -> UUID: ...


AnyLine = TypeVar("AnyLine", bound=_OfAccount)


def below(board: Board, place: Place, limit: int) -> list[Line]:
    """Return the lines that come after a place on the board."""
    if board.among is not None:
        lower = "(value, account_id) < (%(value)s::float8, %(account)s::uuid)"
        return _among(board, lower, value=place[0], account=place[1], limit=limit)
    rows = _rows(board.metric, "<", "%(value)s::float8, %(account)s::uuid", "DESC")
    return _ranked(board, rows, value=place[0], account=place[1], limit=limit)


def around(board: Board, account_id: UUID, limit: int) -> list[Line]:
    """Return `limit` lines with the player as near the middle as possible, and one line more."""
    if board.among is not None:
        from_there = """n > (
            SELECT least(n - 1 - %(above)s::int, players - %(size)s::int) FROM circle
            WHERE account_id = %(account)s
        )"""
        sizes = {"above": (limit - 1) // 2, "size": limit, "limit": limit + 1}
        return _among(board, from_there, account=account_id, **sizes)
    place = f"""
        (SELECT {board.metric} FROM {_RANKED} AND account_id = %(account)s),
        %(account)s::uuid
    """
    rows = f"""
        ({_rows(board.metric, ">", place, "ASC")}) UNION ALL
        ({_rows(board.metric, "<=", place, "DESC")})
    """
    return centred(_ranked(board, rows, account=account_id, limit=limit + 1), account_id, limit)


def centred(lines: list[AnyLine], account_id: UUID, limit: int) -> list[AnyLine]:
    """Cut the lines on both sides of a player down to a page around them, and one line more."""
    if not lines:
        return []
    own = [line.account_id for line in lines].index(account_id)
    first = max(0, min(own - (limit - 1) // 2, len(lines) - limit))
    return lines[first : first + limit + 1]


def computed_at() -> datetime | None:
    rows = prepared("SELECT at FROM games_lastcount WHERE id = 1", [])
    return rows[0][0] if rows else None


def _columns(metric: str) -> str:
    games = "rated_games" if metric in ("wins", "rating", "established") else "games"
    game_id = "best_game_id" if metric == "best" else "NULL::uuid"
    provisional = "established IS NULL" if metric == "rating" else "false"
    return f"""
        account_id, {metric} AS value, {games} AS games, {game_id} AS game_id,
        {provisional} AS provisional
    """


def _among(board: Board, wanted: str, **params: Any) -> list[Line]:
    # The inner LIMIT makes Postgres look up each account in the index, and not scan the board.
    statement = f"""
        WITH circle AS (
            SELECT line.*, rank() OVER (ORDER BY value DESC), count(*) OVER () AS players,
                row_number() OVER (ORDER BY value DESC, account_id DESC) AS n
            FROM unnest(%(among)b::uuid[]) asked (id), LATERAL (
                SELECT {_columns(board.metric)} FROM {_RANKED} AND account_id = asked.id LIMIT 1
            ) line
            WHERE value IS NOT NULL
        )
        SELECT rank, account_id, (SELECT username FROM accounts_account WHERE id = account_id),
            value, games, game_id, provisional
        FROM circle WHERE {wanted} ORDER BY n LIMIT %(limit)s
    """
    return [Line(*row) for row in prepared(statement, vars(board) | params)]


def _rows(metric: str, side: str, place: str, direction: str) -> str:
    return f"""
        SELECT {_columns(metric)}
        FROM {_RANKED} AND {metric} IS NOT NULL AND ({metric}, account_id) {side} ({place})
        ORDER BY {metric} {direction}, account_id {direction} LIMIT %(limit)s
    """


def _ranked(board: Board, rows: str, **params: Any) -> list[Line]:
    return [Line(*row) for row in prepared(_ranking(board.metric, rows), vars(board) | params)]


@cache
def _ranking(metric: str, rows: str) -> str:
    # Only the page's two highest values are ranked against the whole board, using the bands. The
    # highest may be a tie that began on an earlier page. The second must begin on this page, so
    # the ranks of all later lines follow from it.
    return f"""
        WITH page AS (SELECT *, rank() OVER (ORDER BY value DESC) AS place FROM ({rows}) listed),
        anchors AS MATERIALIZED (
            SELECT place = 1 AS is_first, 1 - place + (
                SELECT coalesce(sum(players), 0) FROM games_band
                WHERE {_BOARD} AND metric = '{metric}' AND low > value
            ) + (
                SELECT count(*) FROM {_RANKED} AND {metric} > value
                AND {metric} < (floor(value / {Band.WIDTH}) + 1) * {Band.WIDTH}
            ) AS shift
            FROM (SELECT DISTINCT place, value FROM page ORDER BY place LIMIT 2) highest
        )
        SELECT place + shift, account_id,
            (SELECT username FROM accounts_account WHERE id = account_id), value, games, game_id,
            provisional
        FROM page JOIN anchors ON is_first = (place = 1)
        ORDER BY value DESC, account_id DESC
    """
