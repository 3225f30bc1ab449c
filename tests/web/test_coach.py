"""The coach in a game and in its replay: chances, verdicts and hints."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.web.figures import tenths
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


def at_last_turn(game, *clients):
    by_id = {client.account["id"]: client for client in clients}
    turns = len(game["seats"]) * (15 if game["ruleset"] == "hizee" else 13)
    for _ in range(turns - 1):
        game = by_id[game["seats"][game["turn"]["seat"] - 1]["played_by"]].play_turn(game)
    return game


def test_the_replay_graphs_the_chances_and_a_key_reaches_the_turning_point(visitor, duel):
    game, api, _ = duel
    seats = api.read(f"/games/{game['id']}/review")["seats"]
    after = {m["seq"]: m["chances"] for seat in seats for m in seat["decisions"] + seat["rolls"]}
    steps = [(0, [0.5, 0.5]), *sorted(after.items())]
    watcher = visitor().open(f"/games/{game['id']}?at={steps[1][0]}")
    race = watcher.page.locator(".race")
    expect(race.locator("li strong")).to_have_text([f"{each:.0%}" for each in steps[1][1]])
    dashes = "lines => lines.map(line => getComputedStyle(line).strokeDasharray)"
    assert len(set(race.locator(".plot polyline").evaluate_all(dashes))) == 2
    if len(game["winners"]) > 1:  # a draw has no turning point
        return

    won = game["winners"][0] - 1
    _, seq = max((b[won] - a[won], seq) for (_, a), (seq, b) in pairwise(steps))
    expect(race.locator(".ring")).to_have_count(1)
    watcher.button("Show the turning point").press("Enter")
    expect(watcher.page).to_have_url(re.compile(f"at={seq}$"))
    reached = race.locator("li strong").nth(won).inner_text()
    expect(race.locator(".turning")).to_contain_text(f"to {reached}.")
    watcher.press("End")
    expect(race.locator("li strong").nth(won)).to_have_text("100%")


def test_a_resignation_ends_a_seats_chance(visitor, stack, duel):
    api = stack.api().as_guest()
    game = api.do(api.create(seats="me local local"), "resign", seat=3)
    resigned = game["version"]
    api.do(api.do(api.play_turn(game), "resign", seat=2), "resign", seat=1)
    watcher = visitor().open(f"/games/{game['id']}?at={resigned}")
    expect(watcher.page.locator(".race li strong")).to_have_text(["50%", "50%", "0%"])
    watcher.press("End")
    expect(watcher.page.locator(".race li strong")).to_have_text(["0%"] * 3)
    expect(watcher.page.locator(".turning")).to_have_count(0)


def decisions(api, game_id, seat=1):
    return api.read(f"/games/{game_id}/review")["seats"][seat - 1]["decisions"]


def test_a_mistaken_keep_is_shown_with_the_dice_that_were_faced(visitor, coached):
    game = coached.only_classic
    [seat] = coached.pupil.read(f"/games/{game}/review")["seats"]
    worst = sorted(seat["decisions"], key=lambda each: -each["points_lost"])[:4]
    place, keep = next((n, each) for n, each in enumerate(worst) if "keep" in each["move"])
    [roll] = [each for each in seat["rolls"] if each["seq"] == keep["seq"]]
    assert roll["dice"] != keep["dice"]
    player = visitor(coached.pupil, **SMALL_PHONE).open(f"/games/{game}")
    commentary = player.page.locator(".commentary")

    def sees_the_keep():
        expect(commentary).to_contain_text(f"Better by {tenths(keep['points_lost'])}")
        expect(commentary).not_to_contain_text("Luck")
        assert player.faces() == keep["dice"]
        player.keeps(keep["move"]["keep"])

    player.tap(player.page.locator(".mistake").nth(place))
    sees_the_keep()
    expect(player.page).to_have_url(re.compile(f"at={keep['seq']}&step=choice$"))
    player.page.reload()
    sees_the_keep()

    player.press("Forward")
    expect(player.page).to_have_url(re.compile(f"at={keep['seq']}$"))
    player.page.reload()
    expect(commentary).to_contain_text("Luck of this roll")
    expect(commentary).not_to_contain_text("Better by")
    assert player.faces() == roll["dice"]


def test_a_gamble_for_the_win_is_not_called_a_mistake(visitor, coached):
    seats = coached.racer.read(f"/games/{coached.played_to_win}/review")["seats"]
    gambles = [each for seat in seats for each in seat["decisions"] if each["best_to_win"]]
    assert max(each["points_lost"] for each in gambles) >= 2  # as much as a mistake costs
    watcher = visitor(coached.racer).open(f"/games/{coached.played_to_win}")
    for seat in seats:
        if seat["points_lost"]:
            watcher.sees(f"No mistakes. Playing for the win gave up {tenths(seat['points_lost'])}.")
    expect(watcher.page.locator(".mistake [data-grade]")).to_have_text(["To win"] * len(gambles))
    expect(watcher.page.locator(".plot .slip")).to_have_count(0)
    expect(watcher.page.get_by_role("link", name="Practise")).to_have_count(0)


def test_a_gambles_chance_is_the_graphs_or_the_page_says_why_not(visitor, coached):
    first, second, _ = decisions(coached.racer, coached.gambles, seat=2)[-3:]
    watcher = visitor(coached.racer)
    commentary, difference = map(watcher.page.locator, [".commentary", ".difference"])
    graphed = watcher.page.locator(".race li strong").last

    # With a keep still to come, playing on for the win does better than playing on for points.
    watcher.open(f"/games/{coached.gambles}?at={first['seq']}&step=choice")
    expect(commentary).to_contain_text("to 5.6%, with play for the win from here on.")
    expect(graphed).to_have_text("3.9%")
    expect(difference).to_contain_text("is 5.6% if every later move is made for the win")
    expect(difference).to_contain_text("The graph shows 3.9% because it assumes play for points.")

    watcher.open(f"/games/{coached.gambles}?at={second['seq']}&step=choice")
    expect(commentary).to_contain_text(
        "It gave up 1.0 points to raise the chance of winning from 0% to 5.6%"
    )
    expect(graphed).to_have_text("5.6%")
    expect(difference).to_have_count(0)


def test_a_last_hint_plays_to_win_and_its_button_always_acts(visitor, coached):
    player = visitor(coached.racer).open(f"/games/{coached.needs_a_gamble}")
    player.press("Hint")
    player.sees("it gives up 1.0 points on average, and raises your chance from 0% to 5.6%.")
    expect(player.page.get_by_role("columnheader", name="Wins")).to_be_visible()
    expect(player.page.get_by_role("row", name="Fill Chance")).to_contain_text("0%")
    player.confirm("Keep those dice")
    player.keeps([0, 1, 2])

    player.press("Hint")
    player.confirm("Roll the others")
    player.has_rolls(0)
    assert player.game()["turn"]["kept"] == [0, 1, 2]


def test_the_hint_to_roll_all_five_lets_go_of_kept_dice_and_rolls(visitor, coached):
    player = visitor(coached.racer).open(f"/games/{coached.needs_new_dice}")
    player.tap(player.die(4))
    player.keeps([4])
    player.press("Hint")
    expect(player.button("Keep those dice")).to_have_count(0)
    player.confirm("Roll all five")
    player.has_rolls(1)
    assert player.game()["turn"]["kept"] == []


def test_a_rated_table_says_what_the_last_player_needs(visitor, stack):
    clients = stack.api().sign_up(), stack.api().sign_up()
    game = clients[1].do(clients[0].create("hizee", "me open", loaded_dice=True), "join")
    [last] = [each for each in clients if each.account["id"] == game["seats"][1]["played_by"]]
    player = visitor(last, **SMALL_PHONE).open_game(game)
    expect(player.page.locator(".needs")).to_have_count(0)

    first, second = (s["scorecard"]["total"] for s in at_last_turn(game, *clients)["seats"])
    gap = first - second
    words = f"You need {gap + 1} more to win{f', {gap} to tie' if gap else ''}."
    player.open_game(game)
    expect(player.page.locator(".needs")).to_have_text(
        "You are ahead already." if gap < 0 else words
    )
    expect(player.page.locator(".roll")).to_be_in_viewport(ratio=0.99)
    expect(player.button("Hint")).to_have_count(0)
