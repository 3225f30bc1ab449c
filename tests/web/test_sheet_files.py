"""Importing, downloading and printing score sheets."""

import re

import pytest
from playwright.sync_api import expect

from tests.clubs.steps import found
from tests.web.score_sheets import address, awkward_sheets, totals
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow

OLD_SHEETS = "Date;Player;Total;Snacks\r\n3/4/2021;Zoë;250;yes\r\n3/4/2021;Bob;{};no\r\n"


def choose(person, content):
    file = {"name": "old.csv", "mimeType": "text/csv", "buffer": content}
    person.page.get_by_label("File", exact=True).set_input_files(file)


def test_a_file_is_previewed_imported_once_and_downloaded(visitor, stack):
    api = stack.api().sign_up()
    keeper = visitor(api, **SMALL_PHONE).open("/import-sheets?ruleset=classic")
    keeper.expect_failed_requests("400")
    choose(keeper, b"x" * 3_000_000)
    keeper.sees("That file is over 2 MB.")
    choose(keeper, OLD_SHEETS.format("lots").encode("utf-8-sig"))
    expect(keeper.page.locator(".sheet-history li")).to_contain_text([re.compile("row 3", re.I)])

    choose(keeper, OLD_SHEETS.format(199).encode("utf-8-sig"))
    keeper.sees("The dates can be read in two ways.")
    keeper.page.get_by_label("3 April").check()
    expect(keeper.page.locator(".sheet-history li")).to_have_text("Apr 3, 2021Zoë 250 · Bob 199")
    keeper.sees("Columns left out: Snacks.")
    assert api.read("/sheets")["results"] == []
    keeper.press("Import the new games")
    keeper.sees("Zoë wins with 250")

    with keeper.page.expect_download() as download:
        keeper.press("Download")
    keeper.go(address(api.read("/sheets")["results"][0]))
    expect(totals(keeper)).to_have_text(["250", "199"])
    keeper.go("/import-sheets?ruleset=classic")
    choose(keeper, download.value.path().read_bytes())
    keeper.sees("New games: 0. Here already: 1.")
    expect(keeper.button("Import the new games")).to_have_count(0)


def test_an_import_whose_answer_is_lost_can_still_be_filed_with_a_club(visitor, stack):
    api = stack.api().sign_up()
    keeper = visitor(api).open(f"/import-sheets?ruleset=classic&club={found(api)['id']}")
    choose(keeper, b"date,player,total\n2021-04-03,Ann,250\n")
    keeper.sees("New games: 1.")
    keeper.expect_failed_requests("net::ERR_")
    keeper.page.route("**/sheet-imports?*", lambda route: (route.fetch(), route.abort()), times=1)
    keeper.press("Import the new games")
    keeper.sees("The server cannot be reached.")
    keeper.press("Import the new games")
    expect(keeper.button("File the chosen (1)")).to_be_visible()


def test_a_blank_or_filled_sheet_prints_alone_on_one_page(visitor, stack):
    api = stack.api().as_guest()
    reader = visitor(api, color_scheme="dark", viewport={"width": 700, "height": 1000})
    for path in ("/blank-sheet?ruleset=hizee", awkward_sheets(api)["sheet of twelve"]):
        page = reader.open(path).page
        page.emulate_media(media="print")
        expect(page.locator(":is(a, .button, input, select):visible")).to_have_count(0)
        expect(page.locator("tfoot td").last).to_have_css("color", "rgb(0, 0, 0)")
        assert page.evaluate("document.documentElement.scrollWidth") == 700
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, (path, paper)
        page.emulate_media(media="screen")
