import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.web.visitor import known_as

pytestmark = pytest.mark.slow


# The first stream opens, and then neither says anything nor ends.
SILENT_FIRST_STREAM = """
    const real = fetch;
    fetch = async (url, options) => {
        if (!url.includes("/stream")) return real(url, options);
        fetch = real;
        const start = (body) => (options.signal.onabort = () => body.error());
        return new Response(new ReadableStream({ start }));
    };
"""


@pytest.fixture
def player(player):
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
    player.sees("Your move is saved")
    address = player.page.url
    player.go("/rules/classic").page.unroute("**/score?*")
    assert player.api().read("/games", player="me")["results"][0]["turn"]["round"] == 1
    player.open(address)
    expect(player.box("chance")).to_have_attribute("data-state", "filled")


def test_a_watcher_catches_up_after_being_offline(visitor, stack):
    api = stack.api().as_guest()
    game = api.create()
    watcher = visitor().open_game(game)
    watcher.expect_failed_requests("net::ERR_")
    watcher.has_rolls(3)
    watcher.page.context.set_offline(True)
    watcher.sees("Connection lost")
    game = api.play_turn(game)
    watcher.page.context.set_offline(False)
    watcher.sees("is playing…")
    expect(watcher.sum("total")).to_have_text(str(game["seats"][0]["scorecard"]["total"]))
    expect(watcher.page.locator(".log li")).to_have_count(1)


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
    player.sees("Your roll did not count")
    turn = player.game()["turn"]
    assert (turn["rolls_left"], turn["dice"]) == (2, player.faces())


def test_a_part_that_fails_to_load_can_be_tried_again(visitor):
    reader = visitor()
    reader.expect_failed_requests("net::ERR_")
    reader.page.route("**/api/v1/leaderboards/*", lambda route: route.abort(), times=1)
    reader.open("/leaderboards?game=yatzy&metric=rating").sees("The server cannot be reached")
    reader.press("Try again")
    expect(reader.page.locator(".empty .button, table").filter(has_not_text="Try")).to_be_visible()


def test_kept_dice_and_the_loaded_face_outlast_a_reload_that_the_server_never_heard_of(
    visitor, stack
):
    api = stack.api().as_guest()
    player = visitor(api).open_game(api.do(api.create("hizee", loaded_dice=True), "roll"))
    player.expect_failed_requests("net::ERR_")
    player.page.route("**/keep?*", lambda route: route.abort())
    player.page.get_by_role("radio", name="red 5").check()
    for position in (0, 2, 4):
        player.tap(player.die(position))
    player.page.reload()
    player.keeps([0, 2, 4])
    player.roll(left=1)
    rolled = api.read(f"/games/{player.game()['id']}/events")["results"][-1]["data"]
    assert (rolled["kept"], rolled["loaded_face"]) == ([0, 2, 4], 5)


def test_a_score_that_races_another_players_resignation_still_counts(visitor, stack):
    me, second, third = (stack.api().as_guest() for _ in range(3))
    game = third.do(second.do(me.create(seats="me open open"), "join"), "join")
    player = visitor(me).open_game(me.do(game, "roll"))
    player.expect_failed_requests("409")

    def resign_first(route):
        third.do(game, "resign")
        route.continue_()

    player.page.route("**/score?*", resign_first, times=1)
    player.tap(player.box("chance"))
    expect(player.recap).to_contain_text("in Chance")
    player.sees(f"{known_as(third.account)} resigned.")
    assert list(player.boxes()) == ["chance"]


def test_a_move_left_unsent_is_accounted_for_once_the_game_has_ended(player):
    player.expect_failed_requests("409", "503")
    player.roll()
    player.page.route("**/score?*", lambda route: route.abort())
    player.tap(player.box("chance"))
    player.sees("Not sent yet.")
    game = player.game()
    player.go("/rules").sees("Your move is not sent yet.")
    player.page.unroute("**/score?*")
    player.api().do(game, "resign")
    player.open_game(game).sees("Your choice of box did not count")


def test_a_stalled_request_says_so_until_it_is_answered(player):
    held = []
    player.page.route("**/roll?*", lambda route: held.append(route))
    player.tap(player.page.locator(".roll"))
    player.sees("Waiting for the server…")
    held[0].continue_()
    player.has_rolls(2)
    expect(player.page.locator("#waiting")).to_be_empty()


@pytest.mark.parametrize(("status", "code"), [(503, "game_busy"), (429, "too_many_requests")])
def test_a_move_that_a_busy_server_refuses_is_sent_again(player, status, code):
    player.expect_failed_requests(str(status))
    refusal = {"status": status, "json": {"status": status, "code": code}}
    player.page.route(
        "**/roll?*", lambda route: route.fulfill(**refusal, headers={"Retry-After": "0"}), times=4
    )
    player.roll()
    expect(player.page.locator("#toasts")).to_be_empty()


def test_asking_again_for_a_game_whose_answer_was_lost_makes_no_second_one(visitor, stack):
    api = stack.api().as_guest()
    player = visitor(api).open("/")
    player.expect_failed_requests("net::ERR_")
    player.page.route("**/api/v1/games?*", lambda route: (route.fetch(), route.abort()))
    player.press("Play Lucky Dice")
    player.sees("The server cannot be reached.")
    player.page.unroute("**/api/v1/games?*")
    player.press("Play Lucky Dice")
    assert [player.game()] == api.read("/games", player="me")["results"]


def test_a_stream_that_falls_silent_is_opened_again(visitor, stack):
    api = stack.api().as_guest()
    game, watcher = api.create(), visitor()
    watcher.page.clock.install()
    watcher.page.add_init_script(SILENT_FIRST_STREAM)
    watcher.open_game(game).has_rolls(3)
    api.do(game, "roll")
    watcher.page.clock.fast_forward(26_000)
    watcher.has_rolls(2)
    with watcher.page.expect_response("**/stream?*"):
        watcher.page.clock.fast_forward(3000)
    api.do(game, "roll")
    watcher.has_rolls(1)


@pytest.mark.parametrize("hours", [-30, 2])
def test_a_wrong_device_clock_changes_no_time_shown(visitor, stack, hours):
    api = stack.api().as_guest()
    player = visitor(api)
    player.page.clock.set_system_time(datetime.now(UTC) + timedelta(hours=hours))
    player.open_game(api.create(turn_seconds=600))
    expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"^(10:0\d|9:\d\d) left"))
    player.go("/games").sees(re.compile("Your turn · (9|10) minutes left"))
    player.sees("opened just now")


def test_moves_made_with_no_network_are_sent_when_it_is_back(player):
    player.roll()
    faces = player.faces()
    player.page.context.set_offline(True)
    for control in (player.die(0), player.die(3), player.page.locator(".roll")):
        player.tap(control)
    player.sees("Not sent yet.")
    player.page.context.set_offline(False)
    player.has_rolls(1)
    turn = player.game()["turn"]
    assert (turn["kept"], turn["dice"][0], turn["dice"][3]) == ([0, 3], faces[0], faces[3])
