"""Connections that time out.

libpq has no timeout on the wait for an answer, so a frozen server would block a thread forever.
These classes add one by overriding psycopg's undocumented `wait`, which is why pyproject.toml
allows only one minor version of psycopg.
"""

from contextlib import suppress
from typing import Any, ClassVar, Self

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from config.postgres import disk

# A host that vanishes is noticed in five seconds, even in the middle of a long statement.
TCP_LIMITS: dict[str, Any] = {
    "connect_timeout": 2,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 3,
}


def with_tcp_limits(url: str) -> str:
    return make_conninfo("", **TCP_LIMITS | conninfo_to_dict(url))


class Connection(psycopg.Connection[Any]):
    """Close when the server is silent or read-only, so that the next query reconnects."""

    patience: ClassVar[float] = 6  # The seconds to wait for an answer.
    # Settings for each new session, such as Postgres's own timeouts, which are a little shorter.
    session: ClassVar[dict[str, str]] = {}

    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Self:
        connection = super().connect(*args, **kwargs)
        if cls.session:
            connection.execute("; ".join(f"SET {k} = '{v}'" for k, v in cls.session.items()))
            connection.commit()
        return connection

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, self.patience if timeout is None else timeout)
        except psycopg.errors._WaitTimeout:
            if timeout is not None:
                raise
            cause = f"PostgreSQL gave no answer in {self.patience:g} s"
        except psycopg.errors.ReadOnlySqlTransaction:
            cause = "PostgreSQL is read-only"  # After a failover, this may be the old primary.
        except psycopg.errors.DiskFull as error:
            disk.note_failure(error)
            raise
        with suppress(psycopg.Error):
            self.pgconn.finish()
        raise psycopg.OperationalError(cause)


class AsyncConnection(psycopg.AsyncConnection[Any]):
    async def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        return await super().wait(
            gen, interval, Connection.patience if timeout is None else timeout
        )
