"""Importing old sheets, and downloading them again."""

import csv
import io
import itertools
import sys
import zipfile
from datetime import datetime

import msgspec
import pytest

from games.sheets import keeping
from games.sheets.api import files
from games.sheets.importing import headings, spreadsheet, unpacking
from tests.api_client import Api, ok, refused
from tests.sheets.files import CLASSIC, as_csv, as_xlsx
from tests.sheets.steps import at, card, column, do, enter, entry, played, start

BOXES = dict(zip(CLASSIC.category_ids, [3, 6, 9, 12, 15, 18, *[0] * 7], strict=True))
BOXES |= {"five_of_a_kind": 50, "full_house": 25, "large_straight": 40, "chance": 22}
TOTAL = sum(BOXES.values()) + 35
LABELS = [box.label for box in CLASSIC.categories]
ROWS = [
    ["date", "player", *BOXES],
    ["2024-03-01", "Jürgen", *BOXES.values()],
    ["2024-03-01", "Zoë", *[0] * 13],
]
TOTALS = ["date", "player", "total"]


@pytest.fixture(autouse=True)
def in_this_process(request, monkeypatch):
    """Read files without starting a process, except in the tests that are about that."""

    def run(content):
        try:
            result = spreadsheet.read(content, headings.required())
        except spreadsheet.UnreadableFile as error:
            result = spreadsheet.Failure(*error.args)
        return msgspec.msgpack.encode(result)

    if "process" not in request.node.name:
        monkeypatch.setattr(unpacking, "_run_program", run)


def upload(api, content, headers=None, **query):
    content = content if isinstance(content, bytes) else as_csv(content)
    headers = {"Content-Type": "application/octet-stream", **(headers or {})}
    return api.post("/sheet-imports", content, headers=headers, **{"ruleset": "classic", **query})


def counts(response, status=201):
    answer = ok(response, status)
    return answer["sheets"], answer["skipped"]


def sheets(api):
    return api.read("/sheets")["results"]


def faults(response):
    assert refused(response) == (400, "invalid")
    return [(error["field"], error["code"]) for error in response.json()["errors"]]


UNTIDY = [
    ["Our games, since 2024"],
    [],
    ["", "PLAYER ", "Date", *map(str.upper, LABELS), "Bonus", "Total", "Place played"],
    ["", " Jürgen", "1.3.2024", *(f"{n},0" for n in BOXES.values()), 35, TOTAL, "Cabin"],
    ["", "", ""],
    ["", "Zoë", "1. März 2024", *["-", "\u2013", "x", "/"] * 3, 0, "-", 0],
    ["More to come"],
]


@pytest.mark.parametrize(
    "content",
    [
        as_csv(ROWS),
        as_csv(ROWS, encoding="utf-8-sig").replace(b"\r\n", b"\r"),
        as_csv(ROWS, "\t", "utf-16"),
        b"sep=;\n" + as_csv(ROWS, ";", "cp1252"),
        as_csv(UNTIDY, ";", "cp1252"),
        as_xlsx(Games=UNTIDY),
        as_xlsx(
            Notes=[["Rules of the house"]],
            Games=[ROWS[0], *([datetime(2024, 3, 1), *row[1:]] for row in ROWS[1:])],  # noqa: DTZ001
        ),
    ],
    ids=["plain", "bom", "utf-16", "windows", "untidy csv", "untidy xlsx", "xlsx"],
)
def test_files_as_people_keep_them(ada, content):
    answer = ok(upload(ada, content), 201)
    [sheet] = sheets(ada)
    assert (answer["sheets"], answer["sheet_ids"]) == (1, [sheet["id"]])
    assert (sheet["played_at"], sheet["status"]) == ("2024-03-01T12:00:00Z", "finished")
    assert (column(sheet, "name"), column(sheet, "total")) == (["Jürgen", "Zoë"], [TOTAL, 0])
    assert card(sheet)["boxes"] == BOXES
    assert card(sheet, 2)["boxes"] == dict.fromkeys(BOXES, 0)


@pytest.mark.parametrize(
    ("texts", "query", "days"),
    [
        (["2024/3/1", "20240302", "2024-03-03T23:30:00-08:00", "45355"], {}, [1, 2, 3, 4]),
        (["March 1st 2024", "2-Mar-24", "3 mars 2024", "Mon 4 Mar 2024"], {}, [1, 2, 3, 4]),
        (["1/3/2024", "25/03/24"], {}, [1, 25]),
        (["3/1/2024 7:30 PM", "3/25/2024"], {}, [1, 25]),
        (["01.03.24", "3/3/2024"], {}, [1, 3]),
        (["01/03/2024", "2024-03-02"], {"day_first": True}, [1, 2]),
        (["03-01-2024", "2024-03-02"], {"day_first": False}, [1, 2]),
    ],
)
def test_ways_to_write_a_date(ada, texts, query, days):
    content = [TOTALS, *([text, "Ann", 200] for text in texts)]
    preview = ok(upload(ada, content, dry_run=True, **query))["preview"]
    assert [game["date"] for game in preview] == [f"2024-03-{day:02}" for day in days]
    assert sheets(ada) == []


@pytest.mark.parametrize(
    ("texts", "query", "code"),
    [
        (["01/03/2024"], {}, "ambiguous_date"),
        (["01/03/2024", "25/03/2024", "03/26/2024"], {}, "ambiguous_date"),
        (["25/03/2024"], {"day_first": False}, "invalid_date"),
        *(
            ([text], {}, "invalid_date")
            for text in ("2024-13-01", "30.2.2024", "March 2024", "1/3")
        ),
        ([""], {}, "required"),
    ],
)
def test_a_date_that_is_ambiguous_or_wrong(ada, texts, query, code):
    response = upload(ada, [TOTALS, *([text, "Ann", 200] for text in texts)], **query)
    assert faults(response) == [("rows.2.date", code)]


def test_a_year_of_two_digits_is_in_the_past(ada):
    preview = ok(upload(ada, [TOTALS, ["24.12.65", "Oma", 200]], dry_run=True))["preview"]
    assert preview[0]["date"] == "1965-12-24"


def test_every_bad_cell_is_named_and_nothing_is_imported(ada):
    content = [
        ["Family games"],
        ["date", "player", "Fours", "five_of_a_kind", "five_of_a_kind_bonus", "total"],
        ["2024-03-01", "Ann", 12, 50, 100, 162],
        ["2024-03-01", "Bo", 13, "fifty", "", ""],
        [],
        ["2024-03-01", "ann", 12, 0, 100, ""],
        ["2024-03-02", "", 12, 50, 0, 63],
        ["2024-03-02", "Bo", "", "", "", ""],
        ["2024-03-02", "Cy", "", "", "", 9999],
        ["2024-03-02", "Di", "", "", "", 1, 234],
    ]
    response = upload(ada, content)
    assert faults(response) == [
        ("rows.4.Fours", "impossible_points"),
        ("rows.4.five_of_a_kind", "invalid"),
        ("rows.6.five_of_a_kind_bonus", "impossible_points"),
        ("rows.6.player", "duplicate"),
        ("rows.7.player", "required"),
        ("rows.7.total", "wrong_total"),
        ("rows.8.total", "required"),
        ("rows.9.total", "impossible_points"),
        ("rows.10.7", "unknown_column"),
    ]
    assert response.json()["errors"][0]["detail"] == (
        "Row 4, column “Fours”: This box cannot hold 13. The nearest scores are 12 and 16."
    )
    assert sheets(ada) == []


def test_a_column_is_skipped_only_if_no_points_can_be_lost(ada):
    misspelt = [["date", "player", "ones", "Chanse"], ["2024-03-01", "Ann", 3, 22]]
    assert faults(upload(ada, misspelt)) == [("rows.1.Chanse", "unknown_column")]
    twice = [["date", "player", "ones", "1s"], ["2024-03-01", "Ann", 3, 3]]
    assert faults(upload(ada, twice)) == [("rows.1.1s", "repeated")]
    with_total = [["date", "player", "ones", "Beers", "total"], ["2024-03-01", "Ann", 3, 2, 3]]
    assert ok(upload(ada, with_total), 201)["ignored_columns"] == ["Beers"]


def test_a_row_is_not_guessed_into_a_game(ada):
    content = [[*TOTALS, "game"], ["2024-03-01", "Ann", 200, 1], ["2024-03-01", "Bo", 210, ""]]
    assert faults(upload(ada, content)) == [("rows.3.game", "required")]


def test_a_control_character_is_named_with_its_cell(ada):
    content = [TOTALS, *(["2024-03-01", name, 200] for name in ("Ann", "B\0o", "Cy", "Di"))]
    assert faults(upload(ada, content)) == [("rows.3.player", "invalid")]


def test_a_fault_names_its_worksheet_when_there_are_several(ada):
    content = as_xlsx(
        A=[TOTALS, ["2023-01-01", "Ann", 1]], B=[TOTALS, ["2024-01-01", "Bo", "#REF!"]]
    )
    assert "Worksheet “B”, row 2, column “total”" in ok(upload(ada, content), 400)["detail"]


def test_a_total_alone_gives_a_null_scorecard(ada):
    content = [
        ["date", "game", "player", "total"],
        ["2024-03-01", 1, "Ann", 200],
        ["2024-03-01", 2, "Ann", "1.005"],
        ["2024-03-01", 1, "Bo", 210],
    ]
    assert counts(upload(ada, content)) == (2, 0)
    second, first = sheets(ada)
    assert (column(first, "scorecard"), first["winners"]) == ([None, None], [2])
    assert column(second, "total") == [1005]
    assert refused(ada.post(at(first, "entries"), entry(1, "ones", 1))) == (409, "total_only")


def test_games_that_are_there_already_are_skipped_even_after_a_correction(ada):
    assert counts(upload(ada, ROWS)) == (1, 0)
    enter(ada, sheets(ada)[0], 2, "ones", 1, replace=True)
    again = [["game", *ROWS[0]], *([game, *row] for game in (1, 2) for row in ROWS[:0:-1])]
    assert counts(upload(ada, again, dry_run=True), 200) == (1, 1)
    assert counts(upload(ada, again)) == (1, 1)
    assert counts(upload(ada, again)) == (0, 2)


def test_an_imported_bonus_rests_on_the_five_of_a_kind_box(ada):
    upload(ada, [[*ROWS[0], "five_of_a_kind_bonus"], [*ROWS[1], 200]])
    [sheet] = sheets(ada)
    assert card(sheet)["total"] == TOTAL + 200
    assert card(enter(ada, sheet, 1, "five_of_a_kind", 0, replace=True))["total"] == TOTAL - 50


def test_the_download_keeps_formulas_as_text_and_imports_again(ada, bob):
    names = ["=1+1", "+Ann", "-Bo", "@Cy", "'t Hart", 'Di, "the Dice"; Jr']
    played(ada, dict(zip(names, range(5, 11), strict=True)), note="=cmd()\nsecond line")
    unfinished = start(ada, ada, "Bo", ruleset="hizee")
    enter(ada, unfinished, 1, "five_of_a_kind", "66666")
    enter(ada, unfinished, 1, "flush", "66666")
    do(ada, start(ada, "Nobody came", ruleset="yatzy"), "finish")
    upload(ada, [TOTALS, ["1985-03-01", "Oma", 0]])

    content = ada.get("/me/sheets.csv").content

    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]
    assert counts(upload(ada, content)) == (0, 4)
    assert counts(upload(bob, content, ruleset="")) == (4, 0)
    assert bob.get("/me/sheets.csv").content == content

    def shown(sheet):
        return sheet["note"], sheet["status"], column(sheet, "name"), column(sheet, "scorecard")

    assert list(map(shown, sheets(bob))) == list(map(shown, sheets(ada)))
    assert ada.get("/me/sheets.csv", ruleset="yatzy").text.count("\r\n") == 2


def test_an_import_is_safe_to_retry_and_a_dry_run_uses_no_key(ada):
    key = {"Idempotency-Key": "k"}
    assert counts(upload(ada, ROWS, key, dry_run=True), 200) == (1, 0)
    assert ok(upload(ada, ROWS, key), 201) == ok(upload(ada, ROWS, key), 201)
    assert refused(upload(ada, ROWS[:2], key)) == (422, "idempotency_key_reused")


def test_who_may_import_and_how_much(ada, settings, monkeypatch):
    assert refused(upload(Api().as_guest(), ROWS)) == (403, "full_account_needed")
    assert faults(upload(ada, ROWS, ruleset="")) == [("ruleset", "required")]
    with files._one_at_a_time():
        assert refused(upload(ada, ROWS)) == (503, "import_busy")
    monkeypatch.setattr(keeping, "MAX_SHEETS", 0)
    settings.RATE_LIMITS_ON = True
    answers = [refused(upload(ada, ROWS))[1] for _ in range(11)]
    assert answers == [*["too_many_sheets"] * 10, "rate_limited"]
    assert refused(upload(ada, ROWS, dry_run=True)) == (409, "too_many_sheets")


@pytest.mark.parametrize(("content", "status"), [(ROWS, 200), (b"no header", 400)])
def test_slow_dry_runs_use_up_their_limit_sooner(ada, bob, settings, monkeypatch, content, status):
    settings.RATE_LIMITS_ON = True
    monkeypatch.setattr(files, "monotonic", itertools.count(step=30).__next__)
    answers = [upload(ada, content, dry_run=True).status_code for _ in range(5)]
    assert answers == [*[status] * 4, 429]
    assert counts(upload(bob, ROWS, dry_run=True), 200) == counts(upload(ada, ROWS)) == (1, 0)


def test_a_file_that_is_too_large_is_refused_unread(ada, monkeypatch):
    monkeypatch.setattr(unpacking, "_run_program", None)
    assert refused(upload(ada, bytes(unpacking.MAX_FILE_BYTES + 1))) == (413, "body_too_large")
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(unpacking.MAX_UNPACKED_BYTES + 1))
    assert "unpack to 20 MiB" in ok(upload(ada, packed.getvalue()), 413)["detail"]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b" \r\n", "required"),
        (b"when,who\n2024-03-01,Ann\n", "no_header"),
        (as_csv([TOTALS]), "empty"),
        (as_csv([TOTALS, ["2024-03-01", '"Ann', 1], ["2024-03-02", "Bo", 2]]), "malformed"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "unreadable"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(ada, content, code):
    assert faults(upload(ada, content)) == [("file", code)]


def test_a_file_is_read_in_a_process_with_limits(ada, monkeypatch):
    assert counts(upload(ada, as_xlsx(Games=ROWS), {"Idempotency-Key": "k"})) == (1, 0)
    zipfile.ZipFile(no_workbook := io.BytesIO(), "w").close()
    assert faults(upload(ada, no_workbook.getvalue())) == [("file", "unreadable")]
    hurried = f"import {spreadsheet.__name__} as s; s.MAX_CPU_SECONDS = 0.001; s.main()"
    monkeypatch.setattr(unpacking, "_PROGRAM", (sys.executable, "-c", hurried))
    assert faults(upload(ada, ROWS)) == [("file", "too_large")]
    monkeypatch.setattr(unpacking, "MAX_WAIT_SECONDS", 0)
    assert refused(upload(ada, ROWS)) == (503, "import_busy")
