"""Score sheets in a club: corrections, deletions, and filing an import."""

import pytest

from games.clubs.models import Result
from tests.api_client import invalid_fields, ok, refused
from tests.clubs.steps import add, at, edit, file, join, me, remove, roles, table, work
from tests.friends.people import befriend, block
from tests.sheets import steps as sheets

OLD = b"""date,player,total
2024-03-01,B ob,250
2024-03-01,grandma,240
2024-03-02,Grandma,200
2024-03-02,Uncle Jo,200
2024-03-02,Ada L,100
"""


def file_all(client, club, *subjects, **more):
    body = {"kind": "sheet", "ids": [subject["id"] for subject in subjects], **more}
    return client.post(at(club, "result-batches"), body)


def test_sheets_are_for_admins_unless_members_keep_score(ada, bob, club):
    befriend(ada, bob)
    sheet = sheets.start(bob, bob, ada)
    for answer in (file(bob, club, sheet, "sheet"), file_all(bob, club, sheet)):
        assert refused(answer) == (403, "not_admin")
    ok(ada.send("PATCH", at(club), {"members_keep_score": True}))
    assert refused(file_all(bob, club, sheet, add_members=True)) == (403, "not_admin")
    assert ok(file(bob, club, sheet, "sheet"), 201)["status"] == "pending"
    sheets.enter(ada, sheet, 2, "chance", 20)
    sheets.do(bob, sheet, "finish")
    work()
    assert table(ada, club) == {"ada": 1, "bob": 0}


def test_a_correction_after_the_season_changes_its_winner(ada, club):
    times = {"starts_at": "2024-01-01T00:00Z", "ends_at": "2025-01-01T00:00Z"}
    season = ok(ada.post(at(club, "seasons"), {"name": "2024", **times}), 201)
    sheet = sheets.played(ada, {"Ada": 20, "Bob": 19}, played_at="2024-12-31T23:59Z")
    ok(file_all(ada, club, sheet))

    def winners():
        work()
        return sorted(each["name"] for each in ada.read(at(club, "seasons", season))["winners"])

    assert winners() == ["ada"]
    sheets.enter(ada, sheet, 2, "chance", 20, replace=True)
    assert winners() == ["ada", "bob"]
    sheets.enter(ada, sheet, 2, "chance", 21, replace=True)
    assert winners() == ["bob"]
    ok(sheets.edit(ada, sheet, played_at="2025-01-01T00:00Z"))
    assert (winners(), table(ada, club)) == ([], {"bob": 1, "ada": 0})
    assert ada.send("DELETE", sheets.at(sheet)).status_code == 204
    work()
    assert (table(ada, club), Result.objects.count()) == ({}, 0)


def test_a_later_link_on_the_sheet_puts_nobody_in_two_seats(ada, bob, club):
    befriend(ada, bob)
    sheet = sheets.played(ada, {"Bobby": 20, "Robert": 10, "Me": 15})
    seats = {"1": me(bob, club)["id"], "3": me(ada, club)["id"]}
    ok(file(ada, club, sheet, "sheet", members=seats), 201)
    ok(sheets.edit(ada, sheet, players=[{"number": 2, "account": "bob"}]))
    work()
    assert table(ada, club, "games", "points") == {"ada": (1, 1), "bob": (1, 0)}


@pytest.mark.parametrize("how", ["unlinks", "blocks", "is deleted"])
@pytest.mark.parametrize("filing", ["alone", "in a batch"])
def test_a_loss_stands_when_the_losers_link_ends(ada, bob, club, filing, how):
    befriend(ada, bob)
    sheet = sheets.start(ada, ada, bob)
    sheets.enter(ada, sheet, 1, "chance", 20)
    sheets.do(ada, sheet, "finish")
    answer = file(ada, club, sheet, "sheet") if filing == "alone" else file_all(ada, club, sheet)
    assert answer.is_success
    if how == "unlinks":
        ok(sheets.edit(bob, sheet, players=[{"number": 2, "account": None}]))
    elif how == "blocks":
        block(bob, ada)
    else:
        assert bob.send("DELETE", "/me").status_code == 204
    work()
    assert sheets.column(ada.read(sheets.at(sheet)), "account")[1] is None
    assert table(ada, club) == {"ada": 1, (None if how == "is deleted" else "bob"): 0}


@pytest.mark.parametrize("was_mapped_to_the_winner", [False, True])
def test_a_loss_stands_when_a_link_made_after_filing_ends(ada, bob, club, was_mapped_to_the_winner):
    befriend(ada, bob)
    sheet = sheets.played(ada, {"Bobby": 20, "Robert": 10, "Me": 15})
    seats = {"3": me(ada, club)["id"]}
    if was_mapped_to_the_winner:
        seats["1"] = me(bob, club)["id"]
    ok(file(ada, club, sheet, "sheet", members=seats), 201)
    for client, account in ((ada, "bob"), (bob, None)):
        ok(sheets.edit(client, sheet, players=[{"number": 2, "account": account}]))
        work()
        assert table(ada, club) == {"ada": 1, "bob": 0}


@pytest.mark.parametrize("filing", ["alone", "in a batch"])
@pytest.mark.parametrize("way_back", ["joins", "is readmitted", "is linked"])
def test_a_former_members_later_sheets_count_only_once_they_are_back(
    ada, bob, club, filing, way_back
):
    member = me(bob, club) if way_back == "joins" else add(ada, club, "Dee")
    name, seats = member["name"], {"1": me(ada, club)["id"], "2": member["id"]}

    def keep(**more):
        sheet = sheets.played(ada, {"Ada": 10, name: 20}, **more)
        if filing == "alone":
            ok(file(ada, club, sheet, "sheet", members=seats), 201)
        else:
            ok(file_all(ada, club, sheet))

    keep()
    assert remove(bob if way_back == "joins" else ada, club, member).status_code == 204
    keep(played_at="2024-01-01T00:00Z")
    keep()
    work()
    assert table(ada, club, "games") == {name: (2,), "ada": (3,)}
    if way_back == "joins":
        join(bob, club)
    elif way_back == "is readmitted":
        ok(edit(ada, club, member, removed=False))
    else:
        ok(edit(ada, club, member, player="bob"))
    work()
    assert table(ada, club, "games") == {name: (3,), "ada": (3,)}


def test_an_import_is_filed_by_name_in_one_request(ada, club):
    add(ada, club, "Grandma")
    imported = ok(ada.post("/sheet-imports", OLD, ruleset="classic"), 201)
    old = [{"id": pk} for pk in imported["sheet_ids"]]

    def matched(answer):
        rows = answer["names"]
        return {row["name"].lower(): row["member"] and row["member"]["name"] for row in rows}

    tried = ok(file_all(ada, club, *old, dry_run=True, add_members=True))
    assert matched(tried) == {"grandma": "Grandma", "b ob": "bob", "uncle jo": None, "ada l": None}
    assert (tried["filed"], tried["names"][0]["results"], table(ada, club)) == (2, 2, {})

    names = {"ADA L": me(ada, club)["id"]}
    assert ok(file_all(ada, club, *old, names=names, add_members=True))["filed"] == 2
    assert table(ada, club) == {"Grandma": 1.5, "Uncle Jo": 1.5, "bob": 1, "ada": 0}
    assert ok(file_all(ada, club, *old)) == {"filed": 0, "skipped": 2, "names": []}


def test_a_batch_is_filed_whole_or_not_at_all(ada, bob, club):
    good = sheets.played(ada, {"Newcomer": 20, "Ada": 10})
    twice = sheets.played(ada, {"Bob": 20, "Bobby": 10})
    ok(edit(bob, club, "me", name="Bobby"))
    assert invalid_fields(file_all(ada, club, good, sheets.start(bob))) == ["ids.1"]
    assert invalid_fields(file_all(ada, club, good, twice, add_members=True)) == ["names"]
    assert invalid_fields(file_all(ada, club, *[good] * 501)) == ["ids"]
    assert (table(ada, club), len(roles(ada, club))) == ({}, 3)
