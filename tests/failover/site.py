"""Two web hosts and two workers on the cluster, and the failovers that they go through."""

import re
import subprocess
import time
from contextlib import suppress
from dataclasses import dataclass

import httpx
import psycopg

from config.commands import ROLLBOOK
from tests.api_client import Api
from tests.failover import cluster, faults
from tests.failover.cluster import PATIENCE, Cluster
from tests.failover.tables import Table
from tests.operations.processes import is_ready
from tests.stack import Stack, eventually

PORTS = (8001, 8002)
URLS = [f"http://127.0.0.1:{port}" for port in PORTS]
METRICS_TOKEN = "a token for the metrics"
LATEST_BOT_MOVE = """
    SELECT extract(epoch FROM at)::float FROM games_event WHERE by = 'bot' ORDER BY id DESC LIMIT 1
"""


@dataclass
class Failover:
    """When the fault struck, and how many seconds passed until each thing worked again."""

    fault: str
    struck_at: float
    no_primary: float  # the last moment at which no standby had taken over
    moves: float = 0  # at every table, and through both web hosts
    streams: float = 0  # at every table
    bots: float = 0

    @property
    def seconds(self):
        return max(self.moves, self.streams, self.bots)


class Site:
    def __init__(self, stack, database, table_count):
        self.stack, self.database, self.failovers = stack, database, []
        self.tables = [Table(URLS, number) for number in range(table_count)]
        self.bots_table = Table(URLS, 0, with_bot=True)
        # Its players put their phones down before each failover, and come back after the others.
        self.slow_table = Table(URLS, 1)
        self.all_tables = [*self.tables, self.bots_table, self.slow_table]
        self.everyone = [member for table in self.all_tables for member in table.members]

    def fail_over(self, fault):
        old = self.database.wait_until_whole()
        self._wait_for_play(Failover("none", time.time(), 0), old)
        self.stats_come_from_a_standby()  # which may be the one that is about to be promoted
        self.slow_table.present.clear()
        time.sleep(1)  # for its last move to be answered
        first_games = {table: len(table.game_ids) - 1 for table in self.all_tables}
        failover = Failover(fault, time.time(), 0)
        with faults.FAULTS[fault](old):
            new = self._wait_for_promotion(failover, old)
            if fault == "cancel" or not self.database.synchronous:
                for table, first in first_games.items():
                    table.doubtful.update(table.game_ids[first:])
            self._wait_for_play(failover, new)
        time.sleep(2)  # for a clock to take the slow table's turn, if it is going to
        self.slow_table.present.set()
        self.failovers.append(failover)
        return failover

    def stats_come_from_a_standby(self):
        api = Api(URLS[0], METRICS_TOKEN)

        def count():
            return re.findall('served_by="replica".*', api.get(f"{URLS[0]}/metrics").text)

        with suppress(httpx.TransportError):
            before = count()
            Api(URLS[0]).get("/stats/scores")
            return count() != before

    def close(self):
        for table in self.all_tables:
            table.leaving.set()
        self.database.wait_until_whole()
        for table in self.all_tables:
            table.wait_until_empty(PATIENCE)

    def _wait_for_promotion(self, failover, old):
        def promoted():
            asked_at = time.time()
            if not (new := cluster.primary_among(cluster.others(old))):
                failover.no_primary = asked_at - failover.struck_at
            return new

        return eventually(promoted, PATIENCE, pause=0.25)

    def _wait_for_play(self, failover, primary):
        since = time.time()

        def moves():
            through_hosts = [max(t.confirmed_at(url) for t in self.tables) for url in URLS]
            at_tables = [max(map(table.confirmed_at, URLS)) for table in self.tables]
            return min(through_hosts + at_tables)

        latest = {
            "moves": moves,
            "streams": lambda: min(table.streamed_at for table in self.tables),
            "bots": lambda: _latest_bot_move(primary),
        }

        def all_are_back():
            assert not any(table.mishaps for table in self.all_tables), self.mishaps()
            for name in [name for name in latest if latest[name]() > since]:
                setattr(failover, name, time.time() - failover.struck_at)
                del latest[name]
            return not latest

        eventually(all_are_back, PATIENCE, pause=0.2)

    def mishaps(self):
        return [mishap for table in self.all_tables for mishap in table.mishaps]


def _latest_bot_move(primary):
    with suppress(psycopg.OperationalError, IndexError):
        return cluster.sql(primary, LATEST_BOT_MOVE, "rollbook")[0][0]
    return 0


def start_site(logs, table_count, synchronous=True):
    """Start every host. They all end with this process, as its namespaces do."""
    database = Cluster(logs, synchronous)
    stack = Stack(
        **cluster.variables("rollbook.env"),
        ROLLBOOK_SECRET_KEY="shared by every machine " * 3,
        ROLLBOOK_METRICS_TOKEN=METRICS_TOKEN,
        ROLLBOOK_WEB_PROCESSES="1",
        ROLLBOOK_LOG_LEVEL="warning",
    )
    stack.log = logs / "rollbook.log"

    def start(name, machine, **variables):
        env = {**stack.env, "ROLLBOOK_DATA_DIR": str(stack.root / machine), **variables}
        with stack.log.open("ab") as log:
            options = {"env": env, "stdout": log, "stderr": log, "start_new_session": True}
            subprocess.Popen([*ROLLBOOK, name], **options)

    database.create_database()
    migration = stack.run("migrate")
    assert migration.returncode == 0, migration.stderr
    for number, port in enumerate(PORTS):
        start("web", f"web-{number}", ROLLBOOK_PORT=str(port))
        start("worker", f"worker-{number}")
        start("beat", f"worker-{number}")
    eventually(lambda: all(map(is_ready, URLS)), PATIENCE, pause=0.5)
    return Site(stack, database, table_count)
