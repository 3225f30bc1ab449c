"""Read from the replica when it would give the primary's answer, and otherwise from the primary.

Before each read the primary says how far its WAL has got, and the replica is used only once it has
replayed that far. So lag can never hide a game from an export's cursor, or bring back a name.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple, ParamSpec, TypeVar

from django.db import DatabaseError, Error, connection
from prometheus_client import Counter
from psycopg.errors import DeadlockDetected, QueryCanceled, SerializationFailure

from config.postgres import routing
from config.sql import drop_dead_connection, prepared
from games.store import lineage

logger = logging.getLogger(__name__)

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

CATCH_UP_SECONDS = 0.25  # How long a read waits for the replica to replay what it lacks.
ANSWER_SECONDS = 1  # How long the replica has to say how far it has got.


class Reason(StrEnum):
    """Why a read went to the server that it did."""

    CURRENT = "current"
    LAGGING = "lagging"
    CANCELLED = "cancelled"
    UNAVAILABLE = "unavailable"
    DIVERGED = "diverged"


# How long this process then leaves the replica alone, so that few reads pay for finding out.
REST_SECONDS = {
    Reason.LAGGING: 2,
    Reason.CANCELLED: 10,
    Reason.UNAVAILABLE: 10,
    Reason.DIVERGED: 10,
}

# Only flushed WAL is sent to a replica, and every commit is flushed unless the host has said not.
_MARK = """
    SELECT lineage, seen_at, CASE current_setting('synchronous_commit')
        WHEN 'off' THEN pg_current_wal_insert_lsn() ELSE pg_current_wal_flush_lsn() END::text
    FROM games_uptime
"""
# A position in the WAL alone could be one in another history. The heartbeat's row tells them apart.
_PROGRESS = """
    SELECT pg_is_in_recovery() AND lineage = %(lineage)s,
        pg_last_wal_replay_lsn() >= %(position)s::pg_lsn AND seen_at >= %(heartbeat)s
    FROM games_uptime
"""
# Postgres cancels a query that is too slow, or that is in the way of replaying the WAL.
_CANCELLATIONS = (QueryCanceled, SerializationFailure, DeadlockDetected)

_READS = Counter(
    "rollbook_replica_reads", "Reads that were meant for the replica.", ["served_by", "reason"]
)


class _Mark(NamedTuple):
    """How far the primary has got."""

    lineage: str
    heartbeat: datetime
    position: str


class _Rest(NamedTuple):
    reason: Reason = Reason.CURRENT
    until: float = 0


class _Unfit(Exception):
    def __init__(self, reason: Reason, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


_rest = _Rest()
_trying = threading.Lock()


def read(
    query: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    """Call a function that only reads, on the replica if that is fit, or else on the primary.

    It may be called twice, and must not read unlogged tables, which a replica lacks.
    """
    if not routing.has_replica() or connection.in_atomic_block:
        return query(*args, **kwargs)
    reason = _rest.reason
    if _is_worth_trying():
        try:
            with _on_current_replica():
                result = query(*args, **kwargs)
        except _Unfit as unfit:
            reason = unfit.reason
            _note(reason, str(unfit))
        else:
            _note(Reason.CURRENT)
            _READS.labels("replica", Reason.CURRENT).inc()
            return result
    result = query(*args, **kwargs)
    _READS.labels("primary", reason).inc()
    return result


def _is_worth_trying() -> bool:
    """After a rest, let one read find out, so that a hung replica holds only one thread."""
    global _rest
    with _trying:
        if time.monotonic() < _rest.until:
            return False
        _rest = _resting(_rest.reason)
        return True


def _resting(reason: Reason) -> _Rest:
    return _Rest(reason, time.monotonic() + REST_SECONDS.get(reason, 0))


@contextmanager
def _on_current_replica() -> Iterator[None]:
    """Read from the replica once it has caught up. Raise `_Unfit` if it does not, or fails."""
    mark = _mark()
    try:
        with routing.on_replica():
            _wait_for(mark)
            yield
    except Error as error:
        is_cancelled = isinstance(error.__cause__, _CANCELLATIONS)
        reason = Reason.CANCELLED if is_cancelled else Reason.UNAVAILABLE
        raise _Unfit(reason, str(error).partition("\n")[0]) from error


def _mark() -> _Mark:
    try:
        rows = prepared(_MARK, [])
    except DatabaseError as error:
        if not lineage.is_refusal(error):
            raise
        raise _Unfit(Reason.UNAVAILABLE, "the primary does not give its WAL's position") from error
    if not rows:
        raise _Unfit(Reason.LAGGING, "there has been no heartbeat yet")
    return _Mark(*rows[0])


def _wait_for(mark: _Mark) -> None:
    drop_dead_connection()
    routing.current().ensure_connection()
    deadline = time.monotonic() + CATCH_UP_SECONDS
    while True:
        with routing.current().connection.impatient(ANSWER_SECONDS):
            [(follows, is_current)] = prepared(_PROGRESS, mark._asdict()) or [(True, False)]
        if not follows:
            routing.current().close()  # If the URL names several hosts, another may be a standby.
            raise _Unfit(Reason.DIVERGED, "it is no standby of this primary")
        if is_current:
            return
        if time.monotonic() > deadline:
            raise _Unfit(Reason.LAGGING, f"it is over {CATCH_UP_SECONDS} s behind")
        time.sleep(0.01)


def _note(reason: Reason, detail: str = "") -> None:
    """Start any rest that this outcome calls for, and log a change of the replica's state."""
    global _rest
    if reason is not _rest.reason:
        if reason is Reason.CURRENT:
            logger.warning("The replica is in use again")
        else:
            logger.warning("The replica is not used (%s): %s", reason, detail)
    with _trying:
        _rest = _resting(reason)
