"""Whatever befalls the drain, the tables are those that a rebuild gives."""

import threading
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import OperationalError, connection, transaction
from django.test.utils import CaptureQueriesContext

from games import tasks
from games.models import Outbox, Scorecard
from games.projections import aggregates
from games.projections.counting import tallies
from games.projections.counting.batches import AGGREGATES
from games.store import appending
from tests.stats.ended import MONDAY, aggregate_rows, ended, poison, scripted, sql
from tests.stats.threads import in_thread

pytestmark = pytest.mark.django_db(transaction=True)


def queue(games):
    """Rated games whose order matters, waiting in the outbox."""
    for n in range(games):
        at = MONDAY + timedelta(days=n)
        ended(at, ann=100 + n * 7 % 5, ben=100 + n % 3, cat=102, count=False)


def assert_counted_once(games):
    positions = Outbox.objects.exclude(position=None).values_list("position", flat=True)
    assert sorted(positions) == list(range(1, games + 1))
    assert Scorecard.objects.filter(seat=1).count() == games
    counted = aggregate_rows()
    for model in AGGREGATES:
        model.objects.all().delete()
    call_command("rebuild", verbosity=0)
    assert aggregate_rows() == counted


def test_a_duplicated_or_late_task_changes_nothing():
    for _ in range(6):
        queue(1)
        tasks.drain_outbox()
        tasks.drain_outbox()
    assert_counted_once(6)


def test_the_next_task_makes_up_for_lost_ones(monkeypatch):
    monkeypatch.setattr(aggregates, "BATCH", 3)
    queue(10)
    tasks.drain_outbox()
    assert_counted_once(10)


def test_workers_at_once(monkeypatch):
    monkeypatch.setattr(aggregates, "BATCH", 2)
    queue(20)
    for worker in [in_thread(aggregates.drain) for _ in range(3)]:
        worker.result()
    assert not aggregates.set_aside()
    assert_counted_once(20)


def test_a_worker_lost_mid_batch_leaves_nothing_behind(monkeypatch):
    queue(5)

    def hang_up(*_):
        sql("SELECT pg_terminate_backend(pg_backend_pid())")

    with monkeypatch.context() as patch:
        patch.setattr(tallies, "advance", hang_up)
        with pytest.raises(OperationalError):
            in_thread(aggregates.drain).result()
    assert not any(aggregate_rows().values())
    aggregates.drain()
    assert_counted_once(5)


def test_readers_see_none_of_a_batch_until_they_see_all(monkeypatch, anyone):
    ended(ann=100)
    ended(ben=200, count=False)
    before, seen, advance = anyone.read("/leaderboards/lucky_dice"), [], tallies.advance

    def look_then_advance(*arguments):  # the boards are written by now
        seen.append(in_thread(lambda: anyone.read("/leaderboards/lucky_dice")).result())
        advance(*arguments)

    monkeypatch.setattr(tallies, "advance", look_then_advance)
    aggregates.drain()
    assert seen == [before]
    assert len(anyone.read("/leaderboards/lucky_dice")["results"]) == 2


def test_a_game_that_commits_late_is_counted_after_those_that_overtook_it():
    slow, written, may_commit = scripted(ann=200, ben=100), threading.Event(), threading.Event()

    def store_slowly():
        with transaction.atomic():
            appending.create([(slow, "code")])
            written.set()
            may_commit.wait(60)

    storing = in_thread(store_slowly)
    assert written.wait(60)
    ended(MONDAY + timedelta(hours=1), ann=100, ben=200)
    may_commit.set()
    storing.result()
    aggregates.drain()
    assert list(Outbox.objects.order_by("id").values_list("position", flat=True)) == [2, 1]
    assert_counted_once(2)


def test_a_game_that_cannot_be_counted_is_set_aside_and_logged(caplog):
    queue(2)
    bad = poison()
    queue(3)
    aggregates.drain()
    aggregates.drain()
    assert [row.game_id for row in aggregates.set_aside()] == [bad]
    assert caplog.messages.count(f"The queue 'boards' set aside outbox row of {bad}") == 1
    assert_counted_once(5)


def test_a_rebuild_gives_a_game_that_was_set_aside_another_try(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(tallies, "advance", None)
        ended(ann=200, ben=100)
    ended(ann=100, ben=200)
    assert aggregates.set_aside().count() == 1
    call_command("rebuild", verbosity=0)
    assert_counted_once(2)


def test_a_burst_takes_no_more_statements_than_one_game():
    def statements(games):
        queue(games)
        with CaptureQueriesContext(connection) as captured:
            aggregates.drain()
        return len(captured)

    assert statements(30) <= statements(1) + 1  # an emptied band takes one more
    assert statements(0) == 1
