from accounts.models import Account
from tests.access import ANYONE, OWNER, SIGNED_IN
from tests.contests.steps import at, host


def _hosted(scene):
    Account.objects.filter(id=scene.player.account["id"]).update(is_guest=False)
    contest = host(scene.player, visibility=scene.game["visibility"], guests=True)
    scene.player.post(at(contest, "enter"))
    return contest["id"]


_WATCH = [ANYONE, (404, 404, "in", 404)]
_HOST = [(401, 403, "in", 403), OWNER]
TABLE = {
    "GET /contests": ANYONE,
    "POST /contests": SIGNED_IN,
    "GET /daily/{ruleset}": ANYONE,
    "GET /contests/{id}": _WATCH,
    "GET /contests/{id}/entrants": _WATCH,
    "GET /contests/{id}/standings": _WATCH,
    "GET /contests/{id}/par": _WATCH,
    "POST /contests/{id}/enter": [SIGNED_IN, OWNER],
    "POST /contests/{id}/play": [SIGNED_IN, OWNER],
    "POST /contests/{id}/close": _HOST,
    "PATCH /contests/{id}": _HOST,
    "DELETE /contests/{id}/entrants/{player}": _HOST,
}
IDS = {"contests": _hosted}
