"""Tell this database from a restored copy of it, or from a standby that has taken over.

The lineage is a string of three parts, each of which changes in one kind of recovery:

- a table's object id, when a dump is loaded;
- the cluster's system identifier, when the data moves to another cluster;
- the WAL timeline, after a failover or a point-in-time recovery.

Managed hosts may refuse the functions behind the last two, as Amazon Aurora does for the timeline.
"""

import logging
from functools import cache

from django.db import DatabaseError, transaction

from config.postgres.failover import TIMELINE
from config.sql import prepared

logger = logging.getLogger(__name__)

_TABLE_ID = "'games_gamekeys'::regclass::oid"
_SYSTEM_ID = "(SELECT system_identifier FROM pg_control_system())"
# This stands in for a refused timeline. It also changes at a plain restart, which errs safely.
_START_TIME = "extract(epoch FROM pg_postmaster_start_time())"

# The SQLSTATE classes of errors that pass by themselves: a lost connection, a rollback, a lack of
# resources, and a timeout or shutdown. Any other error means that the host refuses the function.
_TRANSIENT_CLASSES = ("08", "40", "53", "57")


def may_have_changed() -> bool:
    """Compare the lineage with the stored one, in one statement. A standby never differs."""
    differs = f"NOT pg_is_in_recovery() AND lineage <> {_expression()}"
    try:
        return bool(prepared(f"SELECT FROM games_uptime WHERE {differs}", []))
    except DatabaseError as error:
        if not is_refusal(error):
            raise
        return True


def current() -> str:
    """Return the lineage, first checking again which functions are allowed.

    Otherwise two processes that had cached different answers would keep overwriting each other.
    """
    _expression.cache_clear()
    [(lineage,)] = prepared(f"SELECT {_expression()}", [])
    return str(lineage)


@cache
def _expression() -> str:
    system_id = _unless_refused(_SYSTEM_ID, "NULL", "Restores are detected without it")
    timeline = _unless_refused(
        TIMELINE, _START_TIME, "Every restart of Postgres is treated as a failover instead"
    )
    return f"concat_ws(' ', {_TABLE_ID}, {system_id}, {timeline})"


def _unless_refused(expression: str, fallback: str, consequence: str) -> str:
    try:
        with transaction.atomic():
            prepared(f"SELECT {expression}", [])
    except DatabaseError as error:
        if not is_refusal(error):
            raise
        cause = str(error).partition("\n")[0]
        logger.warning("Postgres refuses SELECT %s (%s). %s.", expression, cause, consequence)
        return fallback
    return expression


def is_refusal(error: DatabaseError) -> bool:
    """Tell a host's refusal of a function from an error that passes by itself."""
    sqlstate = getattr(error.__cause__, "sqlstate", None)
    return sqlstate is not None and not sqlstate.startswith(_TRANSIENT_CLASSES)
