"""The client in another language, on a site whose host has added the pseudo-language."""

import re

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.api_client import PASSWORD, ok
from tests.languages import pseudo
from tests.languages.pseudo import translate
from tests.solver.fixtures import solved, spreads_of
from tests.stack import Stack, eventually
from tests.web.installing import INSTALL_SECONDS, installed, proxy_to
from tests.web.pseudo_language import CODE, NAME, untranslated
from tests.web.score_sheets import address, cell, enter, has_boxes, start, waiting
from tests.web.screens import UPRIGHT, Inspector
from tests.web.tour import every_page
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow

GREEK = {"locale": "el-CY"}
KEPT_CATALOGUES = """async () => {
    const names = await caches.keys();
    const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().map(({ url }) => url).filter((url) => url.includes("/catalogues/"));
}"""
# These are the same in every language.
PROPER_NAMES = ["Rollbook", "API", "CSV", "NDJSON", "Parquet"]
DIALOGS = {
    "/": ["Language"],
    "/account": ["Delete my account"],
    "table of six": ["How to play", "Legend", "Fair dice", "Resign"],
    "friend": ["Remove friend", "Block", "Report"],
    "invitation": ["Decline"],
    "waiting room": ["Cancel the game"],
    "closed contest": ["Fair dice"],
    "sheet of twelve": ["Dice", "Share", "History", "My column", "Edit", "Finish", "Delete"],
    "editor with room": ["Add a box"],
    "clubs": ["Start a club"],
    "club": ["Invite", "Settings"],
    "club's members": ["Add by name"],
}


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    folder = pseudo.write(tmp_path_factory.mktemp("locale"), CODE)
    tables = str(settings.SOLVER_TABLES_DIR)
    with Stack(ROLLBOOK_LOCALE_DIR=str(folder), ROLLBOOK_TABLES_DIR=tables) as running:
        yield running


@pytest.fixture
def host(stack):
    with proxy_to(stack) as proxy:
        yield proxy


def is_in(person, code):
    expect(person.page.locator("html")).to_have_attribute("lang", code)
    expect(person.page.locator("#links a").first).to_have_text(said("Play", code))
    expect(person.heading).to_be_visible()


def said(text, code=CODE):
    return translate(text) if code == CODE else text


def choose(person, name):
    person.tap(person.page.locator("#language"))
    person.confirm(name)


def switch(person, name, code):
    choose(person, name)
    is_in(person, code)


def sign_in(person, api):
    person.page.locator("[name=username]").fill(api.account["username"])
    person.page.locator("[name=password]").fill(PASSWORD)
    person.page.keyboard.press("Enter")
    person.page.wait_for_url("**/games")


def names_on(stack):
    """List the names that the tour's pages may show. None is an English word."""
    usernames = [name for (name,) in stack.sql("SELECT username FROM accounts_account") if name]
    return [*PROPER_NAMES, "Ann", *usernames]


def test_every_page_is_translated_and_fits_a_small_phone(visitor, stack, tables):
    spreads_of(tables), solved(tables, "hizee")
    api, addresses = every_page(stack)
    eventually(lambda: api.read("/me/mistakes")["results"])
    eventually(lambda: api.read(addresses["closed contest"])["status"] == "closed")
    addresses["editor with room"] = "/editor?from=hizee"
    names, found = names_on(stack), []
    signed_out = {f"{path}, signed out": path for path in ("/", "/sign-in", "/sign-up", "/games")}
    for who, places in ((api, addresses), (None, signed_out)):
        reader = visitor(who, **GREEK).open("/rules")
        reader.expect_failed_requests("400")  # The editor refuses the pseudo-language's labels.
        inspector = Inspector(reader.page)
        inspector.show_on(UPRIGHT)
        for place, path in places.items():
            reader.go(path)
            for label in [None, *DIALOGS.get(place, [])]:
                if label:
                    reader.button(translate(label)).dispatch_event("click")
                    expect(reader.page.get_by_role("dialog")).to_be_visible()
                    expect(reader.page.locator(".loading")).to_have_count(0)
                faults = untranslated(reader.page, names) + inspector.faults_on(UPRIGHT)
                found += [f"{place}, {label or 'page'}: {fault}" for fault in faults]
                if label:
                    reader.page.go_back()
                    expect(reader.page.locator("dialog")).to_have_count(0)
    assert not found, "\n".join(found)


def test_the_check_finds_english_wherever_it_is(visitor):
    page = visitor(**GREEK).open("/sign-in").page
    assert untranslated(page, PROPER_NAMES) == []
    page.evaluate(
        """() => {
            document.querySelector("h1").append(" Ann added a Wow");
            document.querySelector("input").placeholder = "Annual";
            document.querySelector("#inbox").ariaLabel = "3 days ago";
        }"""
    )
    found = [
        re.search("has '(.*?)'", each)[1] for each in untranslated(page, ["Rollbook", "API", "Ann"])
    ]
    assert found == ["days ago", "added a Wow", "Annual"]


@pytest.mark.parametrize(("locale", "code"), [("el-CY", CODE), ("en-GB", "en"), ("ja", "en")])
def test_it_starts_in_the_browsers_language_and_loads_no_other(visitor, locale, code):
    newcomer, asked = visitor(locale=locale), []
    newcomer.page.on("request", lambda request: asked.append(request.url))
    is_in(newcomer.open("/"), code)
    newcomer.tap(newcomer.page.locator(".hero button"))
    newcomer.tap(newcomer.page.locator(".roll"))
    eventually(lambda: newcomer.page.evaluate("true") and any("/me/stream" in url for url in asked))
    loaded = [url.rpartition("/")[2] for url in asked if "/catalogues/" in url]
    assert loaded == ([] if code == "en" else [f"{code}.json"])
    assert {re.search(r"lang=(\w+)|$", url)[1] for url in asked if "/api/v1/" in url} == {code}
    assert newcomer.api().read("/me")["language"] == code
    manifest = newcomer.page.locator("[rel=manifest]").get_attribute("href")
    description = newcomer.page.request.get(manifest).json()["description"]
    assert description == said("Five dice, three rolls, and a replay of every game.", code)


def test_a_catalogue_that_fails_leaves_english_until_the_next_link(visitor):
    reader = visitor(**GREEK)
    reader.expect_failed_requests("net::ERR_")
    reader.page.route("**/catalogues/**", lambda route: route.abort(), times=1)
    is_in(reader.open("/rules"), "en")
    reader.follow("Sign in")
    is_in(reader, CODE)


def test_a_guest_made_while_the_catalogue_fails_gets_the_browsers_language(visitor):
    newcomer = visitor(**GREEK)
    newcomer.expect_failed_requests("net::ERR_")
    newcomer.page.route("**/catalogues/**", lambda route: route.abort(), times=1)
    newcomer.open("/").press("Play Lucky Dice")
    expect(newcomer.page.locator(".roll")).to_be_visible()
    assert newcomer.api().read("/me")["language"] == CODE


def test_a_draft_begun_in_one_language_saves_none_of_its_generated_labels(visitor, stack):
    author = visitor(stack.api().sign_up(), **GREEK).open("/editor?from=classic")
    author.page.locator("#name").fill("Ours")
    switch(author, "English", "en")
    author.press("Save these rules")
    author.page.wait_for_url("**/rules/*")
    saved = author.api().read(f"/rulesets/{author.page.url.rpartition('/')[2]}")
    assert saved["categories"][0]["label"] == "Ones"


def test_a_switch_is_remembered_and_keeps_what_was_typed(visitor):
    newcomer = visitor(**SMALL_PHONE).open("/sign-up")
    username, password = (newcomer.page.locator(f"[name={n}]") for n in ("username", "password"))
    username.fill("zoë")
    switch(newcomer, NAME, CODE)
    expect(username).to_have_value("zoë")
    password.fill(PASSWORD)
    choose(newcomer, "English")
    newcomer.confirm(said("Cancel"))
    expect(password).to_have_value(PASSWORD)
    assert PASSWORD not in newcomer.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    is_in(newcomer.open("/rules"), CODE)


def test_a_switch_keeps_the_choices_of_a_half_made_contest(visitor, stack):
    organiser = visitor(stack.api().sign_up()).open("/host")
    fields = organiser.page.locator("main :is(input, select, textarea):not([type=datetime-local])")
    read = "fields => fields.map(({ value, checked }) => [value, checked])"
    organiser.page.locator("[name=name]").fill("Friday")
    organiser.page.locator("main [type=radio]:not(:checked)").last.check()
    organiser.page.locator("main [type=checkbox]").first.click()
    entered = fields.evaluate_all(read)
    switch(organiser, NAME, CODE)
    assert fields.evaluate_all(read) == entered


def test_a_switch_is_refused_where_a_reload_would_sign_a_guest_out(visitor):
    guest = visitor()
    guest.page.add_init_script("Storage.prototype.setItem = () => { throw new Error() }")
    guest.open("/").press("Play Lucky Dice")
    guest.has_rolls(3)
    choose(guest, NAME)
    guest.sees("This browser cannot store your choice.")
    guest.roll()


def test_a_choice_follows_the_account_to_other_devices(visitor, stack):
    api = stack.api().sign_up()
    phone = visitor(api).open("/rules")
    switch(phone, NAME, CODE)
    eventually(lambda: api.read("/me")["language"] == CODE)
    laptop = visitor().open("/sign-in")
    sign_in(laptop, api)
    is_in(laptop, CODE)

    ok(api.send("PATCH", "/me", {"language": "en"}))
    phone.look_away(False)
    eventually(lambda: phone.page.evaluate("localStorage['rollbook:language']") == '"en"')
    is_in(phone, CODE)  # It waits for a link, so that no turn is interrupted.
    phone.follow(said("Games"))
    is_in(phone, "en")


def test_an_account_that_never_chose_overrides_no_browser(visitor, stack):
    api = stack.api().sign_up()
    greek = visitor(**GREEK).open("/sign-in")
    sign_in(greek, api)
    is_in(greek.open("/account"), CODE)
    assert api.read("/me")["language"] is None

    chooser = visitor().open("/sign-in")
    switch(chooser, NAME, CODE)
    sign_in(chooser, api)
    eventually(lambda: api.read("/me")["language"] == CODE)


def test_it_opens_offline_in_its_language_after_one_visit_and_after_a_release(visitor, host):
    reader = installed(visitor, host, "/rules", **GREEK)
    tools = reader.page.context.new_cdp_session(reader.page)
    for host.later in (False, True):
        host.down = False
        reader.look_away(False)  # The page then looks for a new service worker.

        def has_only_this_catalogue():
            kept = reader.page.evaluate(KEPT_CATALOGUES)
            return ["/later" in url for url in kept] == [host.later]

        eventually(has_only_this_catalogue, INSTALL_SECONDS)
        tools.send("Network.clearBrowserCache")
        host.down = True
        is_in(reader.open("/sign-in"), CODE)


def test_a_switch_made_offline_loses_no_entry_and_reaches_the_account(visitor, stack, host):
    api = stack.api().sign_up()
    sheet = start(api)
    keeper = installed(visitor, host, address(sheet), api)
    host.down = True
    choose(keeper, NAME)
    keeper.sees("That language has to be fetched first.")
    is_in(keeper.open(address(sheet)), "en")

    host.down = False
    switch(keeper, NAME, CODE)
    keeper.sees(said("Full house"))
    eventually(lambda: api.read("/me")["language"] == CODE)
    host.down = True
    enter(keeper, 1, "ones", 3)
    switch(keeper, "English", "en")
    expect(cell(keeper, 1, "ones")).to_have_text("3")
    expect(waiting(keeper)).to_have_count(1)
    host.down = False
    keeper.page.evaluate("dispatchEvent(new Event('online'))")
    has_boxes(api, sheet, {"ones": 3}, {})
    eventually(lambda: api.read("/me")["language"] == "en")
    keeper.sees("Full house")


def test_a_push_is_worded_in_the_accounts_language(visitor, host):
    [worker] = installed(visitor, host, "/rules").page.context.service_workers
    notice = {"kind": "your_turn", "player": {"username": "guest-12ab00000000"}}
    guest = said("Guest {number}").format(number="12ab")
    for language, text in (
        (CODE, said("Your turn against {name}.").format(name=guest)),
        (None, "Your turn against Guest 12ab."),
    ):
        assert worker.evaluate("notice => textOf(notice)", {**notice, "language": language}) == text
