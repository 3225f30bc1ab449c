"""Celery's queue in Rollbook's own Postgres: Kombu's PGMQ transport, with a few fixes."""

from typing import Any

import psycopg
from kombu.transport import pgmq as kombu_pgmq
from pgmq import PGMQueue
from pgmq.install import get_embedded_install_sql
from psycopg_pool import ConnectionPool

from config.postgres.bounded import Connection, with_tcp_limits


class _Connection(Connection):
    patience = 6
    # Losing a message in a crash is harmless, because beat sends the same sweep again.
    session = {"synchronous_commit": "off"}


class _NotifyWaiter(kombu_pgmq._NotifyWaiter):
    _conn: Any

    def _ensure_conn(self) -> None:
        if self._conn is None:
            connection = _Connection.connect(self._dsn, autocommit=True)
            for channel in self._channels:
                self._listen(connection, channel)
            self._conn = connection


class Transport(kombu_pgmq.Transport):
    """Connect to exactly the URL in the `dsn` transport option, and install PGMQ there.

    By default, PGMQ rebuilds the address from five of its parts, which loses a socket folder
    and `sslmode`, and falls back on localhost:5432.
    """

    # Treat a dropped queue as a connection error, because reconnecting declares it again.
    connection_errors = (*kombu_pgmq.Transport.connection_errors, psycopg.ProgrammingError)

    client: Any

    @property
    def _dsn(self) -> str:
        return with_tcp_limits(self.client.transport_options["dsn"])

    def _create_pgmq_client(self) -> PGMQueue:
        install(self._dsn)
        pool: ConnectionPool[Any] = ConnectionPool(
            self._dsn,
            connection_class=_Connection,
            min_size=1,
            timeout=2,
            reconnect_timeout=1,  # Otherwise it backs off, and is slow to find a new primary.
            num_workers=1,
            open=True,
        )
        client = PGMQueue(pool=pool, conn_string=None, init_extension=False)
        client._own_pool = True
        return client

    def _register_notify_queue(self, queue_name: str) -> None:
        """Do not LISTEN when a queue is declared: beat would never read the notifications.

        Postgres keeps all notifications, including the streams', until every listener reads them.
        """

    def drain_events(self, connection: Any, *args: Any, **kwargs: Any) -> None:
        for queue in self._callbacks or ():
            self._get_notify_waiter().register(queue)
        super().drain_events(connection, *args, **kwargs)  # type: ignore[no-untyped-call]

    def _get_notify_waiter(self) -> Any:
        if self._notify_waiter is None:
            self._notify_waiter = _NotifyWaiter(self._dsn)
        return self._notify_waiter


def install(dsn: str) -> None:
    """Create the queue's schema. It is not a migration, as its script cannot run twice."""
    with _Connection.connect(with_tcp_limits(dsn)) as connection:
        connection.execute("SELECT pg_advisory_xact_lock(hashtext('install pgmq'))")
        if not connection.execute("SELECT FROM pg_namespace WHERE nspname = 'pgmq'").rowcount:
            connection.execute(get_embedded_install_sql())
