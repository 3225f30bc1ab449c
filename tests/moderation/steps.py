from django.core.management import call_command

from games.projections import aggregates, game_recounts
from games.services import evictions
from tests.api_client import ok


def impose(staff, kind, **subject):
    return ok(staff.post("/sanctions", {"kind": kind, "reason": "Cheating.", **subject}), 201)


def lift(staff, sanction):
    assert staff.send("DELETE", f"/sanctions/{sanction['id']}").status_code == 204


def work():
    """What the worker would do."""
    evictions.evict_closed_accounts()
    aggregates.drain()
    aggregates.follow_exclusions()
    game_recounts.drain()
    call_command("rebuild", "--stale", verbosity=0)


def board(client, **query):
    rows = client.read("/leaderboards/lucky_dice", **query)["results"]
    return [(row["rank"], row["player"]["username"]) for row in rows]
