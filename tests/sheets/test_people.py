"""Who is on a sheet, who may see and change it, and their figures."""

import pytest

from games.sheets import keeping
from tests.api_client import frames, invalid_fields, ok, refused
from tests.friends.people import befriend, block
from tests.sheets.steps import at, column, edit, enter, entry, history, played, start


def listed(api, **query):
    return [sheet["id"] for sheet in api.read("/sheets", **query)["results"]]


def figures(api, **query):
    rows = api.read("/me/sheet-stats", **query)["results"]
    return [(row["name"], row["games"], row["wins"], row["average"], row["best"]) for row in rows]


@pytest.mark.parametrize(
    ("players", "field"),
    [
        ([], "players"),
        ([{"name": f"P{n}"} for n in range(13)], "players"),
        ([{}], "players.0.name"),
        (["Ann"], "players.0"),
        ([{"name": "x" * 41}], "players.0.name"),
        ([{"name": "\u200b"}], "players.0.name"),
        ([{"name": "Ann Marie"}, {"name": " ANNMARIE"}], "players.1.name"),
        ([{"account": "me"}, {"name": "Me", "account": "ada"}], "players.1.account"),
        ([{"account": "nobody"}], "players.0.account"),
    ],
)
def test_a_bad_list_of_players(ada, players, field):
    response = ada.post("/sheets", {"ruleset": "classic", "players": players})
    assert (invalid_fields(response), listed(ada)) == ([field], [])


def test_creating_is_safe_to_retry_and_limited(ada, monkeypatch):
    monkeypatch.setattr(keeping, "MAX_SHEETS", 1)
    body, key = {"ruleset": "yatzy", "players": [{"name": "Ann"}]}, {"Idempotency-Key": "k"}
    first = ok(ada.post("/sheets", body, headers=key), 201)
    assert ok(ada.post("/sheets", body, headers=key), 201) == first
    assert refused(ada.post("/sheets", body)) == (409, "too_many_sheets")


def test_my_sheets_are_paged_by_when_they_were_played(ada):
    old, new, middle = (start(ada, played_at=f"{year}-05-01T20:00Z") for year in (1985, 2024, 2001))
    ok(ada.post(at(old, "finish")))
    page = ada.read("/sheets", limit=2)
    assert page["results"] == [new, middle]
    assert [each["id"] for each in ada.read(page["next"])["results"]] == [old["id"]]
    assert (listed(ada, status="finished"), listed(ada, ruleset="yatzy")) == ([old["id"]], [])


def test_the_share_code_watches_and_the_edit_code_writes(ada, bob, anyone):
    sheet = start(ada)
    share, write = ({"code": sheet[name]} for name in ("share_code", "edit_code"))
    for route in ("", "events", "stream", "review"):
        assert refused(bob.get(at(sheet, route), code="wrong")) == (404, "not_found")
        seen = anyone.get(at(sheet, route), **share)
        assert (seen.status_code, sheet["edit_code"] in seen.text) == (200, False)

    box = entry(2, "ones", 3)
    assert refused(bob.post(at(sheet, "entries"), box, **share)) == (403, "read_only")
    assert anyone.post(at(sheet, "entries"), box, **write).status_code == 401
    assert ok(bob.post(at(sheet, "entries"), box, **write))["edit_code"] == sheet["edit_code"]
    for method, body in (("PATCH", {"note": "mine"}), ("DELETE", None)):
        assert refused(bob.send(method, at(sheet), body, **write)) == (403, "not_owner")

    renewed = ok(edit(ada, sheet, new_codes=True))
    assert {bob.get(at(sheet), **code).status_code for code in (share, write)} == {404}
    assert bob.read(at(sheet), code=renewed["edit_code"]) == renewed


def test_only_a_friend_can_be_linked_and_can_then_write_and_leave(ada, bob):
    sheet = start(ada, ada, "Bobby")
    link = {"players": [{"number": 2, "account": "bob"}]}
    assert refused(edit(ada, sheet, **link)) == (403, "not_available")
    befriend(ada, bob)
    assert column(ok(edit(ada, sheet, **link)), "name") == ["ada", "Bobby"]
    assert listed(bob) == [enter(bob, sheet, 1, "ones", 2)["id"]]
    for other_change in ({"number": 1, "account": None}, {"number": 2, "name": "King"}):
        assert refused(edit(bob, sheet, players=[other_change])) == (403, "not_owner")

    left = ok(edit(bob, sheet, players=[{"number": 2, "account": None}]))

    assert (left["players"][1]["account"], left["edit_code"], left["share_code"]) == (None,) * 3
    assert (bob.get(at(sheet)).status_code, listed(bob)) == (404, [])
    assert column(ada.read(at(sheet)), "name") == ["ada", "Bobby"]


def test_the_owner_edits_details_and_no_event_holds_them(ada):
    sheet = start(ada, note="At the cabin")
    changes = {"note": "", "played_at": "1999-12-31T23:00:00Z"}
    edited = ok(edit(ada, sheet, players=[{"number": 2, "name": " Oma\n Else "}], **changes))
    assert (column(edited, "name"), edited["version"]) == (["Ann", "Oma Else"], 2)
    assert changes.items() <= edited.items()
    assert ok(edit(ada, sheet, **changes)) == edited
    assert sorted(history(ada, sheet)[1]["data"]["fields"]) == ["note", "played_at", "players"]
    assert frames(ada.get(at(sheet, "stream")))[0]["sheet"] == edited
    assert invalid_fields(edit(ada, sheet, players=[{"number": 3}])) == ["players.0.number"]
    twin = [{"number": 1, "name": "omaelse"}]
    assert invalid_fields(edit(ada, sheet, players=twin)) == ["players.0.name"]


@pytest.mark.parametrize("by_owner", [True, False])
def test_a_block_ends_the_link_and_stops_the_edit_code(ada, bob, by_owner):
    befriend(ada, bob)
    sheet = start(ada, ada, bob)
    block(*((ada, bob) if by_owner else (bob, ada)))
    after = ada.read(at(sheet))
    assert (column(after, "name"), after["players"][1]["account"]) == (["ada", "bob"], None)
    assert listed(bob) == []
    writing = bob.post(at(sheet, "entries"), entry(1, "ones", 1), code=sheet["edit_code"])
    assert refused(writing) == (403, "not_available")


def test_figures_match_names_regardless_of_case_and_spaces(ada):
    played(ada, {"Ann Marie": 20, "Bo": 10})
    played(ada, {"bo": 15, "annmarie": 15})
    played(ada, {"ANN  MARIE": 30})
    played(ada, {"Bo": 9}, ruleset="yatzy")
    enter(ada, start(ada, "Bo"), 1, "chance", 30)
    assert figures(ada, ruleset="classic") == [
        ("ANN MARIE", 3, 2, 21.67, 30),
        ("bo", 2, 1, 12.5, 15),
    ]
    page = ada.read("/me/sheet-stats", limit=2)
    assert [row["ruleset"] for row in ada.read(page["next"])["results"]] == ["yatzy"]
    assert ada.read("/games")["results"] == []


def test_figures_follow_a_linked_account_and_a_correction(ada, bob):
    befriend(ada, bob)
    played(ada, {"BOB": 10, "Ann": 20})
    sheet = played(ada, {bob: 12, "Ann": 20})
    enter(bob, sheet, 1, "chance", 30, replace=True)
    assert figures(ada) == [("Ann", 2, 1, 20, 20), ("bob", 2, 1, 20, 30)]
    assert figures(bob) == [("Ann", 1, 0, 20, 20), ("bob", 1, 1, 30, 30)]
