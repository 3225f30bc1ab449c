from playwright.sync_api import expect


def test_two_browsers_play_a_private_game_and_a_rematch(visitor):
    host = visitor().open("/new?online")
    host.page.get_by_label("Private").check()
    host.fill_in("Open the table", {"Seat 1 initials": "HO"})
    link = host.page.get_by_label("Invitation link").input_value()

    guest = visitor()
    guest.expect_failed_requests("404")
    guest.open(link.split("?")[0]).sees("There is no game here.")
    guest.open(link).fill_in("Take a seat", {"Your initials": "GU"})

    host.roll()
    guest.has_rolls(2)
    assert guest.faces() == host.faces()
    host.die(4).click()
    expect(guest.die(4)).to_have_attribute("aria-pressed", "true")
    expect(guest.box("chance")).to_be_disabled()
    host.fill_a_box()
    guest.sees("Your turn, GU.")
    expect(guest.page).to_have_title("Your turn · Lucky Dice · Rollbook")
    guest.play_turn()
    host.sees("GU scored")

    for player in (host, guest):
        player.expect_failed_requests("503")  # the solver's table may not be built yet
    guest.button("Resign").click()
    guest.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    host.sees("GU resigned.")
    api, game = host.api(), host.game()
    while game["turn"]:
        game = api.play_turn(game)
    winner = game["seats"][0]
    for player in (host, guest):
        expect(player.heading).to_have_text(
            f"{winner['account']['username']} wins with {winner['scorecard']['total']}"
        )

    host.button("Rematch").click()
    host.sees("Held for guest-")
    guest.button("Join the rematch").click()
    host.sees("Your turn, HO.")
    assert guest.game()["rematch_of"] == game["id"]


def test_a_table_is_found_in_the_lobby_joined_and_left(visitor, stack):
    host = stack.api().sign_up()
    game = host.create(seats="me open open")
    player = visitor().open("/lobby")
    player.page.get_by_role("link", name=host.account["username"]).click()
    player.button("Take a seat").click()
    expect(player.button("Leave")).to_be_visible()

    player.follow("Games")
    player.page.get_by_role("link", name="1 seat open").click()
    player.button("Leave").click()
    expect(player.heading).to_have_text("Lobby")

    owner = visitor(host).open_game(game)
    owner.button("Start without the others").click()
    owner.sees("Your turn, P1.")
    assert len(owner.game()["seats"]) == 1
