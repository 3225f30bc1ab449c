"""Django's PostgreSQL backend, with connections that time out."""

from typing import Any

import psycopg
from django.db.backends.postgresql import base

from config.postgres.bounded import Connection


class _Driver:
    """Stand in for the psycopg module, replacing only its `connect`."""

    connect = Connection.connect

    def __getattr__(self, name: str) -> Any:
        return getattr(psycopg, name)


class DatabaseWrapper(base.DatabaseWrapper):
    Database: Any = _Driver()
