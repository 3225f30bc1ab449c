from tests.access import OWNER, SIGNED_IN
from tests.sheets.steps import start

_WATCH = (404, 404, "in", 404)
TABLE = {
    "GET /sheets": SIGNED_IN,
    "POST /sheets": SIGNED_IN,
    "GET /sheets/{id}": _WATCH,
    "GET /sheets/{id}/events": _WATCH,
    "GET /sheets/{id}/stream": _WATCH,
    "GET /sheets/{id}/review": _WATCH,
    "PATCH /sheets/{id}": OWNER,
    "DELETE /sheets/{id}": OWNER,
    **{
        f"POST /sheets/{{id}}/{command}": OWNER
        for command in ("entries", "clear", "undo", "finish", "reopen")
    },
    "GET /me/sheet-stats": SIGNED_IN,
    "GET /me/sheets.csv": SIGNED_IN,
    "POST /sheet-imports": (401, 403, 403, 403),  # The callers here are guests.
}
IDS = {"sheets": lambda scene: start(scene.player)["id"]}
