"""Create and drop Postgres roles that can read the `analytics` schema and nothing else."""

import secrets

from django.db import connection, transaction

from games.projections.analytics import ANALYST
from games.projections.statements import execute

_SETTINGS = {
    "search_path": "analytics",
    "default_transaction_read_only": "on",
    "timezone": "UTC",
    # A transaction that stays open keeps Postgres from vacuuming the rows that moves replace.
    "statement_timeout": "5min",
    "idle_in_transaction_session_timeout": "1min",
}
CONNECTIONS = 5


class NotAnAnalyst(Exception):
    """The role exists, but Rollbook did not create it, so it must not be changed."""


@transaction.atomic
def admit(name: str) -> str:
    """Create the role, or renew its grants, and return its new password."""
    role, password = connection.ops.quote_name(name), secrets.token_urlsafe(24)
    # Hashed here, so that the password is in no statement that Postgres might log.
    hashed = connection.connection.pgconn.encrypt_password(password.encode(), name.encode())
    verb = "ALTER" if _exists(name) else "CREATE"
    execute(
        f"{verb} ROLE {role} LOGIN CONNECTION LIMIT {CONNECTIONS} PASSWORD %s", [hashed.decode()]
    )
    execute(f"COMMENT ON ROLE {role} IS %s", [ANALYST])  # marks the role as one of ours
    for setting, value in _SETTINGS.items():
        execute(f"ALTER ROLE {role} SET {setting} = %s", [value])
    execute(f"GRANT CONNECT ON DATABASE {_database()} TO {role}")
    execute(f"GRANT USAGE ON SCHEMA analytics TO {role}")
    execute(f"GRANT SELECT ON ALL TABLES IN SCHEMA analytics TO {role}")
    return password


@transaction.atomic
def dismiss(name: str) -> bool:
    """Drop the role, and return whether it existed."""
    if not _exists(name):
        return False
    role = connection.ops.quote_name(name)
    execute(f"REVOKE ALL ON ALL TABLES IN SCHEMA analytics FROM {role}")
    execute(f"REVOKE ALL ON SCHEMA analytics FROM {role}")
    execute(f"REVOKE ALL ON DATABASE {_database()} FROM {role}")
    execute(f"DROP ROLE {role}")
    return True


def _exists(name: str) -> bool:
    sql = "SELECT shobj_description(oid, 'pg_authid') FROM pg_roles WHERE rolname = %s"
    found = execute(sql, [name])
    if found and found != [(ANALYST,)]:
        raise NotAnAnalyst
    return bool(found)


def _database() -> str:
    return connection.ops.quote_name(connection.connection.info.dbname)
