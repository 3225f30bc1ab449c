"""No control is covered or out of reach, on any page or dialog, whatever the screen and font."""

import pytest
from playwright.sync_api import expect

from tests.solver.fixtures import solved
from tests.stack import eventually
from tests.web.club_nights import awkward_club
from tests.web.score_sheets import awkward_sheets, cell, enter, sheet_shown, write
from tests.web.screens import ENLARGED, LAPTOP, SCREENS, SIDEWAYS, UPRIGHT, Inspector
from tests.web.tour import every_page, page_of, with_widest_name

pytestmark = pytest.mark.slow


SET_STYLE = """css => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets[1] = sheet; // after the wide font, and in place of the last one
}"""
FONT_SIZE = "element => parseFloat(getComputedStyle(element).fontSize)"


@pytest.fixture(scope="module")
def tour(stack, duel):
    api, addresses = every_page(stack)
    eventually(lambda: api.read("/me/mistakes")["results"])
    eventually(lambda: api.read(addresses["closed contest"])["status"] == "closed")
    return api, addresses


@pytest.fixture
def claimable(stack):
    """A player whose table has everything at once: a clock, loaded dice, Hint and Claim."""
    api, rival = with_widest_name(stack), with_widest_name(stack, "M")
    game = rival.create("hizee", "me open", rated=False, loaded_dice=True)
    rival.do(rival.play_turn(api.do(game, "join")), "resign")
    return api, api.do(game, "roll")


def assert_no_faults(found):
    lines = [f"{place}, {fault}" for place, faults in found.items() for fault in faults]
    assert not lines, "\n".join(lines)


def faults_of_dialog(person, inspector, opener):
    """Open a dialog, inspect it, and check that Back closes it and stays on the page."""
    address, dialog = person.page.url, person.page.get_by_role("dialog")
    # A real key or tap could come so soon after the last that the client drops it as a bounce.
    opener.focus()
    opener.dispatch_event("click")
    expect(dialog).to_be_visible()
    faults = inspector.faults()
    person.page.go_back()
    expect(dialog).to_have_count(0)
    expect(opener).to_be_focused()
    assert person.page.url == address
    return faults


def test_every_page(visitor, tour):
    api, addresses = tour
    reader = visitor(api).open("/rules")
    inspector, found = Inspector(reader.page), {}
    for place, address in addresses.items():
        reader.go(address)
        found[place] = inspector.faults()
    assert_no_faults(found)


def test_a_newcomers_pages_and_the_menu(visitor, tour):
    _, addresses = tour
    newcomer = visitor().open("/")
    inspector, found = Inspector(newcomer.page), {}
    for address in (addresses["waiting room"], addresses["open contest"], "/"):
        newcomer.go(address)
        found[address] = inspector.faults()
    inspector.show_on(UPRIGHT)
    newcomer.press("More")
    found["menu"] = inspector.faults()
    assert_no_faults(found)


def test_the_table_and_its_dialogs(visitor, claimable, duel):
    api, game = claimable
    player = visitor(api)
    player.page.add_init_script("delete Navigator.prototype.clipboard")  # as on plain http
    player.open_game(game)
    inspector = Inspector(player.page)
    found = {"table": inspector.faults()}
    for label in ("Phrases", "How to play", "Legend", "Fair dice", "Copy link", "Report", "Resign"):
        found[label] = faults_of_dialog(player, inspector, player.button(label))
    found["Claim"] = faults_of_dialog(player, inspector, player.button("Claim the win"))
    zero = player.page.locator("[data-state=zero]").first
    found["Take 0"] = faults_of_dialog(player, inspector, zero)

    player.go(page_of(api.do(api.create(), "roll")))
    found["Hint"] = faults_of_dialog(player, inspector, player.button("Hint"))
    assert_no_faults(found)


def test_the_dialogs_of_other_pages(visitor, tour):
    api, addresses = tour
    reader = visitor(api).open("/rules")
    inspector, found = Inspector(reader.page), {}
    for place, labels in {
        "friend": ("Remove friend", "Block", "Report"),
        "invitation": ("Decline",),
        "waiting room": ("Cancel the game",),
        "closed contest": ("Fair dice", "Share my result"),
        "/account": ("Delete my account",),
    }.items():
        reader.go(addresses[place])
        for label in labels:
            found[f"{place}: {label}"] = faults_of_dialog(reader, inspector, reader.button(label))
    reader.go("/practice")
    box = reader.page.locator(".box[aria-disabled=false]").first
    found["practice's answer"] = faults_of_dialog(reader, inspector, box)
    assert_no_faults(found)


def test_a_score_sheet_and_its_dialogs(visitor, stack, tables):
    solved(tables, "hizee")
    api = with_widest_name(stack)
    keeper = visitor(api).open(awkward_sheets(api)["sheet of twelve"])
    inspector, found = Inspector(keeper.page), {}
    for label in ("Dice", "Share", "History", "Review", "My column", "Edit", "Finish", "Delete"):
        found[label] = faults_of_dialog(keeper, inspector, keeper.button(label))
    found["points"] = faults_of_dialog(keeper, inspector, cell(keeper, 1, "chance"))

    keeper.press("Dice")
    keeper.page.keyboard.type("12346")
    keeper.press("Hint")
    keeper.sees("Final score")
    found["hint"] = inspector.faults()
    keeper.page.go_back()

    keeper.expect_failed_requests("net::ERR_", "409")
    keeper.page.context.set_offline(True)
    enter(keeper, 2, "ones", 1)
    keeper.sees("waiting on this device")
    found["offline"] = inspector.faults()
    write(api, sheet_shown(keeper), 2, "ones", points=2)
    keeper.page.context.set_offline(False)
    keeper.sees("Somebody else entered 2")
    found["clash"] = inspector.faults()
    assert_no_faults(found)


def test_the_editor_with_a_box_open_and_its_dialogs(visitor, tour):
    api, _ = tour
    author = visitor(api).open("/editor?from=hizee")
    author.expect_failed_requests("400")
    inspector = Inspector(author.page)
    author.tap(author.page.locator(".summary").nth(1))
    author.page.get_by_label("It scores").fill("many")
    author.sees("Put the rules right")
    found = {"open box": inspector.faults()}
    for label in ("Add a box", "Remove", "Discard this draft"):
        found[label] = faults_of_dialog(author, inspector, author.button(label))
    assert_no_faults(found)


def test_a_clubs_dialogs(visitor, stack):
    api = with_widest_name(stack)
    addresses = awkward_club(api, with_widest_name(stack, "M"))
    admin = visitor(api).open("/rules")
    inspector, found = Inspector(admin.page), {}
    for place, labels in {
        "clubs": ("Start a club",),
        "club": ("Invite", "Settings"),
        "club's members": ("Add by name", f"Edit {'W' * 40}"),
        "club's seasons": (f"Edit {'W' * 80}",),
    }.items():
        admin.go(addresses[place])
        for label in labels:
            found[label] = faults_of_dialog(admin, inspector, admin.button(label))
    admin.go(addresses["bracket"])
    ready = admin.page.locator(".match[data-status=ready]").first
    found["match"] = faults_of_dialog(admin, inspector, ready)
    assert_no_faults(found)


def test_roll_is_never_below_the_fold(visitor, claimable):
    api, game = claimable
    player = visitor(api, has_touch=True).open_game(game)
    inspector = Inspector(player.page)
    for screen in (UPRIGHT, SIDEWAYS):
        inspector.show_on(screen)
        for part in (".roll", ".claim", ".dice", ".scorecard"):
            expect(player.page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_masthead_is_one_line(visitor, stack):
    for api in (None, stack.api().as_guest()):
        page = visitor(api).open("/rules").page
        inspector = Inspector(page)
        for screen in SCREENS:
            inspector.show_on(screen)
            controls = page.locator(".masthead :is(a, button):visible").all()
            boxes = [control.bounding_box() for control in controls]
            lowest_top = max(box["y"] for box in boxes)
            assert all(box["y"] + box["height"] > lowest_top for box in boxes), screen


def test_the_comparisons_totals_are_large_enough_to_read(visitor, tour):
    api, addresses = tour
    reader = visitor(api).open(addresses["closed contest"])
    Inspector(reader.page).show_on(UPRIGHT)
    assert reader.page.locator(".compared").get_by_text("Total").first.evaluate(FONT_SIZE) >= 12


def test_the_font_is_widened_and_the_text_enlarged(visitor):
    page = visitor().open("/rules").page
    inspector, link = Inspector(page), page.get_by_role("link", name="Are the dice fair?")
    inspector.show_on(LAPTOP)
    size = link.evaluate(FONT_SIZE)
    assert link.bounding_box()["width"] > 0.55 * size * len("Are the dice fair?")
    inspector.show_on(ENLARGED)
    assert link.evaluate(FONT_SIZE) == pytest.approx(2 * size)


def test_the_check_finds_each_kind_of_fault(visitor, claimable):
    api, game = claimable
    player = visitor(api).open_game(game)
    inspector = Inspector(player.page)
    inspector.show_on(UPRIGHT)

    def faults_with(css):
        player.page.evaluate(SET_STYLE, css)
        return "\n".join(inspector.faults_now())

    over_claim = ".spare { position: fixed; inset: 0; width: auto; height: auto; clip-path: none }"
    for css, fault in {
        over_claim: '"Claim the win" is covered by span.spare',
        ".tools { width: 30rem }": "it scrolls sideways",
        ".claim { position: fixed; left: 95vw }": '"Claim the win" is off the side of the screen',
        ".claim { position: fixed; top: 100vh }": '"Claim the win" cannot be scrolled to',
        ".levers { width: 4rem; flex-wrap: nowrap; overflow: hidden }": '"Hint" is cut off',
        ".claim { flex: none; width: 2rem }": '"Claim the win" is too narrow for its text',
        ".prompt { font-size: 10px }": "is too small to read",
    }.items():
        assert fault in faults_with(css)
    player.press("Legend")
    assert "scrolls out of sight" in faults_with("dialog > .button.close { position: static }")
