from playwright.sync_api import expect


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

    reader.page.get_by_role("radio", name="Rating").check()
    reader.sees("Your place")
    reader.open("/leaderboards")
    mine = reader.page.locator("tr[aria-current=true]")
    while not mine.count():  # other tests' players share this board
        shown = reader.page.locator("tbody tr").count()
        reader.button("Show more").click()
        expect(reader.page.locator("tbody tr")).not_to_have_count(shown)
    mine.get_by_role("link", name="replay").click()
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
    reader.sees(f"{stats['rating']:.1f} after 1 rated game")
    expect(reader.page.locator(".plot rect")).to_have_count(1)
    for caption, column in {
        "Average points in each box": [f"{points}.0" for points in card["boxes"].values()],
        "Faces thrown against expected": [str(face["thrown"]) for face in dice["faces"]],
    }.items():
        table = reader.page.get_by_role("table", name=caption)
        expect(table.locator("td:first-of-type")).to_have_text(column)


def test_a_name_in_the_address_stays_text(visitor):
    reader = visitor()
    reader.expect_failed_requests("404", "400")
    reader.open("/players/%3Cimg%20src=x%3E")
    expect(reader.page.get_by_role("alert")).to_be_visible()
    expect(reader.page.locator("main img")).to_have_count(0)
