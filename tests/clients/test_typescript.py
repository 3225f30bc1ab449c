"""The TypeScript recipe of docs/apps.md."""

import json
import shutil

import pytest

from tests.clients.tools import ROOT, from_the_manual, require, run
from tests.contract import SCHEMA_FILE
from tests.keys.steps import key_client, make_game

PROGRAM = """
import { readFileSync } from "node:fs";
import { describe } from "./describe.js";
import type { components } from "./schema.js";

const { events }: components["schemas"]["Record"] = JSON.parse(readFileSync("record.json", "utf8"));
for (const event of events) {
  // @ts-expect-error: only a score has points
  if (event.type === "dice_rolled") event.data.points;
  // @ts-expect-error: no event has this type
  if (event.type === "dice_roled") continue;
  console.log(describe(event));
}
"""


@pytest.mark.slow
def test_checking_an_events_type_narrows_its_data(ada, tmp_path):
    require("node", "npm")
    game = make_game(key_client("players", "test"), ada, test_dice=[1, 2, 3, 4, 6])
    ada.do(ada.do(game, "roll"), "score", category="chance")
    record = ada.read(f"/games/{game['id']}/record")
    record["events"][1]["type"] = "dice_admired"
    shutil.copytree(ROOT / "tests/promises/typescript", tmp_path, dirs_exist_ok=True)
    shutil.copy(SCHEMA_FILE, tmp_path)
    for name, text in {
        "generate.mjs": from_the_manual("js"),
        "describe.ts": from_the_manual("ts"),
        "play.ts": PROGRAM,
        "record.json": json.dumps(record),
    }.items():
        (tmp_path / name).write_text(text)

    run("npm", "ci", "--no-audit", "--no-fund", cwd=tmp_path)
    run("node", "generate.mjs", cwd=tmp_path)
    run("npx", "tsc", cwd=tmp_path)

    assert run("node", "built/play.js", cwd=tmp_path).splitlines() == [
        "game_created",
        "dice_admired",
        "Rolled 1 2 3 4 6",
        "Scored 16 in chance",
    ]
