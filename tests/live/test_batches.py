"""Who sends a move's notification: its own statement, or a batch after it."""

import asyncio
from math import inf

import psycopg
import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.db import OperationalError, connection, transaction

from config.live import batches
from config.sql import notify
from tests.stack import eventually

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("one_reader")]


@pytest.fixture
def games(ada):
    return [ada.create(), ada.create()]


@pytest.fixture
def heard(games):
    """A function that waits for one notification for each game, and returns the senders' pids."""

    def senders():
        found = {
            each.channel: each.pid for each in listener.notifies(timeout=30, stop_after=len(games))
        }
        return [found[game["id"]] for game in games]

    where = connection.connection.info.dsn
    with psycopg.connect(where, autocommit=True) as listener:
        for game in games:
            listener.execute(f'LISTEN "{game["id"]}"')
        yield senders


@pytest.fixture
def busy(monkeypatch, ada):
    ada.do(ada.create(), "roll")
    monkeypatch.setattr(batches, "BUSY_SECONDS", inf)


def in_a_web_process(work):
    """Do the work on this thread, while an event loop sends batches."""

    async def beside_the_sender():
        sender = asyncio.create_task(batches.batches.send())
        await asyncio.sleep(0)
        try:
            return await sync_to_async(work)()
        finally:
            sender.cancel()

    return async_to_sync(beside_the_sender)()


def roll(api, games):
    for game in games:
        api.do(game, "roll")


def own_pid():
    return connection.connection.info.backend_pid


def test_a_quiet_process_notifies_in_each_move(ada, games, heard, monkeypatch):
    monkeypatch.setattr(batches, "BUSY_SECONDS", 0)
    assert in_a_web_process(lambda: roll(ada, games) or heard()) == [own_pid()] * 2


def test_a_busy_process_notifies_after_its_moves(ada, games, heard, busy):
    assert own_pid() not in in_a_web_process(lambda: roll(ada, games) or heard())


def test_a_process_is_busy_while_another_write_waits_for_its_commit(ada, games, heard, monkeypatch):
    def work():
        with batches.batches.writing("slow"):
            roll(ada, games)
        return heard()

    monkeypatch.setattr(batches, "BUSY_SECONDS", 0)
    assert own_pid() not in in_a_web_process(work)


def test_a_write_that_fails_is_announced_in_case_it_was_committed(games, heard, busy):
    def work():
        for game in games:
            with pytest.raises(OperationalError), batches.batches.writing(game["id"]):
                raise OperationalError("no answer")
        return heard()

    assert own_pid() not in in_a_web_process(work)


def test_a_busy_worker_notifies_in_each_move(ada, games, heard, busy):
    roll(ada, games)
    assert heard() == [own_pid()] * 2


def test_moves_in_a_transaction_notify_when_it_commits(ada, games, heard, busy):
    def work():
        with transaction.atomic():
            roll(ada, games)
        return heard()

    assert in_a_web_process(work) == [own_pid()] * 2


def test_batches_go_on_after_one_has_failed(ada, games, heard, busy, monkeypatch, caplog):
    def fail_once(channels):
        monkeypatch.setattr(batches, "notify", notify)
        raise OperationalError("the database is down")

    def work():
        ada.do(ada.create(), "roll")
        eventually(lambda: "the database is down" in caplog.text)
        return roll(ada, games) or heard()

    monkeypatch.setattr(batches, "notify", fail_once)
    monkeypatch.setattr("config.failures.GRACE_SECONDS", 0)
    assert own_pid() not in in_a_web_process(work)


@pytest.mark.slow
def test_a_web_process_batches_writes_that_overlap(stack):
    overlap = """
import asyncio
from config.asgi import batches, wake_streams
def write_twice():
    with batches.writing("one") as first, batches.writing("other") as second:
        print(first, second)
async def serve():
    background = asyncio.create_task(wake_streams())
    for _ in range(2):  # Once to start it, and once more for the tasks that it starts.
        await asyncio.sleep(0)
    await asyncio.to_thread(write_twice)
    background.cancel()
asyncio.run(serve())
"""
    assert stack.run("shell", "-v0", "-c", overlap).stdout.split() == ["True", "False"]
