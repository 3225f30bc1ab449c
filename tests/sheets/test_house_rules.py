"""Sheets under house rules."""

from tests.api_client import ok, refused
from tests.house_rules.conftest import folder  # noqa: F401
from tests.house_rules.steps import build_tables, post_rules
from tests.sheets.steps import at, card, enter, start
from tests.sheets.test_import import counts, in_this_process, sheets, upload  # noqa: F401

# One box has the name of a column in the download.
RULES = {"order": "down", "rolls_per_turn": 2, "boxes": [{"id": "note", "adds": "all"}]}


def test_a_sheet_ignores_the_order_and_the_review_skips_what_broke_it(ada):
    sheet = start(ada, "Ann", ruleset=post_rules(ada, RULES)["id"])
    enter(ada, sheet, 1, "note", "66554")
    rolls = [{"dice": [1, 1, 2, 3, 4], "keep": []}]
    assert card(enter(ada, sheet, 1, "ones", "12345", rolls=rolls))["total"] == 27

    assert refused(ada.get(at(sheet, "review"))) == (503, "solver_not_ready")
    build_tables()
    [ann] = ada.read(at(sheet, "review"))["players"]
    assert (ann["turns_reviewed"], ann["turns_skipped"]) == (1, 1)
    # Two kept ones score 2, and two dice that are rolled again score 1/6 each.
    assert round(ann["points_lost"], 6) == round(2 - 2 / 6, 6)


def test_labels_import_and_old_sheets_outlive_their_retired_rules(ada, bob):
    ruleset = post_rules(ada, RULES, labels={"note": {"label": "Pot Luck"}})["id"]
    content = [["date", "player", "POT LUCK"], ["2024-03-01", "Ann", 22]]
    assert counts(upload(ada, content, ruleset=ruleset)) == (1, 0)
    sheet = start(ada, "Bo", ruleset=ruleset, note="Rain")
    assert ada.send("DELETE", f"/rulesets/{ruleset}").status_code == 204

    new = {"ruleset": ruleset, "players": [{"name": "Cy"}]}
    assert refused(ada.post("/sheets", new)) == (409, "ruleset_retired")
    enter(ada, sheet, 1, "note", 30)
    ok(upload(bob, ada.get("/me/sheets.csv").content), 201)
    assert [(each["note"], card(each)["boxes"]) for each in sheets(bob)] == [
        ("Rain", {"note": 30}),
        ("", {"note": 22}),
    ]
