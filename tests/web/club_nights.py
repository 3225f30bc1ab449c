"""Steps on a club's pages, and a club that gives them something awkward to show."""

from tests.api_client import ok
from tests.clubs.steps import add, ask_for_bracket, at, found, me


def evening(keeper, club=None, played_at=None, **scores):
    """A finished sheet on which each named player has only `chance`, filed if given a club."""
    body = {"ruleset": "classic", "players": [{"name": who} for who in scores]}
    sheet = ok(keeper.post("/sheets", body | ({"played_at": played_at} if played_at else {})), 201)
    for number, points in enumerate(scores.values(), 1):
        entry = {"player": number, "category": "chance", "points": points}
        ok(keeper.post(f"/sheets/{sheet['id']}/entries", entry))
    ok(keeper.post(f"/sheets/{sheet['id']}/finish"))
    if club:
        batch = {"kind": "sheet", "ids": [sheet["id"]], "add_members": True}
        ok(keeper.post(at(club, "result-batches"), batch))
    return sheet


def pick(person, *names):
    for each in names:
        person.tap(person.page.locator(".member-chips").get_by_role("button", name=each))


def awkward_club(api, friend):
    """Return the address of each of the pages of a club with the longest possible names."""
    club = found(api, friend, name="W" * 80, description="M" * 200)
    members = [me(api, club), me(friend, club), *(add(api, club, each * 40) for each in "WMN")]
    evening(api, club, "2020-06-01T18:00Z", **{"W" * 40: 30, "M" * 40: 20})
    season = {"name": "W" * 80, "starts_at": "2020-01-01T00:00Z", "ends_at": "2021-01-01T00:00Z"}
    ok(api.post(at(club, "seasons"), season), 201)
    bracket = ok(ask_for_bracket(api, club, members, name="W" * 80, real_dice=True), 201)
    views = ["results", "members", "seasons", "brackets", "play&kind=bracket", "file"]
    pair = f"member={members[2]['id']}&opponent={members[3]['id']}"
    return {
        "clubs": "/clubs",
        "club": at(club),
        **{f"club's {view}": f"{at(club)}?show={view}" for view in views},
        "head to head": f"{at(club)}?show=versus&{pair}",
        "bracket": f"/brackets/{bracket['id']}",
        "bracket's wall": f"/brackets/{bracket['id']}?wall=1",
    }
