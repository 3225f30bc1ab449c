"""Claims, what counts, provisional ratings and reports."""

import pytest
from playwright.sync_api import expect

from tests.api_client import PASSWORD, ok
from tests.friends.people import ask, befriend, name
from tests.stack import eventually
from tests.web.visitor import SMALL_PHONE

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def staff(stack):
    api = stack.api().sign_up()
    stack.sql("UPDATE accounts_account SET is_staff = true WHERE id = %s", [api.account["id"]])
    return api


def sanction(staff, kind, **subject):
    ok(staff.post("/sanctions", {"kind": kind, "reason": "Cheating.", **subject}), 201)


def claimed(winner, loser):
    game = winner.play_turn(loser.do(winner.create(seats="me open"), "join"))
    return winner.do(loser.do(loser.do(game, "roll"), "resign"), "claim")


def test_a_win_is_claimed_on_a_small_phone(visitor, stack, duel):
    api, rival = stack.api().as_guest(), stack.api().sign_up()
    game = rival.do(api.do(rival.create(seats="me open", rated=False), "join"), "roll")
    player = visitor(api, **SMALL_PHONE).open_game(game)
    expect(player.button("Claim the win")).to_have_count(0)
    rival.do(game, "resign")
    player.press("Claim the win")
    player.sees("You have not rolled yet, so it will not count.")
    player.confirm("Play on")
    player.roll()
    expect(player.button("Claim the win")).to_be_in_viewport(ratio=1)
    player.press("Claim the win")
    player.sees("It counts as a win.")
    player.confirm("Claim it")
    expect(player.heading).to_have_text("You win by resignation")
    player.sees(f"{name(rival)} resigned. You claimed the win.")
    player.sees("left out of best scores and averages. It was a friendly game")
    player.press("Check every die")
    player.sees("All 10 dice match")


def test_a_result_says_who_does_not_count_and_why(visitor, stack, staff, duel):
    api, cheat = stack.api().sign_up(), stack.api().sign_up()
    game = api.play_turn(cheat.do(api.create(seats="me open"), "join"))
    player = visitor(api).open_game(game)
    sanction(staff, "ban", player=name(cheat))
    player.press("Claim the win")
    player.sees("No opponent ever rolled")
    player.confirm("Claim it")
    expect(player.page.locator(".outcome .tag")).to_have_text(["Banned", "Not counted"])
    player.sees(f"{name(cheat)} never rolled, so that card does not count.")
    player.sees("it is no win in the stats")

    sanction(staff, "void", game_id=game["id"])
    player.open_game(game).sees("staff voided this game")
    expect(player.page.locator(".outcome")).not_to_contain_text("never rolled")


def test_a_banned_players_page_offers_no_game_or_friendship(visitor, stack, staff):
    api, cheat = stack.api().sign_up(), stack.api().sign_up()
    ask(cheat, api)
    player = visitor(api).open(f"/players/{name(cheat)}")
    offers = player.button("Accept").or_(player.page.get_by_role("link", name="Challenge"))
    expect(offers).to_have_count(2)
    sanction(staff, "ban", player=name(cheat))
    player.go(f"/players/{name(cheat)}").sees("This player is not available")
    expect(offers).to_have_count(0)


def test_the_rating_board_ranks_the_established_and_tells_the_rest_what_they_need(visitor, stack):
    veteran, *others = (stack.api().sign_up() for _ in range(6))
    for other in others * 2:
        claimed(veteran, other)
    befriend(others[0], veteran)
    board = {"metric": "rating", "established": True, "around": "me"}
    eventually(lambda: veteran.read("/leaderboards/lucky_dice", **board)["results"])
    reader = visitor(others[0]).open("/leaderboards?metric=rating&among=friends")
    for caption, api in {"Lucky Dice: Rating": veteran, "Provisional ratings": others[0]}.items():
        names = reader.page.get_by_role("table", name=caption).get_by_role("link")
        expect(names).to_have_text([name(api)])
    reader.sees("For a place you need 8 more rated games and 4 new opponents.")
    reader.follow(name(others[0]))
    reader.sees("Provisional: it needs 8 more rated games")


def test_a_player_is_reported_from_a_game_and_from_their_page(visitor, stack, staff):
    api, bystander, rude = (stack.api().sign_up() for _ in range(3))
    game = rude.do(bystander.do(api.create(seats="me open open"), "join"), "join")
    player = visitor(api, **SMALL_PHONE).open_game(game)
    player.press("Report")
    player.confirm("Send the report")  # with no reason, it stays open
    player.page.get_by_role("combobox", name="Player").select_option(label=name(rude))
    player.page.get_by_role("radio", name="Abuse").check()
    player.page.get_by_label("What happened?").press_sequentially("r1 <b>")
    player.button("Send the report").dblclick()
    player.sees("Your report is with the site")
    assert player.game()["turn"]["rolls_left"] == 3

    player.go(f"/players/{name(rude)}").press("Report")
    player.page.get_by_role("radio", name="Cheating").check()
    player.confirm("Send the report")
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    reports = staff.read("/reports", player=name(rude))["results"]
    assert [(each["reason"], each["game_id"], each["note"]) for each in reports] == [
        ("cheating", None, ""),
        ("abuse", game["id"], "r1 <b>"),
    ]


def test_a_refused_name_is_explained_by_its_field(visitor):
    player = visitor().open("/sign-up")
    player.expect_failed_requests("400")
    player.fill_in("Sign up", {"Username": "admin", "Password": PASSWORD})
    player.sees("That name is not allowed here. This name could be taken for the site's")
    expect(player.page.get_by_label("Username")).to_be_focused()
