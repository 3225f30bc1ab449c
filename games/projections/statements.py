"""Run SQL without preparing it, for statements whose best plan depends on their parameters."""

from typing import Any

from config.postgres import routing
from config.sql import Params


def execute(sql: str, params: Params | None = None) -> list[tuple[Any, ...]]:
    return table(sql, params)[1]


def records(sql: str, params: Params) -> list[dict[str, Any]]:
    names, rows = table(sql, params)
    return [dict(zip(names, row, strict=True)) for row in rows]


def table(sql: str, params: Params | None) -> tuple[list[str], list[tuple[Any, ...]]]:
    """Return the column names and the rows. Both are empty if the statement returns no result."""
    with routing.current().cursor() as cursor:
        cursor.execute(sql, params)
        columns = cursor.description
        return ([column.name for column in columns], cursor.fetchall()) if columns else ([], [])
