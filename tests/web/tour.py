"""Games, contests and friends that give every kind of page something awkward to show."""

import secrets

from tests.contests.steps import at, host, play
from tests.friends.people import ask, befriend, block, invite, name
from tests.stack import eventually
from tests.web.club_nights import awkward_club
from tests.web.house_rules import save_widest
from tests.web.score_sheets import awkward_sheets


def with_widest_name(stack, letter="W"):
    return stack.api().sign_up(letter * 24 + secrets.token_hex(3))


def page_of(game):
    return f"/games/{game['id']}"


def rated_duel(stack):
    first, second = stack.api().sign_up(), stack.api().sign_up()
    game = first.play_out(second.do(first.create(seats="me open"), "join"), second)
    eventually(lambda: first.read("/leaderboards/lucky_dice", around="me")["results"])
    return game, first, second


def every_page(stack):
    """Return a player with the longest possible name, and the address of each kind of page."""
    # Not the `duel` fixture: the rival plays more games here, which other tests would see.
    ended, rival, _ = rated_duel(stack)
    api, friend, asker, pest = (with_widest_name(stack, letter) for letter in "WMNO")
    crowded = api.create("hizee", "me local local local local local", loaded_dice=True)
    for _ in range(6):
        crowded = api.play_turn(crowded)
    api.do(api.do(crowded, "roll"), "keep", keep=[0])
    solo = api.play_out(api.create())
    resigned = api.do(
        asker.do(friend.do(api.create(seats="me open open"), "join"), "join"), "resign"
    )
    befriend(api, friend)
    ask(asker, api)
    block(api, pest)
    invitation = invite(friend, api, asker).json()
    running, closed = (host(friend, name="W" * 80, games=2) for _ in range(2))
    sealed, _ = (api.do(api.play_turn(play(api, each)), "resign") for each in (running, closed))
    rival.play_out(play(rival, closed))
    friend.post(at(closed, "close"))
    house = save_widest(friend)["id"]
    own = save_widest(api)["id"]
    api.send("DELETE", f"/rulesets/{own}")  # Otherwise its page would have the table built.
    features = awkward_sheets(api) | awkward_club(api, friend)
    return api, features | {
        "house rules": f"/rules/{house}",
        "my retired rules": f"/rules/{own}",
        "editor": f"/editor?from={house}",
        "labels": f"/editor/{own}",
        "new game on house rules": f"/new?ruleset={house}",
        "table on house rules": page_of(api.do(api.create(house), "roll")),
        "table of six": page_of(crowded),
        "contest's table": page_of(play(api, running)),
        "table after resigning": page_of(resigned),
        "waiting room": page_of(api.create(seats="me open")),
        "invitation": page_of(invitation),
        "my result": page_of(solo),
        "contest's result": page_of(sealed),
        "replay": f"{page_of(ended)}?at=9",
        "open contest": at(running),
        "wall": f"{at(running)}?wall=1",
        "closed contest": at(closed),
        "player": f"/players/{name(rival)}",
        "friend": f"/players/{name(friend)}",
        "player's progress": f"/progress/{name(rival)}",
    } | {
        path: path
        for path in (
            *("/", "/new?online", "/new?seats=invite", "/match", "/lobby", "/games", "/inbox"),
            *("/friends?q=M", "/contests", "/host", "/rules/hizee", "/progress", "/practice"),
            *("/leaderboards", "/leaderboards?metric=rating", "/stats", "/stats?group_by=week"),
            *("/keep-score", "/sheets", "/import-sheets", "/blank-sheet?columns=12"),
            *("/account", "/sign-in", "/sign-up", "/reset-password"),
            *("/house-rules", "/verify-email#x", "/undo-email-change#x"),
        )
    }
