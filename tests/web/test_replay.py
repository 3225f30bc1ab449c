import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.figures import tenths
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


def test_a_replay_steps_scrubs_plays_and_is_shared_at_a_step(visitor, duel):
    game, api, _ = duel
    events = api.read(f"/games/{game['id']}/record")["events"]
    rolls = [event for event in events if event["type"] == "dice_rolled"]
    watcher = visitor(permissions=["clipboard-read", "clipboard-write"]).open_game(game)
    slider = watcher.page.get_by_role("slider")

    watcher.press("Start")
    expect(watcher.sum("total")).to_have_text("0")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        watcher.page.keyboard.press(key)
    expect(slider).to_have_value("1")
    assert watcher.faces() == rolls[0]["data"]["dice"]

    slider.fill("21")  # each turn was a roll and a score
    assert watcher.faces() == rolls[10]["data"]["dice"]
    expect(watcher.page).to_have_url(re.compile(f"at={rolls[10]['seq']}$"))
    watcher.page.reload()
    expect(slider).to_have_value("21")
    watcher.press("Copy link")
    watcher.sees("Link copied.")
    watcher.open(watcher.page.evaluate("navigator.clipboard.readText()"))
    expect(slider).to_have_value("21")

    slider.fill(str(len(rolls) * 2))
    watcher.press("Play")
    watcher.sees("Game over.")
    expect(watcher.button("Play")).to_be_visible()


def test_the_review_shows_the_solvers_figures(visitor, duel):
    game, api, _ = duel
    seats = api.read(f"/games/{game['id']}/review")["seats"]
    blamed = [[d for d in seat["decisions"] if not d["best_to_win"]] for seat in seats]
    mistakes = [d for each in blamed for d in each if d["grade"] in {"mistake", "blunder"}]
    watcher = visitor(duel[2], **SMALL_PHONE).open_game(game)

    scores = watcher.page.get_by_role("img", name="Scores through the game")
    expect(scores.locator("polyline")).to_have_count(4)
    expect(watcher.page.locator(".plot .slip")).to_have_count(len(mistakes))
    for seat, row in zip(seats, watcher.page.locator("tbody tr").all(), strict=True):
        shown = [
            float(text.replace("\N{MINUS SIGN}", "-"))
            for text in row.locator("td").all_inner_texts()
        ]
        figures = [seat["luck"], -seat["points_lost"], seat["total"]]
        assert shown == [float(tenths(figure)) for figure in figures]

    worst = max(blamed[1], key=lambda decision: decision["points_lost"])
    watcher.sees(f"of the {tenths(seats[1]['points_lost'])} points lost to choices")
    watcher.tap(watcher.page.locator(".mistake").first)  # the reader's own come first
    for part in (".seats", ".commentary", ".transport"):
        expect(watcher.page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(watcher.page.locator(".commentary")).to_contain_text(
        f"Better by {tenths(worst['points_lost'])}"
    )
    assert watcher.faces() == worst["dice"]


def test_a_resigned_card_shows_its_own_total_and_small_slips_are_accounted_for(visitor, coached):
    [seat] = coached.racer.read(f"/games/{coached.slip}/review")["seats"]
    watcher = visitor(coached.racer).open(f"/games/{coached.slip}")
    watcher.sees(
        f"No choice cost 2 points or more. Smaller slips add up to {tenths(seat['points_lost'])}."
    )
    expect(watcher.page.locator("td").last).to_have_text(str(seat["total"]))
    watcher.sees("Unplayed")


def test_kept_dice_are_not_recomputed_and_the_record_downloads(visitor, stack, duel):
    api = stack.api().as_guest()
    game = api.do(api.do(api.create(visibility="private"), "roll"), "roll", keep=[1, 2])
    game = api.do(game, "resign")
    watcher = visitor().open(f"/games/{game['id']}?code={game['share_code']}")
    watcher.press("Check every die")
    watcher.sees("All 8 dice match")
    with watcher.page.expect_download() as download:
        watcher.press("Download the record")
    assert len(json.loads(download.value.path().read_text())["events"]) == game["version"]
