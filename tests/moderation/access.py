from tests.access import SIGNED_IN, STAFF

TABLE = {
    "POST /reports": SIGNED_IN,
    "GET /reports": STAFF,
    "PATCH /reports/{id}": STAFF,
    "GET /sanctions": STAFF,
    "POST /sanctions": STAFF,
    "DELETE /sanctions/{id}": STAFF,
}
KEYS = {route: "moderate" for route, row in TABLE.items() if row == STAFF}


def _made(caller, path, scene, **body):
    return caller.post(path, {"player": scene.player.account["id"], **body}).json()["id"]


IDS = {
    "reports": lambda scene: _made(scene.other, "/reports", scene, reason="name"),
    "sanctions": lambda scene: _made(scene.staff, "/sanctions", scene, kind="unrank", reason="No."),
}
