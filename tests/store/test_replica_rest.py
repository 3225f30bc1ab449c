"""How a replica is tried again after a rest. `tests/operations/test_replica.py` has a real one."""

from contextlib import contextmanager

import pytest

from games.store import replica
from games.store.replica import Reason


@pytest.mark.parametrize(("reason", "tries"), [(Reason.UNAVAILABLE, 1), (Reason.CURRENT, 2)])
def test_only_one_read_at_a_time_tries_a_replica_that_failed(monkeypatch, reason, tries):
    tried = []

    @contextmanager
    def on_replica():
        tried.append(True)
        yield

    monkeypatch.setattr(replica.routing, "has_replica", lambda: True)
    monkeypatch.setattr(replica, "_on_current_replica", on_replica)
    monkeypatch.setattr(replica, "_rest", replica._Rest(reason, until=0))

    # The inner read starts while the outer one is still waiting for the replica.
    assert replica.read(replica.read, lambda: "rows") == "rows"
    assert len(tried) == tries
    replica.read(lambda: "rows")
    assert len(tried) == tries + 1
