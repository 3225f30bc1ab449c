"""House rules from end to end, with a real worker, and a web server that shares no disk with it."""

import subprocess
from contextlib import suppress

import httpx
import pytest

from config.commands import ROLLBOOK
from tests.api_client import Api, ok, refused
from tests.house_rules.steps import advice, at, post_rules, tiny
from tests.stack import Stack, eventually, free_port

pytestmark = pytest.mark.slow

RULES = {
    "rolls_per_turn": 4,
    "upper_bonus": [{"threshold": 50, "points": 20}],
    "boxes": [{"id": "pair", "needs": [{"sets": [2]}], "adds": "matched"}],
}


@pytest.fixture
def site():
    with Stack(ROLLBOOK_WEB_PROCESSES="1") as stack:
        yield stack


@pytest.fixture
def other_host(site, folder, tmp_path):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    variables = {
        "DATABASE_URL": site.data.database_url,
        "ROLLBOOK_DATA_DIR": str(tmp_path / "data"),
        "ROLLBOOK_TABLES_DIR": str(folder),
        "ROLLBOOK_PORT": str(port),
    }

    def is_ready():
        assert web.poll() is None
        with suppress(httpx.TransportError):
            return httpx.get(f"{url}/readyz", trust_env=False).is_success
        return False

    with subprocess.Popen([*ROLLBOOK, "web"], env=site.env | variables) as web:
        try:
            eventually(is_ready, 120)
            yield url
        finally:
            web.terminate()


def test_from_posting_rules_to_advice_and_a_finished_game(site, other_host, folder, tmp_path):
    ada = Api(other_host).sign_up("ada")
    asked, played = post_rules(ada, tiny(1)), post_rules(ada, RULES)

    assert refused(advice(ada, asked)) == (503, "solver_not_ready")
    eventually(lambda: ada.read(at(asked))["expected_score"], 120)
    assert ok(advice(ada, asked))["expected_remaining"] == ada.read(at(asked))["expected_score"]
    assert len(list(folder.glob("house-*"))) == 1

    game = ada.create(played["id"], "perfect me")
    assert game["turn"]["waiting_for"] == "solver"
    path = f"/games/{game['id']}"

    def my_turn():
        now = ada.read(path)
        return now if now["turn"]["seat"] == 2 else None

    while game["turn"]:
        game = ada.play_turn(eventually(my_turn, 120))
    assert [seat["points_lost"] == 0 for seat in ada.read(f"{path}/review")["seats"]] == [
        True,
        False,
    ]
    eventually(lambda: ada.read("/players/me/insights", ruleset=played["id"])["games"])
    (tmp_path / "record.json").write_bytes(ada.get(f"{path}/record").content)
    assert site.run("verify", tmp_path / "record.json").returncode == 0

    assert '"level": "error"' not in site.log.read_text()
