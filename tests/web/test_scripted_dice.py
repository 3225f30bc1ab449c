"""No page passes off a game with scripted dice as a fair one."""

import copy

import pytest
from playwright.sync_api import expect

from tests.keys.steps import make_game, stack_key
from tests.web.test_fairness import change, found, serve

pytestmark = pytest.mark.slow


def test_the_table_the_result_and_the_check_all_say_so(visitor, stack, duel):
    api, key = stack.api().sign_up(), stack_key(stack, "players", "test")
    game = make_game(key, api, ruleset="lucky_dice", test_dice=[6, 6, 6, 6, 6, 1, 2])
    player = visitor(api).open_game(game)
    player.press("Test game: scripted dice")
    player.sees("chose its first dice in advance")
    player.press("Close")
    player.roll()
    assert player.faces() == [6] * 5
    api.do(api.do(game, "roll", keep=[0, 1]), "resign")
    player.sees("Its dice were scripted, so it counts in no board or rating.")
    expect(player.page.get_by_text("never rolled")).to_have_count(0)

    honest = api.read(f"/games/{game['id']}/replay")
    serve(player, replay := dict(honest))
    policy = found(honest, "game_created")[0]["data"]["policy"]
    for alter, verdict, fair in [
        (lambda _: None, "script: 7. Dice that match the commitment above: 1.", "undefined"),
        (change("dice_rolled", 0, dice=[6, 6, 6, 6, 5]), "shows 5 but should show 6", "false"),
        (lambda r: r["game"].update(scripted=False), "whether the dice were scripted", "false"),
        (change("game_created", 0, policy={**policy, "counts": True}), "The game counts", "false"),
    ]:
        replay.update(copy.deepcopy(honest))
        alter(replay)
        player.go(f"/games/{game['id']}").press("Check every die")
        expect(player.page.locator(".result")).to_contain_text(verdict)
        expect(player.page.locator(".result")).to_have_attribute("data-fair", fair)
