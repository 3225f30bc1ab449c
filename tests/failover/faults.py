"""What is done to the primary. Each fault lasts for as long as its `with` block."""

import threading
from contextlib import contextmanager, suppress

import psycopg

from tests.failover import cluster, network

CANCEL = "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"


@contextmanager
def kill(primary):
    """The host loses power: Postgres, Patroni and etcd die, and no connection is told."""
    with isolate(primary):
        primary.kill()
        yield


@contextmanager
def crash(primary):
    """Postgres alone is killed."""
    primary.kill("postgres")
    yield


def isolate(primary):
    """The host runs on, cut off from etcd, its standbys and every client."""
    return _cut(primary, [*cluster.others(primary), network.SITE])


def strand(primary):
    """Clients still reach it, but etcd and its standbys do not, so its commits hang."""
    return _cut(primary, cluster.others(primary))


@contextmanager
def cancel(primary):
    """It is stranded, and each commit that hangs is cancelled, which Postgres calls a success."""
    over = threading.Event()

    def keep_cancelling():
        while not over.wait(0.3):
            with suppress(psycopg.OperationalError):
                cluster.sql(primary, CANCEL)

    with strand(primary):
        canceller = threading.Thread(target=keep_cancelling, daemon=True)
        canceller.start()
        yield
        over.set()
        canceller.join()


@contextmanager
def orphan(primary):
    """It is stranded and its Patroni is dead, so it goes on as a second primary."""
    with strand(primary):
        primary.kill("patroni")
        yield


@contextmanager
def _cut(primary, others):
    network.cut(primary, others)
    yield
    network.mend(primary, others)


FAULTS = {fault.__name__: fault for fault in (kill, isolate, strand, cancel, orphan, crash)}
