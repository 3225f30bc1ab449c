"""What only a real worker and a real server can show."""

import socket

import httpx
import psycopg
import pytest

from tests.api_client import ok
from tests.stack import Stack, eventually

WAITING_FOR_A_TABLE = "SELECT pid FROM pg_locks WHERE NOT granted AND locktype = 'relation'"

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def own_stack():
    with Stack() as stack:
        assert stack.run("simulate", "--games=120", "--players=6").returncode == 0
        yield stack


def games_on_board(client):
    rows = client.read("/leaderboards/lucky_dice", around="me", limit=1)["results"]
    return [row["games"] for row in rows]


def test_a_worker_killed_mid_batch_counts_the_game_once(own_stack):
    player = own_stack.api().sign_up()
    with psycopg.connect(own_stack.data.database_url) as blocker:
        blocker.execute("LOCK games_tally IN SHARE MODE")  # written after the boards are
        player.play_out(player.create())
        eventually(lambda: own_stack.sql(WAITING_FOR_A_TABLE))
        for process in own_stack.service("worker"):
            process.kill()
        assert games_on_board(player) == []
    assert eventually(lambda: games_on_board(player)) == [1]
    checked = own_stack.run("rebuild", "--check")
    assert checked.returncode == 0, checked.stdout


def test_staff_have_a_worker_recompute_everything(own_stack):
    staff = own_stack.api().sign_up()
    own_stack.sql(
        "UPDATE accounts_account SET is_staff = true WHERE id = %s", [staff.account["id"]]
    )
    sound = staff.read("/leaderboards/hizee")["results"]
    own_stack.sql("UPDATE games_standing SET best = 1 WHERE ruleset = 'hizee'")
    assert staff.read("/leaderboards/hizee")["results"] != sound
    path = f"/recomputations/{ok(staff.post('/recomputations'), 202)['id']}"
    eventually(lambda: staff.read(path)["finished_at"])
    assert staff.read(path)["status"] == "done"
    assert "games_standing differs" in staff.read(path)["report"]
    assert staff.read("/leaderboards/hizee")["results"] == sound


def test_stalled_downloads_hold_no_thread_and_no_transaction(own_stack):
    player = own_stack.api().sign_up()
    request = (
        "GET /api/v1/exports/events.ndjson HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {player.token}\r\n\r\n"
    )
    stalled = [socket.socket() for _ in range(12)]
    try:
        for each in stalled:
            each.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            each.settimeout(60)
            each.connect(("127.0.0.1", own_stack.port))
            each.sendall(request.encode())
            assert each.recv(12) == b"HTTP/1.1 200"
        assert player.play_out(player.create())["status"] == "finished"
        assert player.get("/exports/games.csv").text.count("\n") > 90
        busy = "SELECT count(*) FROM pg_stat_activity WHERE state = 'idle in transaction'"
        eventually(lambda: own_stack.sql(busy) == [(0,)])
    finally:
        for each in stalled:
            each.close()


def test_a_download_that_is_cut_short_does_not_look_complete(own_stack):
    headers = {"Authorization": f"Bearer {own_stack.api().sign_up().token}"}
    url = f"{own_stack.url}/api/v1/exports/events.csv"
    with psycopg.connect(own_stack.data.database_url) as blocker:
        blocker.execute("LOCK games_outbox")  # first read once the header has gone out
        with httpx.stream("GET", url, headers=headers, trust_env=False, timeout=60) as download:
            chunks = download.iter_text()
            assert "cursor" in next(chunks)
            reader = f"""
                SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                WHERE pid IN ({WAITING_FOR_A_TABLE}) AND query LIKE 'SELECT MAX%'
            """
            eventually(lambda: own_stack.sql(reader))
            with pytest.raises(httpx.RemoteProtocolError):
                list(chunks)
