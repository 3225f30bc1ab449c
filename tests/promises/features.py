"""Some data of each feature, for a frozen release's database.

Each function returns paths whose answers do not change as the database ages.
"""

from datetime import UTC, datetime, timedelta

from tests.api_client import ok
from tests.friends.people import befriend, block, invite
from tests.keys import steps as keys
from tests.sheets import steps as sheets
from tests.stack import eventually

WEBHOOK_HOST = "127.0.0.1:9"
HOUSE_RULES = {"rolls_per_turn": 4, "boxes": [{"id": "pot_luck", "adds": "all"}]}


def friends_and_contests(stack, ada, bob, guest):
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


def house_rules(ada, bob):
    """Return the ruleset's id as well."""
    terms = {"name": "Küchentisch", "rules": HOUSE_RULES}
    ruleset = ok(ada.post("/rulesets", terms), 201)["id"]
    ended = ada.play_out(bob.do(ada.create(ruleset, "me open"), "join"), bob)
    ada.do(ada.create(ruleset), "roll")
    return ruleset, [f"/games/{ended['id']}/record", f"/leaderboards/{ruleset}"]


def sheets_and_a_club(ada, bob, ruleset):
    sheet = sheets.start(ada, ada, "Grandma", ruleset=ruleset)
    sheets.enter(ada, sheet, 1, "pot_luck", "33345")
    sheets.enter(ada, sheet, 2, "pot_luck", 12)
    sheets.enter(ada, sheet, 2, "pot_luck", 21, replace=True)
    sheets.enter(ada, sheet, 1, "ones", 3)
    sheets.do(ada, sheet, "undo")
    sheets.do(ada, sheet, "finish")
    sheets.enter(ada, sheets.start(ada), 1, "sixes", 18)

    club = ok(ada.post("/clubs", {"name": "Thursday Rollers"}), 201)
    path, now = f"/clubs/{club['id']}", datetime.now(UTC)
    ok(bob.post(f"{path}/join", code=club["share_code"]))
    members = [member["id"] for member in ada.read(f"{path}/members")["results"]]
    ok(ada.post(f"{path}/members", {"name": "Grandma"}), 201)
    season = {"starts_at": str(now - timedelta(days=1)), "ends_at": str(now + timedelta(days=90))}
    ok(ada.post(f"{path}/seasons", {"name": "Winter", **season}), 201)
    ok(ada.post(f"{path}/results", {"kind": "sheet", "id": sheet["id"]}), 201)
    terms = {"name": "Cup", "ruleset": ruleset, "members": members}
    bracket = f"/brackets/{ok(ada.post(f'{path}/brackets', terms), 201)['id']}"
    game_id = eventually(lambda: ada.read(bracket)["rounds"][0][0]["game_id"])
    ada.do({"id": game_id}, "join")
    ada.play_out(bob.do({"id": game_id}, "join"), bob)
    eventually(lambda: ada.read(bracket)["status"] == "finished")
    of_club = [f"{path}/{part}" for part in ("members", "results", "standings")]
    return [sheets.at(sheet), sheets.at(sheet, "events"), "/me/sheet-stats", bracket, *of_club]


def a_merge_and_a_name(stack, bob):
    guest = stack.api().as_guest()
    game = guest.play_out(guest.create())
    assert bob.post("/me/merge", {"guest_token": guest.token}).status_code == 204
    ok(bob.send("PATCH", "/me", {"display_name": "Bob B", "profile": "friends"}))
    return [f"/games/{game['id']}", f"/games/{game['id']}/record", "/players/bob/stats"]


def a_studio(stack):
    """Return the key as well. These paths are for it to read."""
    key = keys.stack_key(stack, "read", "players", "webhooks", "test")
    hook = {"url": f"http://{WEBHOOK_HOST}/", "types": ["sheet.deleted"]}
    hook = f"/webhooks/{ok(key.post('/webhooks', hook), 201)['id']}"
    user = keys.sign_in(key, "studio-1")
    game = keys.make_game(key, user, test_dice=[6] * 5, metadata={"league": "spring"})
    user.play_out(game)
    return key, [hook, "/external-accounts", f"/games/{game['id']}", "/changes?type=game.ended"]
