"""A new player's journey through the real stack, worker included."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.stack import eventually

README = Path(__file__).parents[2] / "README.md"


@pytest.mark.parametrize("ruleset", ["lucky_dice", "hizee"])
def test_from_signing_up_to_the_leaderboard(stack, ruleset, tmp_path):
    ada = stack.api().sign_up()
    game = ada.play_out(ada.create(ruleset))
    total = game["seats"][0]["scorecard"]["total"]

    assert ada.read(f"/games/{game['id']}/replay")["frames"][-1]["game"] == game
    record = tmp_path / "record.json"
    record.write_bytes(ada.get(f"/games/{game['id']}/record").content)
    assert f"seat 1: {total}" in stack.run("verify", record).stdout

    board = eventually(lambda: ada.read(f"/leaderboards/{ruleset}", around="me")["results"])
    [mine] = [row for row in board if row["player"]["id"] == ada.account["id"]]
    assert (mine["value"], mine["game_id"]) == (total, game["id"])
    [stats] = ada.read(f"/players/{ada.account['username']}/stats")["results"]
    assert (stats["ruleset"], stats["games"], stats["best"]) == (ruleset, 1, total)
    assert stack.run("rebuild", "--check").returncode == 0


def test_the_readmes_first_game(stack):
    [script] = [b for b in re.findall(r"```sh\n(.*?)```", README.read_text(), re.S) if "curl" in b]
    script = script.replace("http://127.0.0.1:8000", stack.url)
    environment = {**os.environ, "no_proxy": "127.0.0.1"}
    output = subprocess.check_output(["sh", "-ec", script], text=True, env=environment)
    game = json.loads(output.splitlines()[-1])
    assert game["status"] == "finished"
    assert len(game["seats"][0]["scorecard"]["boxes"]) == 13
