"""A club's pages: joining, playing together, filing, seasons and members."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.api_client import ok
from tests.clubs.steps import add, at, edit, file, found, me, remove, roles, table
from tests.friends.people import befriend, name
from tests.house_rules.steps import post_rules
from tests.stack import eventually
from tests.web.club_nights import evening, pick
from tests.web.test_wall import scan
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


def standings(person):
    return person.page.get_by_role("table", name="Standings").locator("tbody tr")


def filed(api, club):
    return eventually(lambda: api.read(at(club, "results"))["results"])


def test_a_newcomer_scans_the_invitation_and_joins_under_a_name(visitor, stack):
    api = stack.api().sign_up()
    owner = visitor(api, **SMALL_PHONE).open("/clubs")
    owner.press("Start a club")
    owner.fill_in("Start the club", {"Name": "<b>Sunday</b> Rollers"})
    expect(owner.heading).to_have_text("<b>Sunday</b> Rollers")
    owner.press("Invite")
    link = scan(owner.page.get_by_role("img", name="QR code"))

    newcomer = visitor(**SMALL_PHONE)
    newcomer.expect_failed_requests("404")
    newcomer.open(link.split("?")[0]).sees("There is no club here")
    newcomer.open(link).button("Join as a guest").dblclick()
    newcomer.fill_in("Save", {"Your name": "Grandma"})
    newcomer.sees("All members (2)")
    [club] = api.read("/clubs", mine=True)["results"]
    eventually(lambda: roles(api, club) == {name(api): "owner", "Grandma": "member"})

    owner.press("New link…")
    owner.confirm("Make a new link")
    expect(owner.page.get_by_role("textbox")).not_to_have_value(link)
    newcomer.open(link).sees("All members (2)")


def test_a_sheet_started_from_the_club_is_filed_though_the_network_drops(visitor, stack):
    api = stack.api().sign_up()
    club = found(api)
    grandma, _ = add(api, club, "Grandma"), add(api, club, "Tom")
    keeper = visitor(api, **SMALL_PHONE).open(at(club))
    keeper.follow("Play together")
    keeper.page.get_by_label("Real dice").check()
    keeper.press("Start the sheet")
    keeper.sees("Pick from 1 to 12 members")
    pick(keeper, "Grandma", name(api))
    keeper.page.reload()
    expect(keeper.page.locator("[aria-pressed=true]")).to_have_count(2)

    keeper.expect_failed_requests("ERR_FAILED")
    keeper.page.route("**/clubs/*/results?*", lambda route: route.abort())
    with keeper.page.expect_event("requestfailed"):
        keeper.button("Start the sheet").dblclick()
    keeper.page.wait_for_url(re.compile("/sheets/."))
    assert api.read(at(club, "results"))["results"] == []
    keeper.page.unroute("**/clubs/*/results?*")
    keeper.page.reload()

    [result], [sheet] = filed(api, club), api.read("/sheets")["results"]
    assert result["id"] == sheet["id"]
    entry = {"player": 1, "category": "ones", "points": 3}
    ok(api.post(f"/sheets/{sheet['id']}/entries", entry))
    ok(api.post(f"/sheets/{sheet['id']}/finish"))
    eventually(lambda: table(api, club) == {grandma["name"]: 1, name(api): 0})

    keeper.press("Play again")
    eventually(lambda: keeper.page.evaluate("true") and len(filed(api, club)) == 2)


def test_another_device_plays_a_filed_sheet_again_for_each_of_its_clubs(visitor, stack):
    def finish(sheet):
        entry = {"player": 1, "category": "ones", "points": 3}
        ok(api.post(f"/sheets/{sheet['id']}/entries", entry))
        ok(api.post(f"/sheets/{sheet['id']}/finish"))

    def grandma_has(points):
        tables = [{"Grandma": points, name(api): 0}] * len(clubs)
        eventually(lambda: [table(api, club) for club in clubs] == tables)

    api = stack.api().sign_up()
    clubs = [found(api, name="Family"), found(api, name="W" * 40)]
    players = [{"name": "Granny"}, {"name": "Me", "account": api.account["id"]}]
    first = ok(api.post("/sheets", {"ruleset": "classic", "players": players}), 201)
    for club in clubs:
        members = {"1": add(api, club, "Grandma")["id"]}
        ok(file(api, club, first, kind="sheet", members=members), 201)
    finish(first)
    grandma_has(1)

    keeper = visitor(api, **SMALL_PHONE).open(f"/sheets/{first['id']}")
    keeper.button("Play again").dblclick()
    keeper.page.wait_for_url(lambda url: first["id"] not in url)
    keeper.sees("round 1 of 13")
    keeper.sees(clubs[1]["name"])
    assert keeper.page.evaluate("document.documentElement.scrollWidth") == 320
    keeper.follow(clubs[1]["name"])
    keeper.page.wait_for_url(re.compile(at(clubs[1])))
    [second] = [each for each in api.read("/sheets")["results"] if each["id"] != first["id"]]
    finish(second)
    grandma_has(2)


def test_a_sheet_starts_for_members_with_long_or_equal_display_names(visitor, stack):
    api, *namesakes = everyone = [stack.api().sign_up() for _ in range(3)]
    for each, display_name in zip(everyone, ["W" * 40, "Anna", "anna"], strict=True):
        ok(each.send("PATCH", "/me", {"display_name": display_name}))
    keeper = visitor(api).open(f"{at(found(api, *namesakes))}?show=play&kind=sheet")
    keeper.press("Pick everyone")
    keeper.press("Start the sheet")
    keeper.page.wait_for_url(re.compile("/sheets/."))
    [sheet] = api.read("/sheets")["results"]
    assert [each["name"] for each in sheet["players"]] == ["W" * 40, *map(name, namesakes)]


def test_a_clubs_sheet_does_not_name_private_profiles_to_watchers(visitor, stack):
    api, friend, other = (stack.api().sign_up() for _ in range(3))
    befriend(api, friend)
    for each, display_name in ((friend, "Frida"), (other, "Otto")):
        ok(each.send("PATCH", "/me", {"display_name": display_name, "profile": "private"}))
    club = found(api, friend, other)
    keeper = visitor(api).open(f"{at(club)}?show=play&kind=sheet")
    keeper.press("Pick everyone")
    keeper.press("Start the sheet")
    [result], [sheet] = filed(api, club), api.read("/sheets")["results"]
    watched = stack.api().read(f"/sheets/{result['id']}", code=sheet["share_code"])
    assert [each["name"] for each in sheet["players"]] == [name(api), "Frida", "Ot (3)"]
    assert [each["name"] for each in watched["players"]] == [name(api), "Player 2", "Ot (3)"]


def test_a_game_and_a_contest_start_with_the_members_in_them(visitor, stack):
    api, friend = stack.api().sign_up(), stack.api().sign_up()
    club = found(api, friend)
    add(api, club, "Grandma")
    host = visitor(api).open(f"{at(club)}?show=play")
    host.expect_failed_requests("409")  # A filing is sent again if the page is left too soon.
    pick(host, name(friend), "Grandma")
    host.press("Start the game")
    game = host.game()
    assert [seat["kind"] for seat in game["seats"]] == ["account", "open", "local"]
    assert [each["id"] for each in friend.read("/games", invited=True)["results"]] == [game["id"]]
    assert [each["id"] for each in filed(api, club)] == [game["id"]]

    host.open(f"{at(club)}?show=play&kind=contest")
    host.fill_in("Start the contest", {"Name": "Club night"})
    expect(host.heading).to_have_text("Club night")
    eventually(lambda: len(filed(api, club)) == 2)
    member = visitor(friend).open(at(club))
    member.follow("Club night")
    expect(member.heading).to_have_text("Club night")


def test_standings_seasons_records_and_the_head_to_head(visitor, stack):
    api = stack.api().sign_up()
    club = found(api)
    last_year = datetime.now(UTC) - timedelta(days=366)
    evening(api, club, last_year.isoformat(), Anna=30, Ben=10)
    for _ in range(2):
        evening(api, club, Anna=12, Ben=20)
    reader = visitor(api, timezone_id="UTC", **SMALL_PHONE).open(at(club))
    expect(standings(reader)).to_have_text(["1Ben322", "2Anna311"])
    expect(reader.page.get_by_role("row", name="Best score")).to_contain_text("Anna30")
    reader.page.get_by_label("Ranked by").select_option("Best")
    expect(standings(reader)).to_have_text(["1Anna3130", "2Ben3220"])
    with reader.page.expect_download() as saved:
        reader.press("Download as CSV")
    assert "Anna" in saved.value.path().read_text().splitlines()[1]

    reader.follow("Seasons")
    reader.press("New season")
    day = last_year.date().isoformat()
    reader.fill_in("Save", {"Name": "Last winter", "First day": day, "Last day": day})
    reader.sees("This season was won by Anna.")
    reader.follow("Last winter")
    expect(standings(reader)).to_have_text(["1Anna111", "2Ben100"])

    reader.follow("Head to head")
    reader.page.get_by_label("Member").select_option("Ben")
    reader.page.get_by_label("Against").select_option("Anna")
    expect(reader.page.locator(".head-to-head")).to_have_text("Ben2Ties0Anna1")
    reader.page.reload()
    expect(reader.page.locator(".head-to-head")).to_have_text("Ben2Ties0Anna1")


def test_imported_sheets_are_filed_once_their_names_are_matched(visitor, stack):
    api = stack.api().sign_up()
    club = found(api)
    add(api, club, "Anna M"), add(api, club, "Grandma")
    keeper = visitor(api, **SMALL_PHONE).open(f"{at(club)}?show=results")
    keeper.follow("File past results")
    keeper.follow("Import a spreadsheet")
    rows = "date,player,total\n2020-05-01,anna m,200\n2020-05-01,Oma,250\n2020-05-01,Tom,100\n"
    upload = {"name": "old.csv", "mimeType": "text/csv", "buffer": rows.encode()}
    keeper.page.get_by_label("File", exact=True).set_input_files(upload)
    keeper.press("Import the new games")
    keeper.press("File the chosen (1)")
    keeper.page.get_by_role("dialog").get_by_label("Oma").select_option("Grandma")
    keeper.page.get_by_label("Add the rest to the club by name").check()
    keeper.confirm("File them")
    keeper.sees("Filed: 1.")
    assert table(api, club) == {"Grandma": 2, "Anna M": 1, "Tom": 0}
    keeper.press("Remove…")
    keeper.confirm("Remove it")
    keeper.sees("Nothing has been filed")


def test_an_admin_links_a_name_to_the_account_that_joined_later(visitor, stack):
    api, late = stack.api().sign_up(), stack.api().sign_up()
    club = found(api, late)
    evening(api, club, Anna=30, Ben=10)
    admin = visitor(api).open(f"{at(club)}?show=members")
    admin.press("Edit Anna")
    admin.press("Link to an account…")
    admin.page.get_by_label("Their account").select_option(name(late))
    admin.confirm("Link them")
    expect(admin.button(f"Edit {name(late)}")).to_have_count(0)
    assert table(late, club)[me(late, club)["name"]] == 1


def test_the_page_follows_what_others_do_and_tells_when_it_cannot(visitor, stack):
    api, friend = stack.api().sign_up(), stack.api().sign_up()
    club = found(api, friend)
    member = visitor(friend).open(at(club))
    member.expect_failed_requests("ERR_INTERNET_DISCONNECTED", "404")
    member.page.context.set_offline(True)
    member.sees("Connection lost")
    ok(edit(api, club, me(friend, club), role="admin"))
    ok(file(api, club, evening(api, Anna=30), "sheet", members={"1": me(api, club)["id"]}), 201)
    member.page.context.set_offline(False)
    expect(standings(member)).to_have_count(1)
    expect(member.button("Settings")).to_be_visible()
    assert remove(api, club, me(friend, club)).status_code == 204
    member.sees("no longer open to you")


def test_a_new_club_sets_up_its_first_evening_on_house_rules(visitor, stack):
    api = stack.api().sign_up()
    club, rules = found(api), post_rules(api, name="Our long-named kitchen rules")
    admin = visitor(api, **SMALL_PHONE).open(f"{at(club)}?show=seasons")
    admin.press("New season")
    admin.page.get_by_label("Rules that count").select_option(label=rules["name"])
    admin.confirm("Save")
    eventually(lambda: api.read(at(club, "seasons"))["results"])

    # A new tab, since the closing dialog steps back in history, which could undo a navigation.
    admin = visitor(api, **SMALL_PHONE).open(f"{at(club)}?show=play&kind=sheet")
    admin.press("Add by name")
    admin.fill_in("Add", {"Name": "Grandma"})
    pick(admin, "Grandma")
    admin.press("Start the sheet")
    expect(admin.heading).to_have_text(f"{rules['name']}, round 1 of 7")
    for part in (admin.heading.locator("span"), admin.page.locator(".turn-line")):
        assert part.evaluate("part => part.scrollWidth <= part.clientWidth")
        expect(part).to_be_in_viewport(ratio=0.99)
