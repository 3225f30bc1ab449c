"""Nothing is confirmed that the synchronous standby lacks, even when Postgres reports success."""

import threading
from contextlib import contextmanager

import pytest

from tests.failover.faults import CANCEL
from tests.stack import Stack, eventually

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def stack():
    with Stack(ROLLBOOK_WEB_PROCESSES="1") as running:
        yield running


@contextmanager
def cancelled_commits(stack):
    """Every commit waits for a standby that is not there, until that wait is cancelled."""
    over, cancelled = threading.Event(), threading.Event()

    def keep_cancelling():
        while not over.wait(0.05):
            if stack.sql(CANCEL):
                cancelled.set()

    def name_standby(name):
        stack.sql(f"ALTER SYSTEM SET synchronous_standby_names = '{name}'")
        stack.sql("SELECT pg_reload_conf()")

    canceller = threading.Thread(target=keep_cancelling)
    canceller.start()
    try:
        name_standby("absent")
        eventually(cancelled.is_set)  # a heartbeat's commit
        yield
    finally:
        over.set()
        canceller.join()
        name_standby("")


def test_neither_a_cancelled_commit_nor_its_retry_is_confirmed(stack):
    ada = stack.api().sign_up()
    game = ada.create()
    requests = {
        "games_event WHERE type = 'dice_rolled'": (f"/games/{game['id']}/roll", {}),
        "sheets_sheet": ("/sheets", {"ruleset": "hizee", "players": [{"name": "Gran"}]}),
        "clubs_club": ("/clubs", {"name": "Rollers"}),
    }

    def send(rows):
        return ada.post(*requests[rows], headers={"Idempotency-Key": rows})

    def is_refused_but_stored(rows):
        response = send(rows)
        assert response.status_code == 503, response.text
        return stack.sql(f"SELECT FROM {rows}")

    with cancelled_commits(stack):
        for rows in requests:
            eventually(lambda rows=rows: is_refused_but_stored(rows))
            assert send(rows).status_code == 503
    for rows in requests:
        eventually(lambda rows=rows: send(rows).is_success)
        assert stack.sql(f"SELECT count(*) FROM {rows}") == [(1,)]
