import json

import pytest
from playwright.sync_api import expect


def test_a_replay_steps_scrubs_plays_and_is_shared_at_a_step(visitor, duel):
    game, api, _ = duel
    events = api.read(f"/games/{game['id']}/record")["events"]
    rolls = [event for event in events if event["type"] == "dice_rolled"]
    watcher = visitor(permissions=["clipboard-read", "clipboard-write"]).open_game(game)
    slider = watcher.page.get_by_role("slider")

    watcher.button("Start").click()
    expect(watcher.sum("total")).to_have_text("0")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        watcher.page.keyboard.press(key)
    expect(slider).to_have_value("1")
    assert watcher.faces() == rolls[0]["data"]["dice"]

    slider.fill("21")  # each turn was a roll and a score
    assert watcher.faces() == rolls[10]["data"]["dice"]
    watcher.button("Copy link").click()
    watcher.sees("Link copied.")
    watcher.open(watcher.page.evaluate("navigator.clipboard.readText()"))
    expect(slider).to_have_value("21")

    slider.fill(str(len(rolls) * 2))
    watcher.button("Play").click()
    watcher.sees("Game over.")
    expect(watcher.button("Play")).to_be_visible()


def test_the_review_shows_the_solvers_figures(visitor, duel):
    game, api, _ = duel
    seats = api.read(f"/games/{game['id']}/review")["seats"]
    mistakes = [d for s in seats for d in s["decisions"] if d["grade"] in {"mistake", "blunder"}]
    watcher = visitor().open_game(game)

    expect(watcher.page.locator(".plot polyline")).to_have_count(4)
    expect(watcher.page.locator(".plot .slip")).to_have_count(len(mistakes))
    for seat, row in zip(seats, watcher.page.locator("tbody tr").all(), strict=True):
        shown = [
            float(text.replace("\N{MINUS SIGN}", "-"))
            for text in row.locator("td").all_inner_texts()
        ]
        assert shown == pytest.approx(
            [seat["luck"], -seat["points_lost"], seat["total"]], abs=0.051
        )

    worst = max(mistakes, key=lambda decision: decision["points_lost"])
    watcher.page.locator(".mistake").first.click()
    expect(watcher.page.locator(".commentary")).to_contain_text(
        f"Better by {worst['points_lost']:.1f}"
    )
    assert watcher.faces() == worst["dice"]


def alter_a_die(replay):
    roll = next(f["event"] for f in replay["frames"] if f["event"]["type"] == "dice_rolled")
    roll["data"]["dice"][3] = roll["data"]["dice"][3] % 6 + 1


def alter_the_commitment(replay):
    replay["frames"][0]["event"]["data"]["commitment"] = "00" * 32


@pytest.mark.parametrize(
    ("alter", "verdict"),
    [
        (lambda replay: None, "All 130 dice match"),
        (alter_a_die, "Seat 1, round 1, roll 1, die 4 shows"),
        (alter_the_commitment, "not the one that the server committed to"),
    ],
)
def test_the_browser_recomputes_the_dice(visitor, duel, alter, verdict):
    game, api, _ = duel
    replay = api.read(f"/games/{game['id']}/replay")
    alter(replay)
    watcher = visitor()
    watcher.page.route("**/api/v1/games/*/replay", lambda route: route.fulfill(json=replay))
    watcher.open_game(game).button("Check every die").click()
    watcher.sees(verdict)


def test_kept_dice_are_not_recomputed_and_the_record_downloads(visitor, duel):
    _, api, _ = duel
    game = api.do(api.do(api.create(visibility="private"), "roll"), "roll", keep=[1, 2])
    game = api.do(game, "resign")
    watcher = visitor().open(f"/games/{game['id']}?code={game['share_code']}")
    watcher.button("Check every die").click()
    watcher.sees("All 8 dice match")
    with watcher.page.expect_download() as download:
        watcher.button("Download the record").click()
    assert len(json.loads(download.value.path().read_text())["events"]) == game["version"]
