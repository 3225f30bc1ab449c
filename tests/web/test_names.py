"""Every page calls a player by the same name."""

from playwright.sync_api import expect

from tests.web.visitor import SMALL_PHONE, known_as


def test_a_guest_has_one_name_at_the_table_in_the_result_and_on_their_page(visitor, stack, duel):
    api, guest = stack.api().as_guest(), stack.api().as_guest()
    game = api.play_turn(guest.do(api.create(seats="me open"), "join", initials="An"))
    name = known_as(guest.account)
    player = visitor(api).open_game(game)
    player.sees(f"{name} is playing…")
    expect(player.page.locator(".seat").last).to_contain_text(f"An{name}")
    api.do(guest.do(game, "resign"), "claim")
    expect(player.heading).to_have_text("You win by resignation")
    expect(player.page.locator(".outcome li a")).to_have_text(["You", name])
    player.follow(name)
    expect(player.heading).to_have_text(name)


def test_a_result_does_not_repeat_initials(visitor, stack, duel):
    api = stack.api().as_guest()
    seats = [{"kind": "me", "initials": "An"}, {"kind": "local", "initials": "Bo"}]
    game = api.post("/games", {"ruleset": "lucky_dice", "seats": seats}).json()
    game = api.do(api.do(game, "resign", seat=1), "resign", seat=2)
    lines = visitor(api).open_game(game).page.locator(".outcome li")
    expect(lines).to_contain_text(["0", "0"])
    assert sorted(text.split("0")[0] for text in lines.all_text_contents()) == ["An", "Bo"]


def test_a_badge_abbreviates_the_name_that_the_prompt_uses(visitor, stack):
    api = stack.api().as_guest()
    player = visitor(api, **SMALL_PHONE).open_game(api.create(seats="me local easy medium"))
    guest = f"G{known_as(api.account)[6].upper()}"
    expect(player.page.locator(".seat .badge")).to_have_text([guest, "P2", "EB", "MB"])
