"""Writing, saving, sharing and retiring house rules in the browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.api_client import PASSWORD, ok
from tests.web.figures import number
from tests.web.house_rules import MARKUP, save
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


SAVE = "Save these rules"
SAVED_PAGE = re.compile(r"/rules/\w+$")
AS_POSTED = """async ruleset => {
    const main = document.querySelector("script[type=module]").src;
    const { draftOf, rulesetBody } = await import(new URL("house-rules/draft.js", main));
    return JSON.parse(JSON.stringify(rulesetBody(draftOf(ruleset))));
}"""


@pytest.fixture
def author(visitor, stack):
    """Someone with an account and a phone. Faults are 400s, and a missing table is a 503."""
    person = visitor(stack.api().sign_up(), **SMALL_PHONE)
    person.expect_failed_requests("400", "503")
    return person


def control(person, label):
    return person.page.get_by_label(label, exact=True)


def enter(person, fields, within=None):
    scope = within or person.page
    for label, value in fields.items():
        box, menu, text = (
            scope.get_by_role(role, name=label, exact=True)
            for role in ("checkbox", "combobox", "textbox")
        )
        if isinstance(value, bool):
            box.set_checked(value)
        elif menu.or_(text).evaluate("field => field.localName") == "select":
            menu.select_option(label=value)
        else:
            text.fill(value)


def entry(person, name):
    return person.page.locator(".summary", has=person.page.get_by_text(name, exact=True))


def group(person, name):
    return person.page.get_by_role("group", name=name, exact=True)


def mine(person):
    return person.api().read("/rulesets", mine="true")["results"]


def shows_fault(field, text):
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(field).to_have_accessible_description(re.compile(text))


def test_every_part_of_the_rules_is_set_with_controls(author):
    start = save(author.open("/house-rules").api(), {"boxes": [{"id": "old", "adds": "all"}]})
    author.go(f"/rules/{start['id']}").follow("Make my own version")
    enter(author, {"Name": "Sunday dice", "Description (optional)": "As Gran plays it."})
    enter(author, {"Rolls in a turn": "2", "Order of the boxes": "From bottom to top"})
    enter(author, {"Allow loaded dice": True, "Colour the faces": True, "Colour of 2": "Purple"})
    enter(author, {"Joker": "Free joker", "Bonus for more five alike": "Once their box has points"})
    enter(author, {"Bonus for each": " 75 "})
    author.press("Add a bonus")
    author.press("Add a tier")
    enter(author, {"From subtotal": "80", "Bonus": "60"}, group(author, "Tier 2"))

    author.press("Add a box")
    author.tap(entry(author, "Five of a kind"))
    author.press("Add a box")
    author.tap(entry(author, "A box of my own"))
    enter(author, {"Label": "Gran's", "Short": "GR", "Id": "Big One", "It needs": "Certain faces"})
    enter(author, {"Faces": "6, 6", "Sum at least": "20", "Sum at most": "29"})
    author.press("Add another way to fit")
    second = {"Which": "Two pairs", "Those dice in one colour": True}
    enter(author, second, group(author, "Way 2 to fit"))
    author.press("Add another way to fit")
    third = {"Or it needs": "Faces in a row", "How many": "Five in a row"}
    enter(author, third, group(author, "Way 3 to fit"))
    enter(author, {"It scores": "10", "And adds": "The dice that match", "It takes a joker": True})
    author.press("Move up")
    author.tap(entry(author, "Old"))
    author.press("Remove")
    author.confirm("Remove")
    author.tap(entry(author, "Ones to sixes"))
    enter(author, {"Box 1": "Aces"})

    enter(author, {f"Die {n}": face for n, face in enumerate("66451", 1)})
    expect(author.box("big_one")).to_have_text("Gran's22")
    expect(author.box("ones")).to_have_text("Aces1")

    author.press(SAVE)
    expect(author.heading).to_have_text("Sunday dice")
    author.sees("As Gran plays it.")
    author.sees("up to 2 times a turn")
    author.sees("The order is fixed, from Five of a kind to Aces.")
    (saved,) = (each for each in mine(author) if each["id"] != start["id"])
    assert saved["rules"] == {
        "rolls_per_turn": 2,
        "order": "up",
        "joker": "free",
        "allows_loaded_dice": True,
        "upper_bonus": [{"threshold": 63, "points": 35}, {"threshold": 80, "points": 60}],
        "five_of_a_kind_bonus": {"points": 75, "after": "box"},
        "colors": ["black", "purple", "green", "green", "red", "black"],
        "boxes": [
            {
                "id": "big_one",
                "needs": [
                    {"faces": [6, 6], "sum_at_least": 20, "sum_at_most": 29},
                    {"sets": [2, 2], "one_color": True},
                    {"run": 5},
                ],
                "points": 10,
                "adds": "matched",
                "takes_joker": True,
            },
            {
                "id": "five_of_a_kind",
                "needs": [{"sets": [5]}],
                "points": 50,
                "adds": "nothing",
                "takes_joker": False,
            },
        ],
    }
    author.sees("a perfect player averages")
    worth = author.api().read(f"/rulesets/{saved['id']}")["expected_score"]
    author.sees(f"averages {number(worth, 1)} points")


def test_an_untouched_draft_has_the_rules_and_labels_that_it_started_from(author):
    api = author.open("/house-rules").api()
    origins = api.read("/rulesets")["results"] + api.read("/starting-points")["results"]
    expect(author.page.locator("a[href^='/editor?']")).to_have_count(len(origins))
    for origin in origins:
        body = author.page.evaluate(AS_POSTED, origin)
        copy = ok(api.post("/rulesets", {**body, "dry_run": True}))
        assert copy["rules"] == origin["rules"]
        assert [(box["label"], box["short"]) for box in copy["categories"]] == [
            (box["label"], box["short"]) for box in origin["categories"]
        ]


def test_generated_labels_are_not_saved_so_each_reader_gets_them_in_their_language(author):
    def labels_sent_by(button):
        def is_save(request):
            return "labels" in (request.post_data or "") and "dry_run" not in request.post_data

        with author.page.expect_request(is_save) as sent:
            author.press(button)
        author.page.wait_for_url(SAVED_PAGE)
        return {box: own for box, own in sent.value.post_data_json["labels"].items() if own}

    author.open("/editor?from=yatzy")
    author.tap(entry(author, "Ones to sixes"))
    enter(author, {"Box 1": "Aces"})
    own = {"ones": {"label": "Aces"}, "five_of_a_kind": {"label": "Yatzy"}}
    assert labels_sent_by(SAVE) == own

    author.follow("Edit name and labels")
    enter(author, {"Short": "II"}, within=group(author, "Box 2"))
    assert labels_sent_by("Save") == {**own, "twos": {"short": "II"}}


def test_each_fault_is_shown_at_its_control(author):
    author.open("/editor?from=classic")
    enter(author, {"Name": " ", "From subtotal": "lots"})
    author.tap(entry(author, "Five of a kind"))
    author.press("Remove")
    author.confirm("Remove")
    author.tap(entry(author, "Full house"))
    enter(author, {"Sum at most": "5"})
    author.sees("No hand can fit this box.")
    author.tap(entry(author, "Chance"))
    enter(author, {"It needs": "Certain faces", "Faces": "6 7"})
    shows_fault(control(author, "Faces"), "each from 1 to 6")
    shows_fault(control(author, "Name"), "Fill this in")
    shows_fault(control(author, "From subtotal"), "whole number from 1 to 105")
    shows_fault(control(author, "Joker"), "needs the five-of-a-kind box")
    expect(entry(author, "Full house")).to_contain_text("No hand can fit this box.")

    enter(author, {"Name": "Mended", "From subtotal": "60", "Joker": "No joker"})
    enter(author, {"Bonus for more five alike": "No bonus"})
    author.tap(entry(author, "Full house"))
    enter(author, {"Sum at most": ""})
    author.press(SAVE)
    expect(control(author, "Faces")).to_be_focused()
    expect(control(author, "Faces")).to_be_in_viewport()
    assert mine(author) == []
    enter(author, {"Faces": "66"})
    expect(author.page.locator(".error:not(:empty)")).to_have_count(0)


def test_a_newcomers_draft_outlives_a_reload_back_an_outage_and_signing_up(visitor):
    newcomer = visitor(**SMALL_PHONE).open("/house-rules")
    newcomer.expect_failed_requests("ERR_INTERNET_DISCONNECTED")
    newcomer.tap(newcomer.page.locator("a[href='/editor?start=kniffel']"))
    enter(newcomer, {"Name": "Half done"})
    expect(newcomer.box("chance")).to_contain_text("19")
    newcomer.page.reload()
    expect(control(newcomer, "Name")).to_have_value("Half done")

    newcomer.page.context.set_offline(True)
    enter(newcomer, {"Rolls in a turn": "4", "Die 1": "6"})
    newcomer.sees("The server cannot be reached.")
    newcomer.page.context.set_offline(False)
    expect(newcomer.box("chance")).to_contain_text("23")

    newcomer.page.go_back()
    newcomer.tap(newcomer.page.locator("a[href='/editor?from=yatzy']"))
    enter(newcomer, {"Name": "Another idea"})
    newcomer.page.go_back()
    newcomer.tap(newcomer.page.get_by_role("link", name="Half done"))
    newcomer.tap(newcomer.page.locator("main").get_by_role("link", name="Sign up"))
    name = f"author-{newcomer.api().read('/me')['id'][-8:]}"
    newcomer.fill_in("Sign up", {"Username": name, "Password": PASSWORD})
    expect(newcomer.button(SAVE)).to_be_visible()
    expect(control(newcomer, "Rolls in a turn")).to_have_value("4")

    newcomer.press("Discard this draft")
    newcomer.confirm("Discard")
    expect(control(newcomer, "Rolls in a turn")).to_have_value("3")
    newcomer.go("/house-rules").sees("Another idea")
    expect(newcomer.page.get_by_text("Half done")).to_have_count(0)


def test_rules_are_saved_once_though_the_answer_is_lost(author):
    def lose_the_answer(route):
        if route.request.post_data_json.get("dry_run"):
            return route.continue_()
        route.fetch()
        return route.abort()

    author.expect_failed_requests("ERR_FAILED")
    author.open("/house-rules").go("/editor?from=lucky_dice")
    author.page.route("**/api/v1/rulesets?*", lose_the_answer)
    author.button(SAVE).dblclick()
    author.sees("The server cannot be reached.")
    author.page.unroute("**/api/v1/rulesets?*")
    author.page.reload()
    author.button(SAVE).dblclick()
    author.page.wait_for_url(SAVED_PAGE)
    assert [each["name"] for each in mine(author)] == ["My Lucky Dice"]
    author.page.go_back()
    author.sees("My rules")
    expect(author.page.get_by_text("Not saved")).to_have_count(0)


def test_the_owner_renames_and_retires_and_a_stranger_plays_or_reports(author, visitor, stack):
    id = save(author.open("/house-rules").api())["id"]
    author.go(f"/rules/{id}").follow("Edit name and labels")
    enter(author, {"Name": "", "Box 7": MARKUP})
    author.press("Save")
    shows_fault(control(author, "Name"), "Fill this in")
    author.page.reload()
    enter(author, {"Name": MARKUP})
    author.press("Save")
    expect(author.heading).to_have_text(MARKUP)

    stranger = visitor(stack.api().as_guest()).open(f"/rules/{id}")
    expect(stranger.page.locator(".legend strong").last).to_have_text(MARKUP)
    expect(stranger.button("Retire")).to_have_count(0)
    stranger.press("Report")
    control(stranger, "Offensive name").check()
    with stranger.page.expect_response("**/reports?*") as sent:
        stranger.confirm("Send the report")
    assert (sent.value.status, sent.value.request.post_data_json["ruleset"]) == (201, id)
    stranger.go(f"/editor/{id}").sees("Only the owner")
    stranger.go(f"/new?ruleset={id}")
    expect(stranger.page.get_by_role("radio", name=MARKUP)).to_be_checked()

    author.press("Retire")
    author.confirm("Retire")
    author.sees("These rules are retired")
    author.go("/house-rules").sees("Retired")
    stranger.expect_failed_requests("409")
    stranger.press("Start the game")
    stranger.sees("These house rules have been retired")
    stranger.page.reload()
    stranger.sees("has been retired, so choose other rules")
