"""Steps that the tests of score sheets share: at the API, and at a browser."""

import re

from playwright.sync_api import expect

from tests.api_client import ok
from tests.stack import eventually


def start(api, names="Ann Bob", ruleset="classic", **fields):
    players = [{"name": name} for name in names.split()]
    return ok(api.post("/sheets", {"ruleset": ruleset, "players": players, **fields}), 201)


def address(sheet, code=None):
    """Give the sheet's address, both as a page and in the API, with its `code` if one is named."""
    return f"/sheets/{sheet['id']}" + (f"?code={sheet[code]}" if code else "")


def write(api, sheet, player, category, **entry):
    body = {"player": player, "category": category, **entry}
    return ok(api.post(f"{address(sheet)}/entries", body))


def boxes(api, sheet):
    return [player["scorecard"]["boxes"] for player in api.read(address(sheet))["players"]]


def has_boxes(api, sheet, *wanted):
    eventually(lambda: boxes(api, sheet) == list(wanted))


def changes(api, sheet):
    """List the sheet's events after its first, each as its type, box and points."""
    events = api.read(f"{address(sheet)}/events", limit=200)["results"][1:]
    return [(each["type"], each["data"]["category"], each["data"]["points"]) for each in events]


def awkward_sheets(api):
    """Make a sheet with the most and longest names, and a finished one. Return their addresses."""
    names = " ".join("W" * 38 + f"{number:02}" for number in range(12))
    crowded, ended = start(api, names, "hizee", note="W" * 200), start(api, "Ann " + "M" * 40)
    write(api, crowded, 1, "sixes", dice=[6, 1, 2, 3, 4])
    write(api, ended, 2, "chance", points=20)
    ok(api.post(f"{address(ended)}/finish", {}))
    return {"sheet of twelve": address(crowded), "finished sheet": address(ended)}


def sheet_shown(person):
    person.page.wait_for_url(re.compile("/sheets/."))
    return {"id": re.search(r"/sheets/([\w-]+)", person.page.url)[1]}


def cell(person, player, category):
    return person.page.locator(f"td[data-player='{player}'][data-box={category}] button")


def closed(person):
    expect(person.page.locator("dialog")).to_have_count(0)


def enter(person, player, category, points):
    person.tap(cell(person, player, category))
    person.confirm(str(points))
    closed(person)


def tap_faces(person, faces):
    """Tap as fast as can be, because a face that repeats must not be taken for a double tap."""
    for face in faces:
        person.page.locator(".face-keys button").nth(int(face) - 1).click()


def offer(person, category):
    return person.page.locator(f"[data-offer={category}] strong")


def totals(person):
    return person.page.locator(".sheet-grid tfoot td")


def turn(person):
    return person.page.locator(".turn-line")


def waiting(person):
    return person.page.locator("[data-waiting]")


def has_turn(person, name):
    expect(turn(person)).to_have_text(f"{name}\N{RIGHT SINGLE QUOTATION MARK}s turn")
