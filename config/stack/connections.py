"""Adjust the database settings for a long-running service, before it opens any connection."""

from typing import Any

from django.conf import settings
from django.db import connections

from config.environment import Environment
from config.postgres.bounded import Connection


def suit_any_pooler(env: Environment) -> None:
    """Turn off server-side cursors and prepared statements if there is a pooler.

    Both belong to a session, and behind a pooler each transaction may get a different one.
    """
    if env.database_direct_url:
        database: Any
        for database in settings.DATABASES.values():
            database["DISABLE_SERVER_SIDE_CURSORS"] = True
            database["OPTIONS"]["prepare_threshold"] = None


def bound_waits(env: Environment, statement_seconds: int) -> None:
    """Put a timeout on every database wait. Management commands have none, as nobody waits."""
    _database()["ENGINE"] = "config.postgres"
    settings.GAME_LOCK_MS = 100  # A service retries a locked game later instead of waiting.
    Connection.patience = statement_seconds + 1
    if not env.database_direct_url:  # A pooler would pass these settings to other clients.
        Connection.session = {
            "statement_timeout": f"{statement_seconds}s",
            "lock_timeout": "2s",
            "idle_in_transaction_session_timeout": "30s",
        }


def share_between_tasks(threads: int) -> None:
    """Give a worker a connection pool, since few of its many threads are busy at once."""
    from celery import signals

    _database().update(CONN_MAX_AGE=0, CONN_HEALTH_CHECKS=True)
    _database()["OPTIONS"]["pool"] = {
        "connection_class": Connection,
        "min_size": 0,
        "max_size": threads,
        "max_idle": 5,
        "num_workers": 1,
        "timeout": 3,
        "reconnect_timeout": 1,  # The next sweep retries sooner than the pool's back-off would.
    }
    signals.task_postrun.connect(lambda **_: connections.close_all(), weak=False)


def _database() -> Any:
    return settings.DATABASES["default"]
