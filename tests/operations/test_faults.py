"""Faults under load: nothing confirmed is lost or doubled, and everything recovers unaided."""

import json
from contextlib import contextmanager

import pytest
from redis import Redis as RedisClient

from tests.api_client import refused
from tests.operations.players import Crowd
from tests.operations.processes import Redis, alive, family, kill
from tests.stack import Stack, eventually

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def stack():
    with Stack() as running:
        yield running


@contextmanager
def under_load(stack):
    with Crowd(stack.url) as crowd:
        yield crowd
        crowd.play_on()
    crowd.check_nothing_lost_or_doubled()
    check = stack.run("rebuild", "--check")
    assert check.returncode == 0, check.stdout + check.stderr


@pytest.mark.parametrize("name", ["web", "worker", "beat", "postgres"])
def test_a_killed_service_is_restarted(stack, name):
    with under_load(stack):
        kill(stack.service(name))


@pytest.mark.parametrize("which", [0, -1], ids=["the postmaster", "one connection"])
def test_part_of_postgres_is_killed(stack, which):
    with under_load(stack):
        before = sorted(stack.service("postgres"), key=lambda process: process.create_time())
        kill([before[which]])
        eventually(lambda: not alive(before[1:]))


def test_all_but_the_supervisor_are_killed_at_once(stack):
    with under_load(stack):
        kill(family(stack.process)[1:])


def test_everything_is_killed_and_the_same_command_recovers(stack):
    with under_load(stack):
        kill(family(stack.process))
        stack.start()


def test_the_supervisor_alone_is_killed_and_the_same_command_recovers(stack):
    with under_load(stack):
        before = family(stack.process)
        kill(before[:1])
        stack.start()
        assert not alive(before)


def test_a_database_outage_is_a_503_and_the_process_stays_healthy(stack):
    api = stack.api().as_guest()
    game = api.create()
    supervisor = family(stack.process)[0]
    with under_load(stack):
        supervisor.suspend()  # or it would end the outage at once
        try:
            kill(stack.service("postgres"))
            answer = api.post(f"/games/{game['id']}/roll")
            assert refused(answer) == (503, "database_unavailable")
            assert answer.headers["Retry-After"] == "1"
            assert api.get(f"{stack.url}/readyz").status_code == 503
            assert api.get(f"{stack.url}/healthz").status_code == 200
        finally:
            supervisor.resume()
    assert api.read(f"/games/{game['id']}") == game


def test_the_queue_in_postgres_is_dropped(stack):
    with under_load(stack):
        stack.sql("SELECT pgmq.drop_queue('sweeps')")


def test_moves_go_on_while_redis_is_down_and_after_it_is_emptied():
    with Redis() as redis, Stack(CELERY_BROKER_URL=redis.url) as stack:
        with under_load(stack) as crowd:
            crowd.wait_to_be_counted()
            redis.kill()
            crowd.play_on(80)
            assert all(player.counted() < len(player.totals) for player in crowd.players)
            redis.start()
            crowd.wait_to_be_counted()
            RedisClient.from_url(redis.url).flushall()
        for line in stack.log.read_text().splitlines():
            assert line.startswith("Rollbook is ready") or json.loads(line)["level"]
