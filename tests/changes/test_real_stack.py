"""The guides' programs, and the log under faults, on a real server and worker."""

import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from uuid import uuid4

import duckdb
import httpx
import pytest
from django.conf import settings

from tests.api_client import PASSWORD, ok
from tests.exports import manual
from tests.keys.steps import stack_key
from tests.moderation.steps import impose, lift
from tests.notices.receivers import Receiver, verified
from tests.operations.processes import kill
from tests.solver.fixtures import solved
from tests.stack import Stack, eventually

pytestmark = pytest.mark.slow

DOCS = Path(__file__).parents[2] / "docs"
WRITERS = 16
UNFINISHED_WORK = """
    SELECT FROM games_outbox WHERE position IS NULL
    UNION SELECT FROM config_job WHERE queue <> 'turn reminders'
    UNION SELECT FROM config_change WHERE position IS NULL
"""
# A merge or a deletion looks once more a minute later, for games that were being created meanwhile.
HURRY_STRAGGLERS = """
    WITH hurried AS (
        UPDATE config_job SET run_at = now()
        WHERE queue IN ('merges', 'closed accounts') AND run_at > now()
    )
"""


@pytest.fixture(scope="module")
def stack():
    tables = str(settings.SOLVER_TABLES_DIR)
    with Stack(ROLLBOOK_WEBHOOK_ALLOW="127.0.0.1", ROLLBOOK_TABLES_DIR=tables) as running:
        yield running


def guide(name, stack, folder):
    """Return a function that runs a guide's program, with a key that has the guide's scopes."""
    page = (DOCS / name).read_text()
    [program] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    key = stack_key(stack, *re.findall(r"--scope (\w+)", page))

    def run():
        options = {"cwd": folder, "env": {"ROLLBOOK_URL": stack.url, "ROLLBOOK_KEY": key.token}}
        done = subprocess.run(
            [sys.executable, "-c", program], capture_output=True, text=True, timeout=120, **options
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_the_studios_guide_awards_one_badge_for_each_game(stack, tmp_path):
    assert len((DOCS / "studio-guide.md").read_text().splitlines()) < 60
    run = guide("studio-guide.md", stack, tmp_path)
    first, second = (re.fullmatch(r"300 Club: user-42 (\S+) (\d+)\n", run()) for _ in range(2))
    assert first[1] != second[1]
    assert first[2] == second[2]


def test_the_analysts_warehouse_equals_a_full_export_after_each_night(stack, tables, tmp_path):
    solved(tables)
    run, key = guide("warehouse.md", stack, tmp_path), stack_key(stack, "read")
    ada, bob, cyd, staff = (stack.api().sign_up() for _ in range(4))
    stack.sql("UPDATE accounts_account SET is_staff = true WHERE id = %s", [staff.account["id"]])

    def play(host, guest, **options):
        table = host.create(seats="me open", **options)
        joined = ok(guest.post(f"/games/{table['id']}/join", code=table["share_code"]))
        return host.play_out(joined, guest)["id"]

    def night():
        unreviewed = "SELECT FROM games_duereview WHERE ruleset = 'lucky_dice'"
        eventually(
            lambda: not stack.sql(f"{HURRY_STRAGGLERS} {UNFINISHED_WORK} UNION {unreviewed}")
        )
        said = run()
        with duckdb.connect(tmp_path / "rollbook.duckdb") as warehouse:
            for name in manual.FILES:
                file = tmp_path / "full.parquet"
                file.write_bytes(key.get(f"/exports/{name}.parquet", private=True).content)
                full = warehouse.sql(f"FROM '{file}' ORDER BY ALL").pl()
                assert warehouse.sql(f"FROM {name} ORDER BY ALL").pl().equals(full), name
                assert not full.is_empty(), name
        return said

    ada.create()
    first, hidden, _ = play(ada, bob), play(bob, cyd, visibility="private"), play(cyd, ada)
    lifted, guest = impose(staff, "void", game_id=hidden), stack.api().as_guest()
    play(guest, cyd)
    assert night() == "Loaded everything.\n"

    impose(staff, "void", game_id=first), lift(staff, lifted)
    impose(staff, "void", game_id=play(ada, cyd)), play(ada, bob)
    assert bob.post("/me/merge", {"guest_token": guest.token}).status_code == 204
    ok(ada.send("PATCH", "/me", {"username": "renamed"}))
    assert cyd.send("DELETE", "/me", {"current_password": PASSWORD}).status_code == 204
    assert night() == "Updated. Games that changed: 4.\n"
    assert night() == "Updated. Games that changed: 0.\n"

    stack.sql("UPDATE config_change SET nonce = '11111111'")  # as if logged anew after a restore
    assert night() == "Loaded everything.\n"


def through_faults(client, method, path, body=None, **query):
    """Send a request until it is answered."""
    headers = {"Idempotency-Key": str(uuid4())}

    def answer():
        try:
            response = client.send(method, path, body, headers=headers, **query)
        except httpx.TransportError:
            return None
        return response.status_code != 503 and response.raise_for_status().json()

    return eventually(answer, 120)


def test_with_sixteen_writers_and_killed_processes_every_change_is_seen(stack):
    key, done = stack_key(stack, "read", "webhooks"), threading.Event()
    eventually(lambda: not stack.sql(UNFINISHED_WORK))
    start = key.read("/changes", after="now")["last_id"]
    caused, polled = [[] for _ in range(WRITERS)], []

    def write(client, own):
        """A rename is logged by its own request, and a game's end by the worker."""
        own.append(("account.created", client.account["id"]))
        for turn in count():
            name = f"w{turn}-{client.account['id'][:13]}"
            through_faults(client, "PATCH", "/me", {"username": name})
            own.append(("account.changed", client.account["id"]))
            game = through_faults(client, "POST", "/games", {"ruleset": "lucky_dice"})
            through_faults(client, "POST", f"/games/{game['id']}/resign")
            own.append(("game.ended", game["id"]))
            if done.wait(0.5):
                return

    def poll():
        after = polled[-1]["id"] if polled else start
        polled.extend(through_faults(key, "GET", "/changes", after=after, limit=50)["results"])
        return len(polled)

    with Receiver() as receiver, ThreadPoolExecutor(WRITERS) as threads:
        secret = ok(key.post("/webhooks", {"url": receiver.url}), 201)["secret"]
        writers = [stack.api().as_guest() for _ in range(WRITERS)]
        writing = threads.map(write, writers, caused)
        try:
            for name in ("worker", "web", "beat", "postgres", "worker"):
                goal = poll() + 4 * WRITERS
                eventually(lambda goal=goal: poll() >= goal, 120)
                kill(eventually(lambda name=name: stack.service(name)))
        finally:
            done.set()
        list(writing)
        expected = sorted(change for own in caused for change in own)
        eventually(lambda: poll() >= len(expected), 120)

        def is_drained():
            pending = "UPDATE webhooks_delivery SET next_try_at = now() WHERE delivered_at IS NULL"
            return not stack.sql(f"{pending} RETURNING id")  # past any lease

        eventually(is_drained)

    assert (poll(), stack.sql(UNFINISHED_WORK)) == (len(expected), [])
    assert sorted((each["type"], next(iter(each["data"].values()))) for each in polled) == expected
    numbers = [int(each["id"].partition("-")[0]) for each in polled]
    assert numbers == list(range(numbers[0], numbers[0] + len(expected)))
    ended = [each["data"]["game_id"] for each in polled if each["type"] == "game.ended"]
    for own in caused:
        games = [subject for kind, subject in own if kind == "game.ended"]
        assert [game for game in ended if game in games] == games
    posted = {each.headers["webhook-id"]: verified(each, secret)["data"] for each in receiver.got}
    assert posted == {each["id"]: each["data"] for each in polled}
