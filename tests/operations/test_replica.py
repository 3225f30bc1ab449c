"""Exports and stats use a real streaming replica, but only while it gives the primary's answer."""

import json
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from psycopg.conninfo import make_conninfo

from games.api.exports.views import NAMES
from tests.api_client import Api, ok
from tests.live.streams import Stream
from tests.operations.processes import is_ready, service
from tests.operations.standby import Standby
from tests.operations.test_stalls import frozen
from tests.stack import Stack, eventually, free_port

pytestmark = pytest.mark.slow

METRICS_TOKEN = "a token for the metrics"
STATS = [f"/stats/{name}" for name in ("scores", "categories", "dice", "activity")]
# The solver's two files are read as the others are, but would need its tables.
EXPORTS = [f"/exports/{name}.ndjson" for name in NAMES if name not in ("reviews", "decisions")]
GAMES = "/exports/games.ndjson"
SLOW_ON_THE_REPLICA = """
    ALTER TABLE games_scorecard RENAME TO real_cards;
    CREATE VIEW games_scorecard AS SELECT * FROM real_cards
    WHERE (SELECT CASE WHEN pg_is_in_recovery() THEN pg_sleep(60) IS NOT NULL ELSE true END)
"""
AS_IT_WAS = "DROP VIEW games_scorecard; ALTER TABLE real_cards RENAME TO games_scorecard"


class Site:
    def __init__(self, stack, standby):
        self.stack, self.standby, self.ada = stack, standby, stack.api().sign_up("ada")
        self._counted = Counter()

    def finish_a_game(self, api=None):
        api = api or self.ada
        game = api.do(api.do(api.create(), "roll"), "score", category="chance")
        api.do(game, "resign")
        counted = "SELECT FROM games_outbox WHERE game_id = %s AND position IS NOT NULL"
        eventually(lambda: self.stack.sql(counted, [game["id"]]))
        return game["id"]

    def reads(self):
        text = Api(self.stack.url, METRICS_TOKEN).get(f"{self.stack.url}/metrics").text
        series = r'replica_reads_total{reason="(\w+)",served_by="(\w+)"} (\S+)'
        return Counter({(by, why): float(n) for why, by, n in re.findall(series, text)})

    def read(self, path, **query):
        """The answer's text, and where its reads went and why."""
        response = self.ada.get(path, **query)
        assert response.status_code == 200, response.text
        before, self._counted = self._counted, self.reads()
        return response.text, set(self._counted - before)

    def read_because(self, reason, path=GAMES):
        """Read until every read has this reason: on a slow machine any can be one of lag."""

        def answer():
            text, reads = self.read(path)
            return reads == {("replica" if reason == "current" else "primary", reason)} and [text]

        return eventually(answer, 120, pause=0.2)[0]


@pytest.fixture(scope="module")
def site():
    stack = Stack(ROLLBOOK_METRICS_TOKEN=METRICS_TOKEN, ROLLBOOK_WEB_PROCESSES="1")
    standby = Standby(stack)
    stack.env["DATABASE_REPLICA_URL"] = standby.url
    with stack, ExitStack() as cleanup:
        cleanup.callback(standby.stop)
        standby.copy()
        standby.start()
        site = Site(stack, standby)
        site.finish_a_game()
        site.ada.create()
        yield site


def rows(text):
    return [json.loads(line) for line in text.splitlines()]


def test_the_replica_runs_the_queries_and_its_answers_are_the_primarys(site):
    answers = {path: site.read_because("current", path) for path in [*STATS, *EXPORTS]}
    log = site.standby.log()
    assert "FROM games_tally" in log  # raw SQL
    assert "FROM games_event WHERE game_id = asked.id" in log  # a prepared statement
    assert 'FROM "games_game"' in log  # the ORM
    assert rows(answers[GAMES])

    site.standby.stop()
    assert {path: site.ada.get(path).text for path in answers} == answers
    site.read_because("unavailable")
    assert site.stack.api().get(f"{site.stack.url}/readyz").status_code == 200
    site.standby.start()
    assert site.read_because("current") == answers[GAMES]
    assert "The replica is in use again" in site.stack.log.read_text()


def test_play_never_touches_the_replica(site):
    before = site.standby.log().count("games_")
    site.finish_a_game()
    site.ada.read("/leaderboards/lucky_dice")
    assert site.standby.log().count("games_") == before


def test_lag_hides_no_game_and_brings_back_no_name(site):
    leaver, shy = site.stack.api().as_guest(), site.stack.api().sign_up("shy")
    site.finish_a_game(leaver)
    site.finish_a_game(shy)
    names = {leaver.account["username"], "shy"}
    cards = "/exports/scorecards.ndjson"
    assert names <= {row["username"] for row in rows(site.read_because("current", cards))}
    cursor = rows(site.read_because("current"))[-1]["cursor"]

    site.standby.sql("SELECT pg_wal_replay_pause()")
    eventually(lambda: site.standby.sql("SELECT pg_get_wal_replay_pause_state()") == [("paused",)])
    assert leaver.send("DELETE", "/me").is_success
    ok(shy.send("PATCH", "/me", {"profile": "private"}))
    text, reads = site.read(cards)
    assert not names & {row["username"] for row in rows(text)}
    assert {by for by, _ in reads} == {"primary"}
    ended = [site.finish_a_game(), site.finish_a_game()]
    added = rows(site.read(GAMES, after=cursor)[0])
    assert [row["game_id"] for row in added] == ended
    site.read_because("lagging")

    site.standby.sql("SELECT pg_wal_replay_resume()")
    assert rows(site.read_because("current"))[-2:] == added


def test_a_query_that_is_cancelled_for_recovery_runs_again_on_the_primary(site):
    expected = site.read_because("current")
    site.stack.sql(SLOW_ON_THE_REPLICA)
    with ThreadPoolExecutor(1) as reader:

        def is_cancelled():
            reading = reader.submit(site.read, GAMES)
            while not reading.done():
                if site.standby.sql("SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep'"):
                    site.stack.sql("BEGIN; LOCK real_cards; COMMIT")
            text, reads = reading.result()
            assert text == expected
            return ("primary", "cancelled") in reads and "with recovery" in site.standby.log()

        eventually(is_cancelled, 120)
    site.stack.sql(AS_IT_WAS)


def test_a_replica_that_hangs_is_left_alone(site):
    expected = site.read_because("current")
    with frozen(site.standby.processes()):
        assert site.read_because("unavailable") == expected


def test_a_promoted_replica_takes_over_only_where_the_url_names_it(site):
    """The old primary runs on, as one does that has lost its Patroni. This test must be last."""
    stack, standby, port = site.stack, site.standby, free_port()
    both = f"{stack.data.socket_dir},{standby.folder.socket_dir}"
    url = make_conninfo(stack.data.database_url, host=both, target_session_attrs="read-write")
    settings = {"DATABASE_URL": url, "DATABASE_REPLICA_URL": "", "ROLLBOOK_PORT": str(port)}
    with service(stack, "web", **settings):
        ada = Api(f"http://127.0.0.1:{port}", site.ada.token)
        eventually(lambda: is_ready(ada.base_url), 120)
        game = ada.create()
        version = f"SELECT version FROM games_game WHERE id = '{game['id']}'"
        with Stream(port, game) as stream:
            stream.until(game["version"])
            eventually(lambda: standby.sql(version))
            standby.sql("SELECT pg_promote()")
            eventually(lambda: "The database's primary is now" in stack.log.read_text())
            retry = {"headers": {"Idempotency-Key": "one roll"}}
            eventually(lambda: ada.post(f"/games/{game['id']}/roll", **retry).is_success)
            assert stream.until(game["version"] + 1) == [game["version"] + 1]
        assert standby.sql(version) == [(game["version"] + 1,)]
        assert stack.sql(version) == [(game["version"],)]

    # To the first web server it is a replica that has gone its own way, even as a standby again.
    latest = site.finish_a_game()
    assert rows(site.read_because("diverged"))[-1]["game_id"] == latest
    standby.sql("UPDATE games_uptime SET seen_at = now() + interval '1 hour'")
    standby.sql("CREATE TABLE far_ahead AS SELECT generate_series(1, 200000)")
    standby.stop()
    (standby.folder.cluster / "standby.signal").touch()
    standby.start()
    asked = standby.log().count("pg_last_wal_replay_lsn")

    def is_asked_again():
        assert rows(site.read(GAMES)[0])[-1]["game_id"] == latest
        return standby.log().count("pg_last_wal_replay_lsn") > asked

    eventually(is_asked_again, 120, pause=0.2)
