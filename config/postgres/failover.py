"""Follow the primary, when a database's URL names several servers.

libpq tries the servers in order, and stays with the first that takes writes. That is not enough.
Each new connection would first wait for a server that is down. And a primary that has been replaced
may still take writes, though it can never confirm one.

So a thread for each server keeps asking whether it is a primary, and on which timeline. Every
promotion starts a later timeline, so the real primary is the one on the latest.
"""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import psycopg

logger = logging.getLogger(__name__)

# A primary's timeline, as eight hexadecimal digits. It is null on a standby.
TIMELINE = (
    "CASE WHEN NOT pg_is_in_recovery() THEN left(pg_walfile_name(pg_current_wal_lsn()), 8) END"
)
ASK_EVERY_SECONDS = 0.5
# A primary that is slow to answer must not lose its place to the one that it replaced. But one that
# stays silent may have been given up for a restored copy, on an earlier timeline.
FORGET_AFTER_SECONDS = 60
APPLICATION = "rollbook failover"

Connect = Callable[..., psycopg.Connection[Any]]


class Server(NamedTuple):
    host: str
    port: str


class Servers:
    """The servers of one URL, and what this process knows of them."""

    def __init__(self, listed: tuple[Server, ...]) -> None:
        self._listed = listed
        self._timelines = dict.fromkeys(listed, "")  # Empty unless it is a primary.
        self._latest = ""

    def primary_first(self) -> dict[str, str]:
        """Return the connection parameters that make libpq try the primary first."""
        servers = sorted(self._listed, key=self.is_superseded)
        hosts, ports = zip(*servers, strict=True)
        return {"host": ",".join(hosts), "port": ",".join(ports)}

    def reached_by(self, connection: psycopg.BaseConnection[Any]) -> Server:
        host, port = connection.info.host, str(connection.info.port)
        return Server(host, port) if Server(host, port) in self._listed else Server(host, "")

    def is_superseded(self, server: Server) -> bool:
        """Return whether another server is known to be the primary."""
        return self._timelines[server] < max(self._timelines.values())

    def watch(self, params: Mapping[str, Any], connect: Connect) -> None:
        for server in self._listed:
            alone = {**params, **server._asdict(), "target_session_attrs": "any"}
            alone |= {"application_name": APPLICATION}
            arguments = (server, alone, connect)
            threading.Thread(target=self._watch, args=arguments, daemon=True).start()

    def _watch(self, server: Server, params: dict[str, Any], connect: Connect) -> None:
        connection, answered_at = None, time.monotonic()
        while True:
            try:
                if connection is None or connection.closed:
                    connection = connect(**params, autocommit=True)
                [(timeline,)] = connection.execute(f"SELECT {TIMELINE}")
            except psycopg.Error:  # If a managed host refuses the functions, libpq's order stands.
                if time.monotonic() - answered_at > FORGET_AFTER_SECONDS:
                    self._note(server, "")
            else:
                answered_at = time.monotonic()
                self._note(server, timeline or "")
            time.sleep(ASK_EVERY_SECONDS)

    def _note(self, server: Server, timeline: str) -> None:
        self._timelines[server] = timeline
        if timeline > self._latest:
            if self._latest:
                logger.warning("The database's primary is now %s", server.host)
            self._latest = timeline


_known: dict[tuple[Server, ...], Servers] = {}
_known_lock = threading.Lock()


def servers_of(params: Mapping[str, Any], connect: Connect) -> Servers | None:
    """Return the servers among which these parameters seek the primary, or None if they do not.

    The first call starts to watch them, on connections made by `connect`.
    """
    hosts = str(params.get("host", "")).split(",")
    ports = str(params.get("port", "")).split(",")
    ports *= len(hosts) if len(ports) == 1 else 1
    seeks_primary = params.get("target_session_attrs") in ("read-write", "primary")
    names_several = 1 < len(hosts) == len(ports) and all(hosts) and "hostaddr" not in params
    if not (seeks_primary and names_several):
        return None
    listed = tuple(map(Server, hosts, ports))
    with _known_lock:
        if listed not in _known:
            _known[listed] = Servers(listed)
            _known[listed].watch(params, connect)
        return _known[listed]
