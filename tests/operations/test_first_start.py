"""A first start that is cut short leaves nothing in the way of the next."""

import signal

import psycopg
import pytest

from tests.operations.processes import alive, family, kill, service
from tests.stack import Stack, eventually

pytestmark = pytest.mark.slow


def creating_the_cluster(stack):
    return list(stack.data.path.glob("postgres.new-*/global/pg_control"))


def migrating(stack):
    try:
        return stack.sql("SELECT FROM django_migrations")
    except psycopg.Error:
        return False


@pytest.mark.parametrize("moment", [creating_the_cluster, migrating])
@pytest.mark.parametrize("victims", [slice(1), slice(None)], ids=["supervisor", "all"])
def test_after_kill_9(moment, victims):
    stack = Stack(ROLLBOOK_WEB_PROCESSES="1")
    with service(stack, "up") as first:
        eventually(lambda: moment(stack))
        before = family(first)
        kill(before[victims])
    with stack:
        api = stack.api().as_guest()
        assert api.do(api.create(), "roll")["turn"]["rolls_left"] == 2
        assert not alive(before)


@pytest.mark.parametrize("moment", [creating_the_cluster, migrating])
def test_ctrl_c_stops_it_quietly(moment):
    stack = Stack()
    with service(stack, "up") as first:
        eventually(lambda: moment(stack))
        before = family(first)
        first.send_signal(signal.SIGINT)
        first.wait(60)
    try:
        eventually(lambda: not alive(before))
        assert (first.returncode, stack.log.read_text()) == (0, "")
    finally:
        stack.remove()
