"""Two web servers, two workers and beat, which share a database and a Redis but no folder."""

from contextlib import ExitStack

import pytest

from config.stack.cluster import Cluster
from tests.api_client import Api, refused
from tests.operations.players import Crowd
from tests.operations.processes import Redis, alive, family, kill, listens, service
from tests.stack import Stack, eventually, free_port

pytestmark = pytest.mark.slow


class Site:
    def __init__(self, cleanup):
        self._cleanup = cleanup
        self.stack = Stack(ROLLBOOK_SECRET_KEY="shared by every machine " * 3)
        cleanup.push(self.stack)
        self.stack.data.path.mkdir()
        cleanup.enter_context(Cluster(self.stack.data).running())
        self.stack.env |= {
            "DATABASE_URL": self.stack.data.database_url,
            "CELERY_BROKER_URL": cleanup.enter_context(Redis()).url,
            "ROLLBOOK_WEB_PROCESSES": "1",
        }
        self._machines = 0

    def start(self, name, **variables):
        self._machines += 1
        folder = str(self.stack.root / f"machine-{self._machines}")
        running = service(self.stack, name, ROLLBOOK_DATA_DIR=folder, **variables)
        return self._cleanup.enter_context(running)

    def start_web(self, port):
        process = self.start("web", ROLLBOOK_PORT=str(port))
        eventually(lambda: listens(port))
        return process


def test_a_site_on_several_machines_outlives_one_of_each():
    with ExitStack() as cleanup:
        site = Site(cleanup)
        ports = [free_port(), free_port()]
        urls = [f"http://127.0.0.1:{port}" for port in ports]
        webs = [site.start_web(port) for port in ports]
        assert refused(Api(urls[0]).get(f"{urls[0]}/readyz")) == (503, "not_migrated")
        assert site.stack.run("migrate").returncode == 0
        assert [Api(url).get(f"{url}/readyz").status_code for url in urls] == [200, 200]
        workers = [site.start("worker"), site.start("worker")]
        site.start("beat")

        with Crowd(*urls) as crowd:
            crowd.wait_to_be_counted()
            first_web = family(webs[0])
            kill([first_web[0], *family(workers[0])])
            eventually(lambda: not alive(first_web))
            crowd.play_on()
            crowd.wait_to_be_counted()

            site.start_web(ports[0])
            site.start("worker")
            kill([*family(webs[1]), *family(workers[1])])
            crowd.play_on()

        crowd.check_nothing_lost_or_doubled()
        board = Api(urls[0]).read("/leaderboards/lucky_dice")["results"]
        assert {row["player"]["id"]: row["value"] for row in board} == {
            player.api.account["id"]: max(player.totals) for player in crowd.players
        }
        assert site.stack.run("rebuild", "--check").returncode == 0
