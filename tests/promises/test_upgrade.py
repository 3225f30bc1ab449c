"""Data folders that the earlier releases themselves made, opened by this one."""

import csv
import shutil

import pytest
from django.conf import settings

from games.projections.catalog import PROJECTIONS
from tests import api_client
from tests.api_client import ok
from tests.benchmarks.releases import FIRST_RELEASE, LAST_RELEASE, installed
from tests.contests.steps import at, host, later, play
from tests.friends.people import invite
from tests.operations.processes import family, kill
from tests.promises.breaks import holds
from tests.stack import Stack, eventually

pytestmark = pytest.mark.slow

EXPORTS = ("games", "scorecards", "turns", "events")
UNCOUNTED = "SELECT FROM games_outbox WHERE position IS NULL"
EVENTS = "SELECT id, game_id, seq, type, data, at FROM games_event WHERE id <= %s ORDER BY id"


def exported(api):
    texts = {name: api.get(f"/exports/{name}.csv").text for name in EXPORTS}
    return {name: list(csv.DictReader(text.splitlines())) for name, text in texts.items()}


def test_a_data_folder_of_the_first_release_opens_whole_and_plays_on(monkeypatch):
    stack = Stack()
    try:
        stack.start((installed(FIRST_RELEASE), "up"))
        with monkeypatch.context() as patch:
            patch.setattr(api_client, "check_answer", lambda *_: None)  # today's schema asks more
            ada, bob = stack.api().sign_up("ada"), stack.api().as_guest()
            ended = ada.play_out(bob.do(ada.create("hizee", "me open"), "join"), bob)
            under_way = [
                ada.do(ada.do(ada.create("lucky_dice"), "roll"), "keep", keep=[0, 3]),
                ada.play_turn(bob.do(ada.create("yatzy", "me open"), "join")),
                ada.play_turn(ada.create("hizee", "me local", loaded_dice=True)),
            ]
            waiting = ada.create("classic", "me open", visibility="private")
            eventually(lambda: not stack.sql(UNCOUNTED))
            exports, record = exported(ada), ada.get(f"/games/{ended['id']}/record").text
            paths = [f"/games/{game['id']}" for game in (ended, waiting, *under_way)]
            answers = {path: ada.read(path) for path in [*paths, "/me", f"{paths[0]}/replay"]}
        [last] = stack.sql("SELECT max(id) FROM games_event")
        events, key = stack.sql(EVENTS, last), stack.data.secret_key()
        kill(family(stack.process))  # the worst way to stop before an upgrade
        shutil.rmtree(stack.data.socket_dir)  # as a reboot would

        stack.start()
        versions = {name: projection.version for name, projection in PROJECTIONS.items()}
        eventually(lambda: dict(stack.sql("TABLE games_projectionversion")) == versions)
        assert (stack.sql(EVENTS, last), stack.data.secret_key()) == (events, key)
        assert all(exports.values())
        assert holds(exported(ada), exports)
        for path, answer in answers.items():
            assert holds(ada.read(path), answer), path
        assert stack.run("verify", "-", input=record).returncode == 0

        joined = bob.post(f"/games/{waiting['id']}/join", code=waiting["share_code"]).json()
        for game in [*under_way, joined]:
            assert ada.play_out(game, bob)["status"] == "finished"
            record = ada.get(f"/games/{game['id']}/record").text
            assert stack.run("verify", "-", input=record).returncode == 0
        eventually(lambda: not stack.sql(UNCOUNTED))
        assert stack.run("rebuild", "--check").returncode == 0
    finally:
        stack.remove()


def test_work_that_release_1_1_left_queued_is_done_after_the_upgrade(monkeypatch):
    def kinds(api):
        return {notice["kind"] for notice in api.read("/me/notices")["results"]}

    def resign_reason(game):
        return ada.read(f"/games/{game['id']}")["seats"][1]["resign_reason"]

    stack = Stack(ROLLBOOK_WEB_PROCESSES="1", ROLLBOOK_TABLES_DIR=str(settings.SOLVER_TABLES_DIR))
    stack.run("solve", "lucky_dice").check_returncode()
    try:
        stack.start((installed(LAST_RELEASE), "up"))
        monkeypatch.setattr(api_client, "check_answer", lambda *_: None)
        names = ("warden", "bob", "leaver", "cheat")
        staff, bob, leaver, cheat = (stack.api().sign_up(name) for name in names)
        ada = stack.api().sign_up("ada", email="ada@example.com")
        stack.sql("UPDATE accounts_account SET is_staff = true WHERE username = 'warden'")
        cheat.play_out(cheat.create())
        eventually(lambda: ada.read("/leaderboards/lucky_dice")["results"])
        for process in stack.service("worker"):
            process.suspend()

        left = [each.do(ada.create(seats="me open"), "join") for each in (leaver, cheat)]
        leaver.send("DELETE", "/me")
        ok(staff.post("/sanctions", {"kind": "ban", "player": "cheat", "reason": "Cheating."}), 201)
        closed, upcoming = host(staff), host(staff, starts_at=later(minutes=5))
        bob.play_out(play(bob, closed)), ok(staff.post(at(closed, "close")))
        ok(bob.post(at(upcoming, "enter"))), ok(invite(ada, bob), 201)
        ada.post("/password-resets", {"email": "ada@example.com"})
        recomputation = ok(staff.post("/recomputations"), 202)
        stack.sql("UPDATE games_recomputation SET heartbeat_at = now()")
        stack.sql("UPDATE contests_entry SET tell_at = now() WHERE tell_at IS NOT NULL")
        assert kinds(bob) == set()
        kill(family(stack.process))

        stack.start()
        eventually(lambda: kinds(bob) == {"contest_started", "contest_ended", "invited"})
        eventually(lambda: list(map(resign_reason, left)) == ["account_deleted", "banned"])
        eventually(lambda: not ada.read("/leaderboards/lucky_dice")["results"])
        eventually(lambda: stack.sql("SELECT FROM contests_entry WHERE luck_chance IS NOT NULL"))
        eventually(lambda: "Reset your Rollbook password" in stack.log.read_text())
        eventually(lambda: staff.read(f"/recomputations/{recomputation['id']}")["status"] == "done")
    finally:
        stack.remove()
