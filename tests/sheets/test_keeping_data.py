"""Erasure, export, bans, the change log, the admin, and rebuilding."""

import pytest
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection, transaction

from games.sheets import models
from tests.api_client import ok
from tests.changes.steps import logged
from tests.friends.people import befriend
from tests.moderation.conftest import admin, staff  # noqa: F401
from tests.moderation.steps import impose, lift
from tests.sheets.steps import at, column, do, edit, enter, history, start

# ruff: noqa: F811


def everything():
    """The text of every table that a sheet's names could have reached."""
    tables = [name for name in connection.introspection.table_names() if "sheets_" in name]
    with connection.cursor() as cursor:
        selects = (f"SELECT t::text FROM {name} t" for name in [*tables, "config_change"])
        cursor.execute(" UNION ALL ".join([*selects, "SELECT body FROM accounts_firstanswer"]))
        return str(cursor.fetchall())


def test_deleting_an_account_deletes_its_sheets_and_its_name_on_others(ada, bob):
    befriend(ada, bob)
    body = {"ruleset": "classic", "players": [{"name": "Aunt Zelda"}], "note": "Zanzibar"}
    own = ok(bob.post("/sheets", body, headers={"Idempotency-Key": "k"}), 201)
    linked, left = start(ada, "Ann", "Zebedee"), start(ada, "Ann", bob)
    ok(edit(ada, linked, players=[{"number": 2, "account": "bob"}]))
    enter(bob, linked, 2, "ones", 3)
    ok(edit(bob, left, players=[{"number": 2, "account": None}]))
    words = ("Zelda", "Zanzibar", "Zebedee", "bob")
    assert all(word in everything() for word in words)

    assert bob.send("DELETE", "/me").status_code == 204

    assert not any(word in everything() for word in words)
    assert not models.Event.objects.filter(sheet_id=own["id"]).exists()
    assert logged("sheet.deleted") == [("sheet.deleted", {"sheet_id": own["id"]})]
    for sheet in (linked, left):
        assert column(ada.read(at(sheet)), "name") == ["Ann", "Player 2"]
    assert column(ada.read(at(linked)), "total") == [0, 3]
    assert history(ada, linked)[2]["by"]["username"] is None
    call_command("rebuild", "--check", verbosity=0)


def test_my_export_has_my_sheets_and_staff_get_no_codes(ada, staff):
    sheet = enter(ada, start(ada), 1, "ones", "11234")
    assert ada.read("/me/export")["sheets"] == [{"sheet": sheet, "events": history(ada, sheet)}]
    impose(staff, "ban", player="ada")
    [record] = staff.read("/players/ada/export")["sheets"]
    assert record["sheet"] == {**sheet, "share_code": None, "edit_code": None}


def test_a_sheet_can_be_reported_and_is_hidden_while_its_owner_is_banned(ada, bob, staff):
    befriend(ada, bob)
    sheet = start(ada, ada, bob, note="Something rude")
    ok(bob.post("/reports", {"sheet_id": sheet["id"], "reason": "other"}), 201)
    assert staff.read("/reports")["results"][0]["player"]["username"] == "ada"
    ban = impose(staff, "ban", player="ada")
    assert bob.get(at(sheet), code=sheet["edit_code"]).status_code == 404
    assert bob.read("/sheets")["results"] == []
    lift(staff, ban)
    assert bob.read(at(sheet)) == sheet


def test_each_change_is_logged_and_deleting_takes_the_events(ada):
    sheet = start(ada)
    enter(ada, sheet, 1, "ones", 1)
    ada.post(at(sheet, "clear"), {"player": 2, "category": "ones"})
    ok(edit(ada, sheet, note="Rain"))
    assert ada.send("DELETE", at(sheet)).status_code == 204
    data = {"sheet_id": sheet["id"]}
    assert logged("sheet.changed", "sheet.deleted") == [
        *[("sheet.changed", data)] * 3,
        ("sheet.deleted", data),
    ]
    assert (models.Event.objects.count(), models.Player.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    "statement",
    ["UPDATE sheets_event SET seq = 9", "DELETE FROM sheets_event", "TRUNCATE sheets_event"],
)
def test_postgres_refuses_to_change_a_sheets_events(ada, statement):
    start(ada)
    refusal = pytest.raises(DatabaseError, match="append-only")
    with refusal, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(statement)


def test_rebuild_finds_and_mends_a_wrong_snapshot(ada):
    sheet = start(ada)
    enter(ada, sheet, 1, "five_of_a_kind", "11111")
    sheet = do(ada, sheet, "finish")
    call_command("rebuild", "--check", verbosity=0)
    models.Sheet.objects.update(snapshot=b"", totals=[0, 0], status="open")
    with pytest.raises(CommandError, match="Differences from the events: 1"):
        call_command("rebuild", "--check", verbosity=0)
    call_command("rebuild", verbosity=0)
    assert ada.read("/sheets", status="finished")["results"] == [sheet]
    assert ada.read("/me/sheet-stats")["results"][0]["best"] == 50


def test_staff_read_a_sheet_erase_its_text_and_delete_it(ada, admin):
    sheet = start(ada, "<b>Rude</b>", note="Ruder")
    page = "/admin/sheets/sheet/"
    assert sheet["id"] in admin.get(page, {"q": ada.account["id"]}).text
    shown = admin.get(f"{page}{sheet['id']}/change/").text
    assert "&lt;b&gt;Rude" in shown
    assert sheet["share_code"] not in shown
    assert sheet["edit_code"] not in shown

    admin.post(page, {"action": "erase_text", "_selected_action": sheet["id"]})
    erased = ada.read(at(sheet))
    assert (column(erased, "name"), erased["note"], erased["version"]) == (["Player 1"], "", 2)
    admin.post(f"{page}{sheet['id']}/delete/", {"post": "yes"})
    assert (ada.get(at(sheet)).status_code, models.Event.objects.count()) == (404, 0)
