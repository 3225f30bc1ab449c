from accounts.models import Account
from tests.access import ANYONE, OWNER, SIGNED_IN
from tests.api_client import ok
from tests.clubs.steps import add, ask_for_bracket, at, file, found


def _club(scene):
    player = scene.player
    Account.objects.filter(id=player.account["id"]).update(is_guest=False)
    club = found(player, visibility=scene.game["visibility"])
    members = [add(player, club, name) for name in ("Anna", "Ben")]
    times = {"starts_at": "2026-01-01T00:00Z", "ends_at": "2027-01-01T00:00Z"}
    bracket = ok(ask_for_bracket(player, club, members, real_dice=True), 201)
    scene.parts |= {
        "member": members[0]["id"],
        "rival": members[1]["id"],
        "result": ok(file(player, club, scene.game), 201)["id"],
        "season": ok(player.post(at(club, "seasons"), {"name": "2026", **times}), 201)["id"],
        "bracket": bracket["id"],
        "match": bracket["rounds"][0][0]["id"],
    }
    return club["id"]


def _bracket(scene):
    _club(scene)
    return scene.parts["bracket"]


_WATCH = [ANYONE, (404, 404, "in", 404)]
_MEMBERS = [(401, 403, "in", 403), OWNER]
TABLE = {
    "GET /clubs": ANYONE,
    "POST /clubs": SIGNED_IN,
    "GET /clubs/{id}": _WATCH,
    "PATCH /clubs/{id}": _MEMBERS,
    "DELETE /clubs/{id}": [(401, 403, "in", 404), OWNER],  # It is gone by the time staff try.
    "POST /clubs/{id}/join": [SIGNED_IN, OWNER],
    "POST /clubs/{id}/renew-code": _MEMBERS,
    "GET /clubs/{id}/members": _WATCH,
    "POST /clubs/{id}/members": _MEMBERS,
    "PATCH /clubs/{id}/members/{member}": _MEMBERS,
    "DELETE /clubs/{id}/members/{member}": _MEMBERS,
    "GET /clubs/{id}/members/{member}/versus/{rival}": _WATCH,
    "GET /clubs/{id}/results": _WATCH,
    "POST /clubs/{id}/results": _MEMBERS,
    "GET /clubs/{id}/results/{result}": _WATCH,
    "PATCH /clubs/{id}/results/{result}": _MEMBERS,
    "DELETE /clubs/{id}/results/{result}": _MEMBERS,
    "POST /clubs/{id}/result-batches": _MEMBERS,
    "GET /clubs/{id}/seasons": _WATCH,
    "POST /clubs/{id}/seasons": _MEMBERS,
    "GET /clubs/{id}/seasons/{season}": _WATCH,
    "PATCH /clubs/{id}/seasons/{season}": _MEMBERS,
    "DELETE /clubs/{id}/seasons/{season}": _MEMBERS,
    "GET /clubs/{id}/standings": _WATCH,
    "GET /clubs/{id}/standings.csv": _WATCH,
    "GET /clubs/{id}/records": _WATCH,
    "GET /clubs/{id}/brackets": _WATCH,
    "POST /clubs/{id}/brackets": _MEMBERS,
    "GET /clubs/{id}/brackets/{bracket}": _WATCH,
    "DELETE /clubs/{id}/brackets/{bracket}": _MEMBERS,
    "PUT /clubs/{id}/brackets/{bracket}/matches/{match}": _MEMBERS,
    "GET /brackets/{id}": _WATCH,
}
IDS = {"clubs": _club, "brackets": _bracket}
