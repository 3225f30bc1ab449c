"""Freeze a release: `python -m tests.promises.freeze VERSION`."""

import json
import os
import shutil
import sys
from datetime import UTC, datetime
from pathlib import Path

import django

from games.rules import RULESETS
from tests.api_client import ok
from tests.contract import SCHEMA_FILE
from tests.promises import features, signatures
from tests.promises.names import public_names
from tests.stack import Stack, eventually

HERE = Path(__file__).parent
UNCOUNTED = "SELECT 1 FROM games_outbox WHERE position IS NULL"
RECOUNTING = """
    SELECT FROM games_projectionversion WHERE version < 1
    UNION ALL SELECT FROM games_recomputation WHERE finished_at IS NULL
    UNION ALL SELECT FROM config_job WHERE queue IN ('recounts', 'unrankings')
    UNION ALL SELECT FROM config_job WHERE queue IN ('merges', 'club results') AND run_at <= now()
    UNION ALL SELECT FROM config_change WHERE position IS NULL
"""
# Only this ruleset has a table here, so the dump holds both done and due reviews.
UNREVIEWED = "SELECT 1 FROM games_duereview WHERE ruleset = 'lucky_dice'"


def main(version):
    folder = HERE / "releases" / version
    folder.mkdir(parents=True)
    shutil.copy(SCHEMA_FILE, folder / "schema.yaml")
    with Stack(ROLLBOOK_WEBHOOK_ALLOW=features.WEBHOOK_HOST) as stack:
        stack.run("solve", "lucky_dice")
        ada, bob, leaver = (stack.api().sign_up(name) for name in ("ada", "bob", "leaver"))
        guest = stack.api().as_guest()
        for ruleset in RULESETS:
            ada.play_out(bob.do(ada.create(ruleset, "me open"), "join"), bob)
            ada.do(ada.do(ada.play_turn(ada.create(ruleset, "me local")), "roll"), "keep", keep=[1])
        ada.play_out(ada.create("hizee", loaded_dice=True, visibility="private"))
        ada.play_out(leaver.do(ada.create(seats="me open"), "join"), leaver)
        guest.do(guest.play_turn(guest.create()), "resign")
        leaver.send("DELETE", "/me")
        ada.create(seats="me open open")
        ruleset, paths = features.house_rules(ada, bob)
        paths += features.friends_and_contests(stack, ada, bob, guest)
        paths += features.sheets_and_a_club(ada, bob, ruleset)
        paths += features.a_merge_and_a_name(stack, bob)
        key, key_paths = features.a_studio(stack)
        online = bob.do(ada.create("hizee", "me open"), "join")
        retry = {"path": f"/games/{online['id']}/roll", "key": "frozen"}
        retry["answer"] = ok(ada.post(retry["path"], headers={"Idempotency-Key": retry["key"]}))
        eventually(lambda: not any(map(stack.sql, (UNCOUNTED, RECOUNTING, UNREVIEWED))))

        paths += ["/games?player=me", "/players/ada/stats", "/exports/scorecards.csv"]
        paths += [f"/leaderboards/{each}?metric=rating" for each in RULESETS]
        answers = {path: ada.get(path).text if ".csv" in path else ada.read(path) for path in paths}
        for answer in answers.values():
            if "computed_at" in answer:
                del answer["computed_at"]
        frozen = {
            "made_at": datetime.now(UTC).isoformat(),
            "rulesets": [*RULESETS, ruleset],
            "guest_token": guest.token,
            "retry": retry,
            "answers": answers,
            "key": key.token,
            "key_answers": {path: key.read(path) for path in key_paths},
        }
        (folder / "answers.json").write_text(json.dumps(frozen) + "\n")
        described = json.dumps(signatures.describe(public_names()), indent=0)
        (folder / "signatures.json").write_text(described + "\n")
        stack.run("backup", folder / "database.dump").check_returncode()


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()  # describing the public names imports models
    main(sys.argv[1])
