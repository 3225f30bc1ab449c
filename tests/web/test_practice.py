"""The coach from game to game: the progress page and practice."""

import json
import re

import pyarrow.parquet as pq
import pytest
from playwright.sync_api import expect

from games.solver.tables import Tables
from tests.solver.fixtures import solved, spreads_of
from tests.stack import Stack, eventually
from tests.stats.ended import every_page
from tests.web.figures import tenths
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


PAGE_SIZE = 100  # of the mistakes that practice fetches


@pytest.fixture(scope="module")
def duellist(duel):
    """A player of the duel, which is public, once it is reviewed."""
    api = duel[1]
    eventually(lambda: api.read("/players/me/insights")["games"])
    return api


def make(player, move):
    if "category" in move:
        player.tap(player.box(move["category"]))
        return
    for position in move["keep"]:
        player.tap(player.die(position))
    player.tap(player.page.locator(".roll"))


def id_of(mistake):
    return f"{mistake['game_id']}.{mistake['seq']}"


def is_dealt(player, mistakes, place):
    player.sees(re.compile(f"^{place + 1} of {len(mistakes)} "))
    expect(player.page).to_have_url(re.compile(f"at={id_of(mistakes[place])}$"))
    assert player.faces() == mistakes[place]["position"]["dice"]


def tile(player, name):
    return player.page.locator(".tiles > *", has_text=name).locator("strong")


def test_progress_shows_the_insights(visitor, coached):
    insights = coached.pupil.read("/players/me/insights")
    player = visitor(coached.pupil, **SMALL_PHONE)
    player.open(f"/players/{coached.pupil.account['username']}").follow("Progress and habits")
    expect(player.heading).to_have_text("My progress")
    for title, losses in ("By decision", insights["by_kind"]), ("By box", insights["by_box"]):
        cells = player.page.get_by_role("table", name=title).locator("td:nth-child(2)")
        expect(cells).to_have_text([tenths(each["points_lost_per_game"]) for each in losses])
    expect(player.page.locator(".habit h3")).to_have_text([h["name"] for h in insights["habits"]])
    assert any(habit["advice"] != habit["example"]["advice"] for habit in insights["habits"])
    for habit, card in zip(insights["habits"], player.page.locator(".habit").all(), strict=True):
        expect(card).to_contain_text(habit["example"]["advice"])
    expect(player.page.locator(".plot circle")).to_have_count(2)  # one for each week played


def test_a_games_luck_and_loss_read_the_same_on_every_page(visitor, coached):
    [seat] = coached.pupil.read(f"/games/{coached.only_classic}/review")["seats"]
    assert f"{seat['luck']:.1f}" != f"{round(seat['luck'], 2) * (1 + 1e-9):.1f}"  # if rounded twice
    player = visitor(coached.pupil).open(f"/games/{coached.only_classic}")
    luck, choices, _ = player.page.locator("tbody td").all_inner_texts()
    lost = choices.removeprefix("\N{MINUS SIGN}")

    player.follow("My progress")
    expect(tile(player, "Luck so far")).to_have_text(luck)
    expect(tile(player, "Lost to choices")).to_have_text(lost)
    player.sees(f"{luck} a game")
    player.go(f"/players/{coached.pupil.account['username']}?game=classic")
    expect(tile(player, "Lost to choices")).to_have_text(lost)


def test_a_habit_has_the_same_count_and_example_in_the_replay_and_in_practice(visitor, coached):
    habits = coached.pupil.read("/players/me/insights")["habits"]
    place, habit = next((n, h) for n, h in enumerate(habits) if h["example"]["kind"] != "box")
    filters, example = {"ruleset": "lucky_dice", "habit": habit["habit"]}, habit["example"]
    assert coached.pupil.read("/me/mistakes/count", **filters)["count"] > habit["count"]
    better_by = f"Better by {tenths(example['points_lost'])}"
    player = visitor(coached.pupil).open("/progress")
    card = player.page.locator(".habit").nth(place)
    expect(card).to_contain_text(f"{habit['count']} times")
    expect(card).to_contain_text(better_by)

    player.tap(card.get_by_role("link", name="Open the example"))
    expect(player.page.locator(".commentary")).to_contain_text(better_by)
    assert player.faces() == example["position"]["dice"]
    player.page.go_back()
    player.tap(card.get_by_role("link", name="Practise this"))
    player.sees(f"1 of {habit['count']} ")

    player.go(f"/practice?game=lucky_dice&habit={habit['habit']}&at={id_of(example)}")
    make(player, example["chosen"])
    expect(player.page.get_by_role("dialog")).to_contain_text(better_by)
    expect(player.page.get_by_role("dialog")).to_contain_text(example["advice"])


def test_practice_deals_the_worst_position_and_judges_a_move(visitor, coached):
    worst, *_ = mistakes = every_page(coached.pupil, "/me/mistakes")
    player = visitor(coached.pupil, **SMALL_PHONE).open("/practice")
    is_dealt(player, mistakes, 0)
    expect(player.page.locator("[data-state=filled]")).to_have_count(worst["round"] - 1)
    expect(player.page.locator(".roll")).to_be_in_viewport(ratio=0.99)

    make(player, worst["chosen"])
    answer = player.page.get_by_role("dialog", name="Not the best")
    expect(answer).to_contain_text(f"Better by {tenths(worst['points_lost'])}")
    player.confirm("Try again")
    # A closing dialog goes back in the history, which would cancel the reload.
    player.page.wait_for_function("() => navigation.canGoForward")
    player.page.reload()  # which lets go of any dice that were kept
    make(player, worst["best"])
    expect(player.page.get_by_role("dialog", name="The best move")).to_be_visible()
    player.follow("Next")
    is_dealt(player, mistakes, 1)
    player.page.go_back()
    is_dealt(player, mistakes, 0)
    is_dealt(player.open("/practice"), mistakes, 1)  # the first has been put right


def test_practice_deals_every_mistake_before_it_starts_again(visitor, coached):
    mistakes = every_page(coached.pupil, "/me/mistakes")
    player = visitor(coached.pupil).open(f"/practice?at={id_of(mistakes[PAGE_SIZE - 1])}")
    is_dealt(player, mistakes, PAGE_SIZE - 1)
    player.follow("Skip")
    is_dealt(player, mistakes, PAGE_SIZE)
    player.page.reload()
    is_dealt(player, mistakes, PAGE_SIZE)

    solved_ids = json.dumps([id_of(each) for each in mistakes[:-1]])
    player.page.evaluate("ids => localStorage.setItem('rollbook:practised', ids)", solved_ids)
    is_dealt(player.open("/practice"), mistakes, len(mistakes) - 1)
    expect(player.page.get_by_role("link", name="Finish")).to_be_visible()
    make(player, mistakes[-1]["best"])
    expect(player.page.get_by_role("dialog", name="The best move")).to_be_visible()
    is_dealt(player.open("/practice"), mistakes, 0)
    player.sees("You have put all of these right")
    player.go("/practice?at=gone.1").sees("That position is not among these mistakes")


def test_practise_on_a_replay_deals_that_game_and_returns_to_it(visitor, coached):
    game = coached.resigned
    mistakes = every_page(coached.pupil, "/me/mistakes", game_id=game)
    player = visitor(coached.pupil, **SMALL_PHONE).open(f"/games/{game}")
    player.follow("Practise")
    is_dealt(player, mistakes, 0)
    player.follow("Skip")
    is_dealt(player, mistakes, 1)
    player.page.reload()
    is_dealt(player, mistakes, 1)
    player.follow("The replay")
    expect(player.page).to_have_url(re.compile(f"/games/{game}$"))
    player.page.go_back()
    player.follow("practise all")
    is_dealt(player, every_page(coached.pupil, "/me/mistakes", ruleset="lucky_dice"), 0)


def test_progress_and_practice_keep_to_the_ruleset_on_show(visitor, coached):
    player = visitor(coached.pupil, **SMALL_PHONE).open("/progress")
    picker = player.page.get_by_role("combobox", name="Game")
    for ruleset in ("classic", "lucky_dice"):
        picker.select_option(ruleset)
        player.follow("Practise")
        is_dealt(player, every_page(coached.pupil, "/me/mistakes", ruleset=ruleset), 0)
        player.follow("My progress")
        expect(player.heading).to_have_text("My progress")
        expect(picker).to_have_value(ruleset)
    player.go("/progress?game=yatzy").sees("You have no reviewed game of Yatzy")


def test_with_nothing_to_show_the_pages_say_why(visitor, stack, duel, duellist):
    stranger = visitor()
    stranger.expect_failed_requests("404")
    stranger.open("/progress").sees("Sign in to see yours.")
    stranger.go("/practice").sees("Sign in to practise")
    stranger.go("/progress/nobody").sees("No player is called “nobody”.")
    stranger.go(f"/progress/{duellist.account['username']}").sees("public ones only")
    expect(stranger.page.get_by_role("link", name="Practise")).to_have_count(0)

    newcomer = visitor(stack.api().as_guest())
    newcomer.expect_failed_requests("400")
    newcomer.open("/progress").sees("You have no reviewed game")
    newcomer.go("/practice").sees("Nothing to practise yet.")
    newcomer.go("/practice?habit=stops_early").sees("You have no mistake of that kind")
    newcomer.go("/practice?habit=luck").sees("There is no such habit.")
    newcomer.go(f"/practice?replay={duel[0]['id']}").sees("You have no mistake in that game")
    newcomer.go("/practice?replay=7").sees("There is no such game.")


def test_the_pages_outlast_missing_tables_and_a_rate_limit(visitor, tables, tmp_path):
    spreads = spreads_of(tables)
    variant, own = (spreads.table.ruleset, False), Tables(tmp_path)
    own.path(*variant).symlink_to(tables.path(*variant))
    with Stack(ROLLBOOK_TABLES_DIR=str(tmp_path), ROLLBOOK_RATE_LIMITS="on") as stack:
        api = stack.api().as_guest()
        game = api.play_out(api.create(seats="me local"))
        worst, *_ = eventually(lambda: api.read("/me/mistakes")["results"], pause=0.5)
        player = visitor(api, base_url=stack.url)
        player.expect_failed_requests("429", "503")
        player.open_game(game).sees("still learning the odds")
        own.spreads_path(*variant).symlink_to(tables.spreads_path(*variant))
        expect(player.page.locator(".race li strong")).to_have_count(2)

        player.go("/practice")
        own.path(*variant).unlink()
        make(player, worst["best"])
        player.sees("The computer is still learning this game.")
        own.path(*variant).symlink_to(tables.path(*variant))
        # The page keeps asking, so the move need not be made again.
        expect(player.page.get_by_role("dialog", name="The best move")).to_be_visible()

        def is_refused():
            while api.get("/me/mistakes", limit=1).status_code != 429:
                pass
            return player.go("/progress").page.get_by_text("That was too many tries.").count()

        eventually(is_refused)  # the limit's window may have ended in between
        player.page.close()  # or it would log that its server has gone


def test_practice_and_the_replay_take_a_loaded_face(visitor, stack, tables):
    solved(tables, "hizee", loaded_dice=True)
    api = stack.api().as_guest()
    api.play_out(api.create("hizee", loaded_dice=True, visibility="private"))
    mistakes = eventually(lambda: api.read("/me/mistakes")["results"])
    load = next(each for each in mistakes if each["kind"] == "load")
    player = visitor(api).open(f"/practice?at={load['game_id']}.{load['seq']}")
    player.page.locator(f".faces label:has([value='{load['best']['loaded_face']}'])").click()
    make(player, load["best"])
    expect(player.page.get_by_role("dialog", name="The best move")).to_be_visible()
    player.confirm("Close")
    player.follow("Open the replay")
    expect(player.page.locator(".commentary")).to_contain_text(
        f"Better by {tenths(load['points_lost'])}"
    )
    assert player.faces() == [0] * 5  # the choice was made before any dice were thrown


def test_the_new_files_download_as_parquet(visitor, duellist):
    name = duellist.account["username"]
    reader = visitor(duellist).open(f"/stats?player={name}")
    for file in ("Rolls", "Decisions", "Players"):
        with reader.page.expect_download() as download:
            reader.press(f"{file} as Parquet")
        names = set(pq.read_table(download.value.path())["username"].to_pylist())
        assert names > {name} if file == "Players" else names == {name}
