"""Run SQL directly, where the ORM would take longer than the query, and take named locks."""

import select
import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

import psycopg
from django.db import InterfaceError, OperationalError, connections
from django.db.models import Model, QuerySet

from config.postgres import routing

Params = Sequence[Any] | Mapping[str, Any]
Row = TypeVar("Row", bound=Model)

OUTAGES = (OperationalError, InterfaceError)

# End a SELECT with this if the row that it finds will be reported as stored, as to a retry. After
# a crash or a cancelled commit, a primary shows rows that its synchronous standby lacks. A row lock
# is written to the WAL, so its commit waits until the standby has all that came before it.
ONCE_REPLICATED = "FOR KEY SHARE"

# The transaction's lock timeout is meant for rows, so it is lifted for this wait and then restored.
_TAKE_TURN = """
    SET LOCAL idle_in_transaction_session_timeout = '2min';
    SELECT set_config('rollbook.lock_timeout', current_setting('lock_timeout'), true);
    SET LOCAL lock_timeout = 0;
    SELECT pg_advisory_xact_lock(%s::bigint);
    SELECT set_config('lock_timeout', current_setting('rollbook.lock_timeout'), true)
"""


def prepared(sql: str, params: Params) -> list[tuple[Any, ...]]:
    """Run a statement that is planned once for each connection, and return its rows."""
    database = routing.current()
    database.ensure_connection()
    wrap = database.make_debug_cursor if database.queries_logged else database.make_cursor
    with database.wrap_database_errors:
        cursor = _cursor_for(database.connection, sql)
        wrap(cursor).execute(sql, params)
        rows: list[tuple[Any, ...]] = cursor.fetchall()
    return rows


@lru_cache(maxsize=32)
def _cursor_for(connection: psycopg.Connection[Any], sql: str) -> Any:
    """Return the cached cursor for a statement. Reusing it saves setting up type adapters."""
    cursor = psycopg.Cursor(connection)
    cursor.format = psycopg.pq.Format.BINARY  # Django parses a textual time in Python, slowly
    return cursor


def lock(name: str) -> None:
    """Take a named advisory lock until the transaction ends."""
    prepared("SELECT pg_advisory_xact_lock(%s::bigint)", [zlib.crc32(name.encode())])


def lock_rows(rows: QuerySet[Row]) -> QuerySet[Row]:
    """Lock these rows in the order of their keys, and return the same queryset.

    An UPDATE or DELETE locks rows in no set order, so two of them can deadlock on rows they share.
    """
    in_order = rows.order_by("pk").select_for_update(no_key=True, of=["self"])
    list(in_order.values_list("pk"))
    return rows


def unless_locked(rows: QuerySet[Row]) -> QuerySet[Row]:
    """Narrow an UPDATE or a DELETE to the rows that nobody has locked. It needs a transaction."""
    free = rows.select_for_update(skip_locked=True, of=["self"])
    return rows.filter(pk__in=free.values("pk"))


def delete_in_batches(rows: QuerySet[Row], size: int) -> None:
    """Delete many rows in short statements, so that none holds its locks for long."""
    while ids := list(rows.values_list("pk", flat=True)[:size]):
        rows.filter(pk__in=ids).delete()


def notify(channels: Iterable[str]) -> None:
    """Wake whoever listens on these channels, when the transaction commits."""
    prepared("SELECT pg_notify(name, '') FROM unnest(%s::text[]) name", [list(channels)])


def take_turn(name: str) -> None:
    """Take a named advisory lock until the transaction ends, for work done by one worker at a time.

    Unlike in `lock`, the wait is limited only by the statement timeout, not by the lock timeout.

    Postgres ends the transaction if it idles for two minutes, so that a worker which has frozen
    or lost its host does not keep the lock.
    """
    with connections["default"].cursor() as cursor:
        cursor.execute(_TAKE_TURN, [zlib.crc32(name.encode())])


def set_lock_timeout(limit: str) -> None:
    """Limit each wait for a lock, until the transaction ends."""
    prepared("SELECT set_config('lock_timeout', %s, true)", [limit])


def is_lock_timeout(error: BaseException) -> bool:
    """Tell a row that someone has locked from an outage: Django raises the same error for both."""
    return isinstance(error.__cause__, psycopg.errors.LockNotAvailable)


def drop_dead_connection(**_: Any) -> None:
    """Forget this thread's connection if Postgres has hung up, so that the next query reconnects.

    An idle connection has nothing to read unless it was closed, so this needs no round trip. One
    to a primary that has been replaced counts as closed.
    """
    database = routing.current()
    if database.connection is None or database.in_atomic_block:
        return
    if not (database.connection.closed or getattr(database.connection, "is_superseded", False)):
        socket = select.poll()
        socket.register(database.connection.fileno(), select.POLLIN)
        if not socket.poll(0):
            return
    database.close()
