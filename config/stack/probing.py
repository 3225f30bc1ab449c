"""Inspect a database without Django, with a timeout on every wait."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import namedtuple_row

from config.environment import Environment

APPLICATION = "rollbook probe"

_DEFAULTS = {
    "application_name": APPLICATION,
    "connect_timeout": 5,
    "keepalives_idle": 5,  # Notice a vanished host in seconds, not the default two hours.
    "keepalives_interval": 2,
    "tcp_user_timeout": 30_000,
}
_FACTS = """
    SELECT
        current_setting('server_encoding') AS encoding,
        current_setting('transaction_read_only')::bool AS read_only,
        extract(timezone FROM make_timestamptz(2000, 1, 1, 0, 0, 0)) = 0
            AND extract(timezone FROM make_timestamptz(2000, 7, 1, 0, 0, 0)) = 0 AS in_utc,
        has_database_privilege(db.oid, 'CREATE') AND has_database_privilege(db.oid, 'TEMP')
            AND current_schema() IS NOT NULL
            AND has_schema_privilege(current_schema(), 'CREATE') AS may_create,
        NOT EXISTS (
            SELECT FROM pg_class WHERE relname ~ '^(accounts|games|config)_' AND relkind = 'r'
            AND pg_table_is_visible(oid) AND NOT pg_has_role(relowner, 'USAGE')
        ) AS owns_tables,
        least(
            current_setting('max_connections')::int
                - current_setting('superuser_reserved_connections')::int,
            nullif(datconnlimit, -1),
            nullif(rolconnlimit, -1)
        ) AS connections
    FROM pg_database db, pg_roles WHERE datname = current_database() AND rolname = session_user
"""


def parameters(url: str) -> dict[str, Any]:
    return {**_DEFAULTS, **conninfo_to_dict(url), "client_encoding": "UTF8"}


@contextmanager
def probe(url: str) -> Iterator[psycopg.Connection[Any]]:
    with psycopg.connect(**parameters(url), row_factory=namedtuple_row) as connection:
        connection.execute("SET LOCAL statement_timeout = '10s'")
        yield connection


def shortcomings(connection: psycopg.Connection[Any], env: Environment) -> Iterator[str]:
    """Yield a warning, with its remedy, for each problem that this database will cause later."""
    [database] = connection.execute(_FACTS)
    if database.encoding != "UTF8":
        yield (
            f"The database's encoding is {database.encoding}, so some names and initials will "
            "fail: back it up, and restore into one made by `createdb -E UTF8 -T template0`."
        )
    if database.read_only:
        yield (
            "The database is read-only, so no move can be made: name the primary in "
            "DATABASE_URL, or turn off default_transaction_read_only."
        )
    if not database.may_create:
        yield (
            "The database's user may not create schemas and tables, so migrations, rebuilds and "
            "restores will fail: make it the owner, with ALTER DATABASE ... OWNER TO."
        )
    if not database.owns_tables:
        yield (
            "Another role owns Rollbook's tables, so migrations and restores will fail: give "
            "them to the user in DATABASE_URL, with ALTER TABLE ... OWNER TO."
        )
    if env.database_direct_url and not database.in_utc:
        yield (
            "The database's time zone is not UTC, so behind a pooler days will be cut wrongly: "
            "run ALTER DATABASE ... SET timezone = 'UTC'."
        )
    if not env.database_direct_url and database.connections < env.connections:
        yield (
            f"The database allows {database.connections} connections, and a busy Rollbook opens "
            f"{env.connections}: raise max_connections or the CONNECTION LIMIT, or lower "
            "ROLLBOOK_WEB_PROCESSES."
        )
