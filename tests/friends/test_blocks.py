"""A block, on every route."""

import re

import pytest

from games.matchmaking.matching import match_waiting
from games.projections.aggregates import drain
from tests.api_client import ok, refused
from tests.clubs import steps as clubs
from tests.contests.steps import at, host
from tests.contract import operations
from tests.friends.people import ask, befriend, block, friends, invite, listed, name
from tests.notices.test_games import kinds
from tests.phrases.steps import heard, say

# Routes that bring nobody to another player. A new route has to be named here, or walked below.
NO_WAY_THROUGH = re.compile(
    r"""
    \w+\ /(accounts|tokens|password-resets|email-\w+|rulesets|recomputations)\b.*  # one's own
    | \w+\ /me(/(export|password|upgrade|merge|blocks.*|push-subscription|notices/read))?
    | \w+\ /me/(email-verifications|identities.*|mistakes.*)
    | GET\ /starting-points | GET\ /push-key | DELETE\ /me/(ticket|friends/.*)
    | \w+\ /(reports|sanctions).*                                 # a block hides nobody from staff
    | GET\ /(stats/.*|exports/.*|players/.+/.+|games/\{id\}.*)    # public, with no token too
    | POST\ /games/\{id\}/(keep|resign|claim|leave|decline|start) # for those at the table already
    | (GET\ /(daily|contests)/.*|POST\ /contests(/.*/close)?)     # public too, or a host's own
    | PATCH\ /contests/\{id\} | DELETE\ /contests/.*              # a host's own, or a way out
    | GET\ /(server|external-accounts) | PUT\ /.*/metadata | DELETE\ /players/.*  # keys, mostly
    | GET\ /changes | \w+\ /webhooks.*                            # for keys only
    | \w+\ /(clubs|brackets)/\{id\}(?!/join).* | POST\ /clubs      # tests/clubs has the matches
    | GET\ /phrases                                               # the same for everyone
    | GET\ /me/stream                                             # the same notices as the list
    | \w+\ /(sheet.*|me/sheet.*)                                  # see tests/sheets/test_people.py
    """,
    re.VERBOSE,
)
STOPPED = (403, "not_available")


@pytest.mark.parametrize("is_blocker", [True, False], ids=["for its maker", "against the other"])
def test_a_block_holds_on_every_route(ada, bob, is_blocker):
    befriend(ada, bob)
    over = ada.play_out(bob.do(ada.create(seats="me open"), "join"), bob)
    under_way = ada.do(bob.create(seats="open me"), "join")
    table = bob.create(seats="me open")
    invitations = [ok(invite(*pair), 201) for pair in ((ada, bob), (bob, ada))]
    shared = ada.do(bob.create(seats="me open open"), "join")
    contest, club = host(bob), clubs.found(bob, visibility="public")
    drain(), kinds(ada)

    block(*((ada, bob) if is_blocker else (bob, ada)))

    def post(game, command):
        return ada.post(f"/games/{game['id']}/{command}")

    def matched():
        for each in (ada, bob):
            ok(each.send("PUT", "/me/ticket", {"ruleset": "hizee"}))
        match_waiting()
        return ada.read("/me/ticket")["game_id"]

    def board():
        rows = ada.read("/leaderboards/lucky_dice", among="friends")["results"]
        return [row["player"]["username"] for row in rows]

    walk = {
        "GET /me/notices": {"invited", "friend_accepted", "declined"}.isdisjoint(kinds(ada)),
        "PUT /me/friends/{username}": refused(ask(ada, bob)) == STOPPED,
        "GET /me/friends": friends(ada) == {},
        "GET /players": ada.read("/players", q=name(bob))["results"] == [],
        "GET /players/{username}": ada.read("/players/bob")["relation"]
        == ("blocked" if is_blocker else None),
        "GET /leaderboards/{ruleset}": board() == ["ada"],
        "POST /games": refused(invite(ada, bob)) == STOPPED,
        "GET /games": listed(ada, joinable=True) == listed(ada, status="waiting") == [],
        "POST /games/{id}/join": {
            refused(post(each, "join")) for each in (table, shared, invitations[1])
        }
        == {STOPPED},
        "POST /games/{id}/rematch": refused(post(over, "rematch")) == STOPPED,
        "PUT /me/ticket": matched() is None,
        "GET /me/ticket": bob.read("/me/ticket")["status"] == "waiting",
        "GET /contests": ada.read("/contests", kind="hosted")["results"] == [],
        "POST /contests/{id}/enter": refused(ada.post(at(contest, "enter"))) == STOPPED,
        "POST /contests/{id}/play": refused(ada.post(at(contest, "play"))) == STOPPED,
        "GET /clubs": ada.read("/clubs")["results"] == [],
        "POST /clubs/{id}/join": refused(ada.post(clubs.at(club, "join"))) == STOPPED,
        "POST /games/{id}/phrases": say(ada, under_way).status_code == 201
        and heard(bob, under_way) == [],
        # A game that is under way goes on.
        "POST /games/{id}/roll": post(under_way, "roll").status_code == 200,
        "POST /games/{id}/score": ada.do(under_way, "score", category="chance")["turn"]["seat"]
        == 2,
    }
    assert [route for route, holds in walk.items() if not holds] == []
    assert kinds(bob)[-1] == "your_turn"
    assert {ada.read(f"/games/{game['id']}")["status"] for game in invitations} == {"abandoned"}
    routes = {f"{method} {path}" for method, path, _ in operations()}
    assert {route for route in routes if not NO_WAY_THROUGH.fullmatch(route)} == set(walk)


def test_a_rematch_that_was_waiting_is_called_off(ada, bob):
    over = bob.do(ada.do(bob.do(ada.create(seats="me open"), "join"), "resign"), "resign")
    rematch = ok(ada.post(f"/games/{over['id']}/rematch"), 201)
    block(bob, ada)
    assert ada.read(f"/games/{rematch['id']}")["status"] == "abandoned"
