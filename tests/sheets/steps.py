"""What people do with a score sheet."""

from tests.api_client import ok
from tests.table import hand


def start(api, *players, ruleset="classic", **body):
    """A player is a name, or the client of an account to link."""
    listed = [
        {"name": each} if isinstance(each, str) else {"account": each.account["id"]}
        for each in players or ("Ann", "Grandma")
    ]
    return ok(api.post("/sheets", {"ruleset": ruleset, "players": listed, **body}), 201)


def at(sheet, route=""):
    return f"/sheets/{sheet['id']}/{route}".removesuffix("/")


def entry(player, category, value, **more):
    """`value` is points, or dice written as "33345"."""
    given = {"dice": hand(value)} if isinstance(value, str) else {"points": value}
    return {"player": player, "category": category, **given, **more}


def enter(api, sheet, *box, **more):
    return ok(api.post(at(sheet, "entries"), entry(*box, **more)))


def do(api, sheet, command, **body):
    return ok(api.post(at(sheet, command), body))


def edit(api, sheet, **body):
    return api.send("PATCH", at(sheet), body)


def played(api, totals, **body):
    """A finished sheet on which each player has only `chance`."""
    sheet = start(api, *totals, **body)
    for number, points in enumerate(totals.values(), 1):
        enter(api, sheet, number, "chance", points)
    return do(api, sheet, "finish")


def column(sheet, field):
    return [player[field] for player in sheet["players"]]


def card(sheet, number=1):
    return sheet["players"][number - 1]["scorecard"]


def history(api, sheet):
    return api.read(at(sheet, "events"), limit=200)["results"]
