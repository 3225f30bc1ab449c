"""Freeze a release: `python -m tests.promises.freeze VERSION`."""

import json
import os
import shutil
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import django

from games.rules import RULESETS
from tests.api_client import ok
from tests.contract import SCHEMA_FILE
from tests.friends.people import befriend, block, invite
from tests.promises import signatures
from tests.promises.names import public_names
from tests.stack import Stack, eventually

HERE = Path(__file__).parent
UNCOUNTED = "SELECT 1 FROM games_outbox WHERE position IS NULL"
RECOUNTING = """
    SELECT FROM games_projectionversion WHERE version < 1
    UNION ALL SELECT FROM games_recomputation WHERE finished_at IS NULL
    UNION ALL SELECT FROM config_job WHERE queue IN ('recounts', 'unrankings')
"""
# Only this ruleset has a table here, so the dump holds both done and due reviews.
UNREVIEWED = "SELECT 1 FROM games_duereview WHERE ruleset = 'lucky_dice'"


def club_life(stack, ada, bob, guest):
    """Something of each feature. Gives paths whose answers do not change as the dump ages."""
    warden, cheat = (stack.api().sign_up(name) for name in ("warden", "cheat"))
    stack.sql("UPDATE accounts_account SET is_staff = true WHERE username = 'warden'")
    befriend(ada, bob)
    block(ada, cheat)
    ok(invite(bob, guest), 201)
    guest.send("PUT", "/me/ticket", {"ruleset": "yatzy"})
    ok(bob.post("/reports", {"player": "cheat", "reason": "cheating"}), 201)
    voided = cheat.play_out(cheat.create())
    for sanction in ({"kind": "void", "game_id": voided["id"]}, {"kind": "ban", "player": "cheat"}):
        ok(warden.post("/sanctions", {**sanction, "reason": "Cheating."}), 201)
    ends_at = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    terms = {"name": "Club night", "ruleset": "lucky_dice", "ends_at": ends_at}
    closed, running = (f"/contests/{ok(warden.post('/contests', terms), 201)['id']}" for _ in "12")
    ada.play_out(ok(ada.post(f"{closed}/play"), 201))
    bob.play_turn(ok(bob.post(f"{closed}/play"), 201))
    ok(warden.post(f"{closed}/close"))
    ok(bob.post(f"{running}/enter"))
    eventually(lambda: ada.read(closed)["par"])
    return ["/me/friends", "/me/blocks", closed, f"{closed}/standings"]


def main(version):
    folder = HERE / "releases" / version
    folder.mkdir(parents=True)
    shutil.copy(SCHEMA_FILE, folder / "schema.yaml")
    with Stack() as stack:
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
        paths = club_life(stack, ada, bob, guest)
        online = bob.do(ada.create("hizee", "me open"), "join")
        retry = {"path": f"/games/{online['id']}/roll", "key": "frozen"}
        retry["answer"] = ok(ada.post(retry["path"], headers={"Idempotency-Key": retry["key"]}))
        eventually(lambda: not any(map(stack.sql, (UNCOUNTED, RECOUNTING, UNREVIEWED))))

        paths += ["/games?player=me", "/players/ada/stats", "/exports/scorecards.csv"]
        paths += [f"/leaderboards/{ruleset}?metric=rating" for ruleset in RULESETS]
        answers = {path: ada.get(path).text if ".csv" in path else ada.read(path) for path in paths}
        for answer in answers.values():
            if "computed_at" in answer:
                del answer["computed_at"]
        frozen = {
            "made_at": datetime.now(UTC).isoformat(),
            "rulesets": list(RULESETS),
            "guest_token": guest.token,
            "retry": retry,
            "answers": answers,
        }
        (folder / "answers.json").write_text(json.dumps(frozen) + "\n")
        described = json.dumps(signatures.describe(public_names()), indent=0)
        (folder / "signatures.json").write_text(described + "\n")
        stack.run("backup", folder / "database.dump").check_returncode()


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()  # describing the public names imports models
    main(sys.argv[1])
