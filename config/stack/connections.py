"""How a service's database connections differ from a command's. Call before any is opened."""

from typing import Any

from django.conf import settings
from django.db import connections

from config.environment import Environment


def suit_any_pooler(env: Environment) -> None:
    """Behind a pooler each transaction may get another session, so nothing may be kept in one."""
    if env.database_direct_url:
        _database()["DISABLE_SERVER_SIDE_CURSORS"] = True
        _database()["OPTIONS"]["prepare_threshold"] = None


def share_between_tasks(threads: int) -> None:
    """A worker has many threads, of which few are busy at once."""
    from celery import signals

    _database().update(CONN_MAX_AGE=0, CONN_HEALTH_CHECKS=True)
    _database()["OPTIONS"]["pool"] = {
        "min_size": 0,
        "max_size": threads,
        "max_idle": 5,
        "num_workers": 1,
        "timeout": 3,
        "reconnect_timeout": 1,  # the next sweep tries again, sooner than the pool's back-off
    }
    signals.task_postrun.connect(lambda **_: connections.close_all(), weak=False)


def _database() -> Any:
    return settings.DATABASES["default"]
