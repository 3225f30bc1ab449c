from accounts.friends.merging import PARTINGS
from games.api.records import verify_record
from games.projections import aggregates, insights, recounting, snapshots
from games.services import merges
from tests.clubs import steps as clubs


def ask(client, guest):
    return client.post("/me/merge", {"guest_token": guest.token})


def merge(client, guest):
    answer = ask(client, guest)
    assert answer.status_code == 204, answer.text


def work():
    """What the worker would do."""
    aggregates.drain()
    merges.drain()
    PARTINGS.drain(100)
    clubs.work()


def differences():
    """What `rollbook rebuild --check` would report of the games, the stats and the insights."""
    checks = (snapshots.refold, recounting.recount, insights.recount)
    return [difference for check in checks for difference in check(write=False, progress=int)]


def seen(client, game):
    return client.read(f"/games/{game['id']}")


def holders(game):
    return [seat["account"] and seat["account"]["id"] for seat in game["seats"]]


def verified(client, game):
    """The game that its downloaded record leads to."""
    return verify_record(client.get(f"/games/{game['id']}/record").content)


def stats(client, player="me"):
    return client.read(f"/players/{player}/stats")["results"]
