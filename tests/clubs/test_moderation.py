"""Reporting a club, staff's pages, the data export, and input that is wrong in every way."""

import pytest

from games.clubs.models import Club
from games.moderation.models import Report
from tests.api.test_access import Scene
from tests.api.test_bad_input import NASTY
from tests.api_client import Api, invalid_fields, ok
from tests.clubs.access import TABLE
from tests.clubs.steps import add, at, beat, edit, file, remove, roles, start_bracket
from tests.contract import operations, schema


def test_a_club_is_reported_by_whoever_can_see_it(ada, bob, club, admin):
    body, stranger = {"club_id": club["id"], "reason": "name"}, Api().as_guest()
    assert invalid_fields(stranger.post("/reports", body)) == ["club_id"]
    ok(stranger.post("/reports", body, code=club["share_code"]), 201)
    assert ok(bob.post("/reports", body), 201)["player"]["username"] == "ada"
    report = Report.objects.first()
    assert "Thursday Rollers" in admin.get(f"/admin/moderation/report/{report.pk}/change/").text


def test_staff_find_rename_and_delete_but_never_see_the_code(ada, bob, club, admin):
    member, bracket = add(ada, club, "Rude name"), start_bracket(ada, club, ada, bob)
    ok(file(ada, club, beat(ada, bob)), 201)
    base = "/admin/clubs"
    assert club["id"] in admin.get(f"{base}/club/", {"q": "bob"}).text
    assert club["id"] not in admin.get(f"{base}/club/", {"q": "root"}).text
    for part in ("member", "season", "bracket"):
        assert admin.get(f"{base}/{part}/", {"club": club["id"]}).status_code == 200
    assert club["share_code"] not in admin.get(f"{base}/club/{club['id']}/change/").text

    for part, row, name in (
        ("club", club, "Club"),
        ("member", member, ""),
        ("bracket", bracket, "B"),
    ):
        assert admin.post(f"{base}/{part}/{row['id']}/change/", {"name": name}).status_code == 302
    assert (ada.read(at(club))["name"], list(roles(ada, club))[-1]) == ("Club", None)
    assert ada.read(at(club, "brackets", bracket))["name"] == "B"

    assert admin.post(f"{base}/club/{club['id']}/delete/", {"post": "yes"}).status_code == 302
    assert not Club.objects.exists()
    assert ada.read(f"/games/{bracket['rounds'][0][0]['game_id']}")["status"] == "abandoned"


def test_the_export_has_my_memberships_and_places(ada, bob, club, staff):
    game = beat(bob, ada)
    ok(file(bob, club, game), 201)
    ok(edit(bob, club, "me", name="Bobby"))
    data = bob.read("/me/export")
    [membership], [place] = data["clubs"], data["club_places"]
    assert (membership["club"], membership["member"]["name"]) == (bob.read(at(club)), "Bobby")
    assert (place["id"], place["rank"], place["points"]) == (game["id"], 1, 1)
    for_staff = staff.get("/players/bob/export").text
    assert ("Bobby" in for_staff, club["share_code"] in for_staff) == (True, False)

    remove(bob, club)
    [membership] = bob.read("/me/export")["clubs"]
    assert (membership["club"], membership["member"]["former"]) == (None, True)


@pytest.mark.slow
def test_no_value_of_any_field_crashes_in_a_real_club(db):
    """The site-wide test of this gets no further than a club's 404."""
    scene, tried = Scene("public"), 0
    texts = ["\0", "%ff", "9" * 30, "-1", "0001-01-01", "9999-12-31T23:00-09:00", "²", "W10", "1:"]
    values = [*NASTY, *texts[4:6], "", {"\0": scene.game["id"]}, {"\ud800": scene.game["id"]}]
    for method, template, operation in operations():
        if f"{method} {template}" not in TABLE or method == "DELETE":
            continue
        _, path = scene.request(f"{method} {template}")
        requests = []
        if content := operation.get("requestBody", {}).get("content", {}).get("application/json"):
            body = schema()["components"]["schemas"][content["schema"]["$ref"].rpartition("/")[2]]
            example = content["examples"]["Example"]["value"]
            requests += [
                {"body": example | {field: value}}
                for field in body["properties"]
                for value in values
            ]
        for parameter in operation.get("parameters", []) if method == "GET" else []:
            if parameter["in"] == "query":
                requests += [{parameter["name"]: text} for text in texts]
        for request in requests:
            assert scene.player.send(method, path, **request).status_code < 500, (path, request)
        tried += len(requests)
    assert tried > 500
