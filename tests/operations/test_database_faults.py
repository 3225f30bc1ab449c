"""A full disk, a refused function and a quick failover cost no turn, and the host is told."""

import re
import time
from contextlib import ExitStack
from datetime import UTC, datetime

import psycopg
import pytest

from config.environment import read_environment
from config.stack.cluster import Cluster
from tests.api_client import Api, refused
from tests.disks import filled, mounted
from tests.operations.test_stalls import (
    assert_a_whole_turn_from,
    by_the_clock,
    on_the_clock,
    wait_out,
)
from tests.stack import Stack, eventually

pytestmark = pytest.mark.slow

METRICS_TOKEN = "a token for the metrics"
SALTED = r"\.[0-9a-f]{16}"
# How Amazon Aurora answers, according to its users' reports. Postgres calls this 55000.
AS_ON_AURORA = """
    ALTER FUNCTION pg_catalog.pg_current_wal_lsn RENAME TO real_wal_lsn;
    CREATE FUNCTION pg_catalog.pg_current_wal_lsn() RETURNS pg_lsn LANGUAGE plpgsql AS $$ BEGIN
        RAISE object_not_in_prerequisite_state USING MESSAGE = 'wal_level must be set to logical';
    END $$
"""


def metric(stack, name):
    text = Api(stack.url, METRICS_TOKEN).get(f"{stack.url}/metrics").text
    return float(re.search(rf"^rollbook_{name} (\S+)", text, re.MULTILINE)[1])


def readiness(stack):
    return stack.api().get(f"{stack.url}/readyz")


def logged(stack, text):
    return eventually(lambda: text in stack.log.read_text())


def entropy_of_a_roll(api, game):
    eventually(lambda: api.post(f"/games/{game['id']}/roll").is_success)
    return api.read(f"/games/{game['id']}/events")["results"][-1]["data"]["entropy"] or ""


@pytest.fixture
def small_disk():
    """Yield a stack whose data folder is on a filesystem of its own, and that filesystem."""
    stack = Stack("disk/data", ROLLBOOK_METRICS_TOKEN=METRICS_TOKEN, ROLLBOOK_WEB_PROCESSES="2")
    disk = stack.root / "disk"
    with ExitStack() as cleanup:
        cleanup.callback(stack.remove)
        if not cleanup.enter_context(mounted(disk, "128m")):
            pytest.skip("Mounting a small filesystem needs root on Linux.")
        cleanup.callback(stack.stop)
        stack.start()
        yield stack, disk


def test_a_full_disk_costs_no_turn_and_shows(small_disk):
    stack, disk = small_disk
    stack.as_if_long_up()
    reader = stack.api().as_guest()
    finished = reader.play_out(reader.create())
    assert (metric(stack, "database_disk_full"), readiness(stack).status_code) == (0, 200)
    tables = [on_the_clock(stack) for _ in range(3)]

    with filled(disk):
        # Writes succeed until the tables' last pages are full.
        eventually(lambda: reader.post("/games", {"ruleset": "hizee"}).status_code == 503)
        eventually(lambda: "disk is full" in readiness(stack).text)
        wait_out(tables[-1][1])
        assert reader.read(f"/games/{finished['id']}") == finished
        # A process that was starved of CPU for seconds has to probe the disk again first.
        eventually(lambda: readiness(stack).status_code == 503)
        eventually(lambda: metric(stack, "database_disk_full") == 1)
        assert metric(stack, "heartbeat_age_seconds") > 3
        eventually(lambda: re.search("heartbeat has been failing.*No space", stack.log.read_text()))

    freed_at = datetime.now(UTC)
    for api, game in tables:
        assert_a_whole_turn_from(freed_at, api, game)
    eventually(lambda: readiness(stack).status_code == 200)
    logged(stack, "The heartbeat works again")

    with filled(disk):  # It is also noticed when nobody is playing.
        eventually(lambda: metric(stack, "database_disk_full"))


@pytest.fixture(scope="module")
def site():
    """Yield a stack on a database that the tests control, as an ordinary user, and its cluster."""
    stack = Stack(ROLLBOOK_METRICS_TOKEN=METRICS_TOKEN, ROLLBOOK_WEB_PROCESSES="1")
    database = Database(stack)
    with ExitStack() as cleanup:
        cleanup.callback(stack.remove)
        cleanup.callback(database.stop)
        cleanup.callback(stack.stop)
        database.start()
        database.as_admin("CREATE ROLE site LOGIN PASSWORD 'hunter2'")
        database.as_admin("ALTER DATABASE rollbook OWNER TO site")
        database.as_admin("GRANT ALL ON SCHEMA public TO site")
        stack.env["DATABASE_URL"] = stack.data.database_url.replace("rollbook@", "site:hunter2@")
        stack.start()
        yield stack, database


class Database:
    def __init__(self, stack):
        self._folder, self._running = stack.data, ExitStack()

    def start(self):
        self._folder.path.mkdir(exist_ok=True)
        self._running.enter_context(
            Cluster(self._folder, read_environment().postgres_bin).running()
        )

    def stop(self):
        self._running.close()

    def as_admin(self, statement):
        with psycopg.connect(self._folder.database_url, autocommit=True) as admin:
            admin.execute(statement)

    def restart(self, *, on_a_new_timeline=False):
        """Restart so that the gap in the heartbeat is no outage, however slow the machine is."""
        self.as_admin("UPDATE games_uptime SET seen_at = now() + interval '1 hour'")
        self.stop()
        if on_a_new_timeline:  # Postgres recovers, and promotes itself as a standby would.
            (self._folder.cluster / "recovery.signal").touch()
            with (self._folder.cluster / "postgresql.auto.conf").open("a") as settings:
                settings.write("restore_command = 'false'\nhot_standby = off\n")
        self.start()

    def resume_heartbeat(self):
        self.as_admin("UPDATE games_uptime SET seen_at = least(seen_at, now())")


@pytest.mark.parametrize("fails_over", [False, True], ids=["a restart", "a failover"])
def test_only_a_failover_changes_the_very_next_roll_however_quick_it_is(site, fails_over):
    stack, database = site
    ada = stack.api().as_guest()
    game = ada.do(ada.create(), "roll")
    database.restart(on_a_new_timeline=fails_over)
    assert bool(re.fullmatch(SALTED, entropy_of_a_roll(ada, game))) == fails_over
    assert ("has failed over" in stack.log.read_text()) == fails_over
    database.resume_heartbeat()
    assert entropy_of_a_roll(ada, ada.create()) == ""


def test_a_full_tablespace_costs_no_turn_though_other_files_can_be_written(site):
    stack, database = site
    eventually(lambda: metric(stack, "heartbeat_age_seconds") < 3)
    stack.as_if_long_up()
    ada, game = on_the_clock(stack)
    database.as_admin(
        """CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN RAISE disk_full; END $$;
        CREATE TRIGGER no_room BEFORE INSERT ON games_event EXECUTE FUNCTION no_room()"""
    )
    deadline = datetime.fromisoformat(game["turn"]["deadline"])
    while (last_try := datetime.now(UTC)) < deadline:
        assert refused(ada.post(f"/games/{game['id']}/roll")) == (503, "database_unavailable")
        time.sleep(1)
    database.as_admin("DROP FUNCTION no_room CASCADE")
    assert_a_whole_turn_from(last_try, ada, game)


def test_clocks_run_and_failovers_are_noticed_where_the_probes_are_refused(site):
    stack, database = site
    # A disk counts as full for a few seconds more, so an earlier test's outage may still go on.
    eventually(lambda: metric(stack, "database_disk_full") == 0)
    database.as_admin(AS_ON_AURORA)
    database.as_admin("REVOKE EXECUTE ON FUNCTION pg_control_system FROM PUBLIC")
    database.as_admin("ALTER ROLE site SET temp_file_limit = 0")
    database.as_admin("DELETE FROM games_uptime")  # So this is a first start on such a host.
    logged(stack, "wal_level must be set to logical")
    logged(stack, "permission denied for function pg_control_system")
    stack.as_if_long_up()

    ada, game = on_the_clock(stack)
    assert eventually(lambda: by_the_clock(ada, game))[0]["type"] == "turn_timed_out"
    assert readiness(stack).status_code == 200

    solo = ada.create()
    assert entropy_of_a_roll(ada, solo) == ""
    database.restart(on_a_new_timeline=True)
    assert re.fullmatch(SALTED, entropy_of_a_roll(ada, solo))
