from accounts.models import Account
from tests.access import ANYONE
from tests.house_rules.steps import post_rules


def _owned(scene):
    Account.objects.filter(id=scene.player.account["id"]).update(is_guest=False)
    return post_rules(scene.player)["id"]


_OWNER_OR_STAFF = (401, 403, "in", "in")
TABLE = {
    "GET /starting-points": ANYONE,
    "POST /rulesets": (401, 403, 403, 403),  # Everyone in the table is a guest.
    "PATCH /rulesets/{id}": _OWNER_OR_STAFF,
    "DELETE /rulesets/{id}": _OWNER_OR_STAFF,
}
KEYS = {route: "rulesets" for route in TABLE if not route.startswith("GET")}
IDS = {"rulesets": _owned}
