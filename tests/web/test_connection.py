import pytest
from playwright.sync_api import expect


@pytest.fixture
def player(visitor, stack):
    api = stack.api().as_guest()
    player = visitor(api).open_game(api.create())
    player.expect_failed_requests("net::ERR_")
    return player


def test_a_reload_keeps_the_dice_and_the_kept_ones(player):
    player.roll()
    faces = player.faces()
    player.die(2).click()
    player.page.reload()
    expect(player.die(2)).to_have_attribute("aria-pressed", "true")
    assert player.faces() == faces


def test_a_roll_whose_answer_is_lost_is_retried_under_its_key_and_happens_once(player):
    keys = []

    def lose_the_first_answer(route):
        keys.append(route.request.headers["idempotency-key"])
        answer = route.fetch()
        route.abort() if len(keys) == 1 else route.fulfill(response=answer)

    player.page.route("**/roll?*", lose_the_first_answer)
    player.roll()
    expect(player.die(0)).to_be_enabled()
    assert keys == [keys[0]] * 2
    assert player.game()["turn"]["rolls_left"] == 2


def test_a_move_that_never_left_is_sent_after_a_reload(player):
    player.roll()
    player.page.route("**/score?*", lambda route: route.abort())
    player.box("chance").click()
    player.sees("Connection lost")
    address = player.page.url
    player.open("/rules/classic").page.unroute("**/score?*")
    assert player.api().read("/games", player="me")["results"][0]["turn"]["round"] == 1
    player.open(address)
    expect(player.box("chance")).to_have_attribute("data-state", "filled")


def test_a_watcher_catches_up_after_being_offline(visitor, stack):
    api = stack.api().as_guest()
    game = api.create()
    watcher = visitor().open_game(game)
    watcher.expect_failed_requests("net::ERR_")
    watcher.sees("The game began.")
    watcher.page.context.set_offline(True)
    watcher.sees("Connection lost")
    game = api.play_turn(game)
    watcher.page.context.set_offline(False)
    watcher.sees("is playing…")
    expect(watcher.sum("total")).to_have_text(str(game["seats"][0]["scorecard"]["total"]))
    expect(watcher.page.locator(".log li")).to_have_count(2)


def test_a_watcher_whose_stream_is_refused_still_sees_the_moves(visitor, stack):
    api = stack.api().as_guest()
    game = api.create()
    watcher = visitor()
    watcher.expect_failed_requests("503")
    watcher.page.route("**/api/v1/games/*/stream?*", lambda route: route.fulfill(status=503))
    watcher.open_game(game).has_rolls(3)
    api.do(game, "roll")
    watcher.has_rolls(2)


def test_a_move_on_dice_that_have_changed_is_refused_and_the_table_catches_up(player):
    player.expect_failed_requests("409")
    api, game = player.api(), player.game()

    def roll_elsewhere_first(route):
        api.do(game, "roll")
        route.continue_()

    player.page.route("**/roll?*", roll_elsewhere_first)
    player.roll()
    expect(player.page.locator("#toasts p")).to_be_visible()
    turn = player.game()["turn"]
    assert (turn["rolls_left"], turn["dice"]) == (2, player.faces())


def test_a_part_that_fails_to_load_can_be_tried_again(visitor):
    reader = visitor()
    reader.expect_failed_requests("net::ERR_")
    reader.page.route("**/api/v1/leaderboards/*", lambda route: route.abort(), times=1)
    reader.open("/leaderboards?game=yatzy&metric=rating").sees("The server cannot be reached")
    reader.button("Try again").click()
    expect(reader.page.locator(".empty .button, table").filter(has_not_text="Try")).to_be_visible()
