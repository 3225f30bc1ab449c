"""Send the queries of a block of code to the replica, whether they are the ORM's or raw SQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper

REPLICA = "replica"

_alias = ContextVar("database", default=DEFAULT_DB_ALIAS)


def has_replica() -> bool:
    return REPLICA in settings.DATABASES


def is_on_replica() -> bool:
    return _alias.get() == REPLICA


def current() -> BaseDatabaseWrapper:
    """Return the connection that raw SQL should use."""
    return connections[_alias.get()]


@contextmanager
def on_replica() -> Iterator[None]:
    """Read from the replica, whatever its state. `games.store.replica.read` checks that first."""
    token = _alias.set(REPLICA)
    try:
        yield
    finally:
        _alias.reset(token)


class Router:
    def db_for_read(self, model: type, **hints: Any) -> str:
        return _alias.get()

    def db_for_write(self, model: type, **hints: Any) -> str:
        return DEFAULT_DB_ALIAS

    def allow_migrate(self, db: str, app_label: str, **hints: Any) -> bool:
        return db != REPLICA
