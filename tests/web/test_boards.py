import csv
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.stack import eventually
from tests.web.figures import number

pytestmark = pytest.mark.slow


def test_my_place_on_a_board_leads_to_my_replay(visitor, duel):
    game, api, _ = duel
    total = game["seats"][0]["scorecard"]["total"]
    reader = visitor(api).open("/leaderboards")
    [line] = api.read("/leaderboards/lucky_dice", around="me", limit=1)["results"]
    reader.sees(f"Your place: {line['rank']}, with {total}.")

    reader.page.get_by_role("radio", name="Average").check()
    reader.page.get_by_role("radio", name="Week").check()
    reader.page.reload()
    expect(reader.page.get_by_role("radio", name="Week")).to_be_checked()
    reader.sees("It takes five games")

    reader.sees("Periods follow UTC")

    reader.page.get_by_role("radio", name="Rating").check()
    [stats] = api.read("/players/me/stats")["results"]
    reader.sees(f"Your rating of {number(stats['rating'], 2)} is provisional.")
    reader.open("/leaderboards")
    mine = reader.page.locator("tr[aria-current=true]")
    while not mine.count():  # other tests' players share this board
        shown = reader.page.locator("tbody tr").count()
        reader.press("Show more")
        expect(reader.page.locator("tbody tr")).not_to_have_count(shown)
    reader.tap(mine.get_by_role("link", name="replay"))
    assert reader.game()["id"] == game["id"]


def test_a_players_page_has_their_figures(visitor, duel):
    game, _, api = duel
    name, card = api.account["username"], game["seats"][1]["scorecard"]
    [stats] = api.read(f"/players/{name}/stats")["results"]
    [dice] = api.read("/stats/dice", player=name)["results"]
    reader = visitor().open_game(game)
    reader.follow(name)

    expect(reader.heading).to_have_text(name)
    reader.sees(f"1 public card: average {card['total']}.0")
    reader.sees(f"{number(stats['rating'], 2)} after 1 rated game")
    expect(reader.page.locator(".plot rect")).to_have_count(1)
    for caption, column in {
        "Average points in each box": [f"{points}.0" for points in card["boxes"].values()],
        "Faces thrown against expected": [str(face["thrown"]) for face in dice["faces"]],
    }.items():
        table = reader.page.get_by_role("table", name=caption)
        expect(table.locator("td:first-of-type")).to_have_text(column)


def test_boards_open_on_my_own_game_and_figures_say_what_they_count(visitor, stack):
    api = stack.api().as_guest()
    api.play_out(api.create("yatzy", visibility="private"))
    eventually(lambda: api.read("/players/me/stats")["results"])
    reader = visitor(api).open("/leaderboards")
    expect(reader.page.get_by_label("Game")).to_have_value("yatzy")
    assert "game=yatzy" in reader.page.url
    reader.go("/players/me")
    expect(reader.heading).to_have_text(f"Guest {api.account['username'][6:10]}")
    for words in ("private ones too", "No public game to count yet.", "Bots and shared devices"):
        reader.sees(words)


def test_the_stats_are_filtered_grouped_and_downloaded(visitor, duel):
    game, api, _ = duel
    name, day = api.account["username"], game["ended_at"][:10]
    [scores] = api.read("/stats/scores", player=name)["results"]
    reader = visitor(api, timezone_id="Pacific/Honolulu").open("/stats")
    reader.expect_failed_requests("400", "404")
    field = reader.page.get_by_label
    for player, words in (("nobody", "No player is called “nobody”."), (name, "1 public card")):
        field("Player", exact=True).fill(f" {player} ")
        field("Player", exact=True).press("Enter")
        reader.sees(words)
    field("To (UTC day)").fill("2001-01-01")
    reader.sees("No public game that has ended fits these filters.")
    field("From (UTC day)").fill(day)
    reader.sees("“From” is after “To”.")
    field("To (UTC day)").fill(day)
    field("Group by").select_option("Day")

    reader.page.reload()
    cells = reader.page.get_by_role("table", name="By day").locator("tbody tr > *")
    shown_day = "{0:%b} {0.day}, {0.year}".format(date.fromisoformat(day))
    expect(cells).to_have_text(
        [shown_day, "1", "1", f"{scores['average']:.1f}", str(scores["max"])]
    )
    with reader.page.expect_download() as download:
        reader.press("Scorecards as CSV")
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [(row["game_id"], row["username"]) for row in rows] == [(game["id"], name)]


def test_a_wrong_address_gets_a_page_in_plain_words(visitor):
    reader = visitor()
    reader.expect_failed_requests("404", "400")
    for path, words in {
        "/rules": "Lucky Dice rules",
        "/rules/poker": "There is nothing here.",
        "/lobby/more": "There is nothing here.",
        "/games/abc": "There is no game here.",
        "/games/7d1c3f0e-5b1a-4c57-9f": "There is no game here.",
        "/players/%3Cimg%20src=x%3E": "No player is called “<img src=x>”.",
        "/players/100%": "No player is called “100%”.",
        "/stats?from=soon": "“From” is not a date.",
    }.items():
        reader.open(path).sees(words)
        expect(reader.page.locator("main img")).to_have_count(0)
