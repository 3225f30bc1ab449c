"""Connections that time out, and that leave a primary which has been replaced.

libpq has no timeout on the wait for an answer, so a frozen server would block a thread forever.
These classes add one by overriding psycopg's undocumented `wait`, which is why pyproject.toml
allows only one minor version of psycopg.
"""

from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, ClassVar, Self

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from config.postgres import disk, failover

# A host that vanishes is noticed in five seconds, even in the middle of a long statement.
TCP_LIMITS: dict[str, Any] = {
    "connect_timeout": 2,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 3,
}

_LIBPQ_PARAMETERS = frozenset(each.keyword.decode() for each in psycopg.pq.Conninfo.parse(b""))


def with_tcp_limits(url: str) -> str:
    return make_conninfo("", **TCP_LIMITS | conninfo_to_dict(url))


class _FollowsThePrimary(psycopg.BaseConnection[Any]):
    _servers: failover.Servers | None = None
    _server: failover.Server

    @property
    def is_superseded(self) -> bool:
        """Whether another server has become the primary since this connection was made."""
        return self._servers is not None and self._servers.is_superseded(self._server)

    def _follow(self, servers: failover.Servers | None) -> None:
        if servers:
            self._servers, self._server = servers, servers.reached_by(self)

    def _unless_superseded(self, gen: Any) -> Any:
        return self._until_superseded(gen) if self._servers else gen

    def _until_superseded(self, gen: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        """Pass on the steps of a wait, which psycopg resumes at least ten times a second."""
        ready = None
        while not self.is_superseded:
            try:
                awaited = gen.send(ready)
            except StopIteration as done:
                return done.value
            ready = yield awaited
        raise self._hang_up("Another PostgreSQL server has become the primary")

    def _hang_up(self, cause: str) -> psycopg.OperationalError:
        with suppress(psycopg.Error):
            self.pgconn.finish()
        return psycopg.OperationalError(cause)


class Connection(_FollowsThePrimary, psycopg.Connection[Any]):
    """Close when the server is silent, read-only or replaced, so that the next query reconnects."""

    patience: float = 6  # The seconds to wait for an answer.
    # Settings for each new session, such as Postgres's own timeouts, which are a little shorter.
    session: ClassVar[dict[str, str]] = {}
    _unconfirmed: Sequence[bool] = ()

    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Self:
        servers = _servers_of(*args, **kwargs)
        connection = super().connect(*args, **kwargs | _primary_first(servers))
        connection._follow(servers)
        connection._unconfirmed = []
        connection.add_notice_handler(partial(_note_unconfirmed_commit, connection._unconfirmed))
        if cls.session:
            connection.execute("; ".join(f"SET {k} = '{v}'" for k, v in cls.session.items()))
            connection.commit()
        return connection

    @contextmanager
    def impatient(self, seconds: float) -> Iterator[None]:
        """Wait only this long for each answer, within the block."""
        self.patience = seconds
        try:
            yield
        finally:
            del self.patience

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        patience = self.patience if timeout is None else timeout
        try:
            result = super().wait(self._unless_superseded(gen), interval, patience)
            if not self._unconfirmed:
                return result
            cause = "PostgreSQL's synchronous standby has not confirmed the commit"
        except psycopg.errors._WaitTimeout:
            if timeout is not None:
                raise
            cause = f"PostgreSQL gave no answer in {self.patience:g} s"
        except psycopg.errors.ReadOnlySqlTransaction:
            cause = "PostgreSQL is read-only"  # After a failover, this may be the old primary.
        except psycopg.errors.DiskFull as error:
            disk.note_failure(error)
            raise
        raise self._hang_up(cause)


class AsyncConnection(_FollowsThePrimary, psycopg.AsyncConnection[Any]):
    @classmethod
    async def connect(cls, *args: Any, **kwargs: Any) -> Self:
        servers = _servers_of(*args, **kwargs)
        connection = await super().connect(*args, **kwargs | _primary_first(servers))
        connection._follow(servers)
        return connection

    async def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        patience = Connection.patience if timeout is None else timeout
        return await super().wait(self._unless_superseded(gen), interval, patience)


class _Watcher(Connection):
    patience = 2
    session = {}


def _servers_of(conninfo: str = "", **kwargs: Any) -> failover.Servers | None:
    given = {name: value for name, value in kwargs.items() if name in _LIBPQ_PARAMETERS}
    return failover.servers_of(conninfo_to_dict(conninfo, **given), _Watcher.connect)


def _primary_first(servers: failover.Servers | None) -> dict[str, Any]:
    return servers.primary_first() if servers else {}


def _note_unconfirmed_commit(unconfirmed: list[bool], notice: psycopg.errors.Diagnostic) -> None:
    """Note a commit whose wait for the synchronous standby was cancelled.

    Postgres reports success, with only a warning, though a failover would lose that commit.
    """
    if notice.source_function == "SyncRepWaitForLSN":
        unconfirmed.append(True)
