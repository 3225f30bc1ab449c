"""Every route, export, SQL view and page that names a player, against a private profile."""

import json
import re
from pathlib import Path
from uuid import uuid4

import msgspec
import pytest
from django.db import connection
from django.urls import resolve

from games.projections import analytics, reviews
from tests.api_client import ok
from tests.clubs import steps as clubs
from tests.contests import steps as contests
from tests.contract import operations, schema
from tests.exports.manual import FILES
from tests.friends.people import ask, befriend
from tests.house_rules.steps import post_rules
from tests.notices.test_games import kinds
from tests.privacy.steps import DISPLAY_NAME, USERNAME, change, names_in
from tests.sheets import steps as sheets


def routes(method, prefix, parts):
    return {f"{method} {prefix}/{part}".removesuffix("/.") for part in parts.split()}


# An outsider gets no name from these, and neither does someone who has met the player elsewhere.
HIDDEN_FROM_ALL = {
    *routes("GET", "/contests", ". {id} {id}/entrants {id}/standings"),
    *routes("GET", "/players", ". {username}"),
    *routes("GET", "/me", "blocks"),
    *("GET /leaderboards/{ruleset}", "GET /rulesets/{id}", "POST /contests/{id}/enter"),
    "POST /reports",
}
# An outsider gets no name from these, but someone at the same table, sheet or club does.
SHOWN_TO_INSIDERS = {
    *routes("GET", "/games", ". {id} {id}/record {id}/replay {id}/stream"),
    *routes("GET", "/sheets/{id}", ". events stream review"),
    *routes("GET", "/clubs/{id}", "members members/{member}/versus/{rival} records"),
    *routes("GET", "/clubs/{id}", "results results/{result} seasons seasons/{season}"),
    *routes("GET", "/clubs/{id}", "standings standings.csv brackets/{bracket} brackets"),
    "GET /brackets/{id}",
}
# Only an insider gets anyone else in these.
INSIDERS_READ = {
    *routes("GET", "/me", "export friends notices stream sheet-stats sheets.csv"),
    "GET /sheets",
}
# These answer with the same structs as the routes above.
INSIDERS_WRITE = {
    *routes("POST", "/games", ". {id}/join {id}/leave {id}/decline {id}/start {id}/rematch"),
    *routes("POST", "/games/{id}", "keep roll score resign claim"),
    *routes("POST", "/sheets", ". {id}/entries {id}/clear {id}/undo {id}/finish {id}/reopen"),
    *routes("POST", "/clubs/{id}", "members results result-batches seasons brackets"),
    *routes("PATCH", "/clubs/{id}", "members/{member} results/{result} seasons/{season}"),
    *("PATCH /sheets/{id}", "PUT /clubs/{id}/brackets/{bracket}/matches/{match}"),
    "PUT /me/friends/{username}",
}
# These name only the caller, or are for staff and keys.
OWN_OR_STAFF = {
    *routes("POST", "", "accounts accounts/guest tokens tokens/external tokens/oidc me/upgrade"),
    *routes("POST", "", "password-resets/check rulesets sanctions clubs contests"),
    *routes("POST", "", "clubs/{id}/join clubs/{id}/renew-code contests/{id}/close"),
    *routes("GET", "", "me clubs clubs/{id} external-accounts reports sanctions"),
    *routes("PATCH", "", "me clubs/{id} contests/{id} rulesets/{id} reports/{id}"),
    *("POST /contests/{id}/play", "GET /players/{username}/export"),
}
# Their schemas allow for an owner or a host, but the site's own things have none.
OWNERLESS = {"GET /rulesets", "GET /starting-points", "GET /daily/{ruleset}"}
NAMING_VIEWS = {"scorecards", "turns", "rolls", "reviews", "decisions", "ratings", "players"}
# The web client's files that read a player's name for a form or a link. The rest use `playerName`.
RAW_NAME_READERS = {
    *("table/player-name.js", "table/names.js", "table/seats.js", "api/session.js"),
    *("account/profile.js", "account/signing-up.js", "pages/account.js", "pages/sign-in.js"),
    *("pages/reset-password.js", "people/relations.js", "people/report.js"),
    *(
        "people/suggestions.js",
        "replay/rematch.js",
        "sheets/columns.js",
        "clubs/words.js",
        "clubs/members.js",
    ),
}


def may_name_a_player(described, seen):
    """Whether this part of the schema leads to a username."""
    components = schema()["components"]["schemas"]
    found = set(re.findall(r"schemas/(\w+)", json.dumps(described, default=str))) - seen
    seen |= found
    return any(
        "username" in components[name].get("properties", {})
        or may_name_a_player(components[name], seen)
        for name in found
    )


def test_every_route_that_can_name_a_player_is_listed():
    listed = {*HIDDEN_FROM_ALL, *SHOWN_TO_INSIDERS, *INSIDERS_READ, *INSIDERS_WRITE}
    listed |= {*OWN_OR_STAFF, *OWNERLESS}
    naming, served = set(), set()
    for method, path, operation in operations():
        served.add(route := f"{method} {path}")
        answers = [each for status, each in operation["responses"].items() if status < "3"]
        is_json = all(each.get("content", {}).keys() <= {"application/json"} for each in answers)
        if not path.startswith("/exports/") and (not is_json or may_name_a_player(answers, set())):
            naming.add(route)
    assert naming - listed == set()
    assert listed - served == set()


def test_pages_name_players_through_one_function():
    root = Path(__file__).parents[2] / "games/web/static/rollbook"
    reads = re.compile(r"\.(username|display_name)\b|[{,] (username|display_name)( }|,)")
    found = {str(f.relative_to(root)) for f in root.rglob("*.js") if reads.search(f.read_text())}
    assert found - RAW_NAME_READERS == set()


@pytest.fixture
def world(shy, ada, cy):
    """The shy player has been everywhere with Ada. Return a function that calls a route there."""
    befriend(ada, shy)
    # Ada resigns after a turn, so that the club's records are the shy player's whatever the dice.
    game = ada.play_turn(shy.play_turn(ada.do(shy.create(seats="me open"), "join")))
    game = shy.play_out(ada.do(game, "resign"))
    contest = contests.host(shy)
    contests.score(shy, contest)
    sheet = sheets.played(shy, {shy: 20, ada: 10})
    club = clubs.found(shy, ada, visibility="public")
    ok(clubs.file(shy, club, game), 201)
    times = {"name": "Past", "starts_at": "2020-01-01T00:00Z", "ends_at": contests.later(days=1)}
    season = ok(shy.post(clubs.at(club, "seasons"), times), 201)
    bracket = clubs.start_bracket(shy, club, shy, ada, real_dice=True)
    own, rival = clubs.me(shy, club), clubs.me(ada, club)
    ok(clubs.set_winner(shy, bracket, bracket["rounds"][0][0], own))
    clubs.work(), contests.count(), kinds(ada)
    ok(shy.send("PATCH", clubs.at(club, "seasons", season), {"ends_at": contests.later(days=0)}))
    clubs.work()
    assert cy.send("PUT", "/me/blocks/zelda").status_code == 204
    things = {"games": game, "contests": contest, "sheets": sheet, "clubs": club}
    things |= {"brackets": bracket, "rulesets": post_rules(shy)}
    parts = {"username": shy.account["id"], "ruleset": game["ruleset"], "result": game["id"]}
    parts |= {"member": own["id"], "rival": rival["id"]}
    parts |= {"season": season["id"], "bracket": bracket["id"]}

    def call(client, route):
        method, path = route.split()
        query = {"/players": {"q": "zel"}, "/me/stream": {"after": 0}}.get(path, {})
        if path.startswith("/sheets/"):
            query = {"code": sheet["share_code"]}
        if path == "/games/{id}/stream":
            query = {"after": game["version"] - 1}
        body = {"player": shy.account["id"], "reason": "name"} if path == "/reports" else None
        thing = things.get(path.split("/")[1], {})
        return client.send(method, path.format(id=thing.get("id"), **parts), body, **query)

    return call


def test_routes_and_files(world, shy, ada, bob, cy, staff):
    def naming(client, chosen):
        # Cy has blocked the player, which closes other routes to them.
        callers = {route: cy if route == "GET /me/blocks" else client for route in chosen}
        return {route for route in chosen if names_in(world(callers[route], route))}

    def naming_files(client):
        return {name for name in FILES if names_in(client.get(f"/exports/{name}.ndjson"))}

    def naming_views():
        with connection.cursor() as cursor:
            for name in analytics.views():
                cursor.execute(f"SELECT string_agg(view::text, '') FROM analytics.{name} view")
                if re.search(f"{USERNAME}|{DISPLAY_NAME}", cursor.fetchone()[0] or ""):
                    yield name

    reviews.review_pending()
    outside = HIDDEN_FROM_ALL | SHOWN_TO_INSIDERS
    assert naming(bob, outside) == outside
    assert naming_files(bob) == set(naming_views()) == NAMING_VIEWS

    change(shy, profile="private")

    assert naming(bob, outside) == set()
    assert naming(ada, outside | INSIDERS_READ) == SHOWN_TO_INSIDERS | INSIDERS_READ
    assert naming_files(ada) == set(naming_views()) == set()
    assert naming_files(shy) == naming_files(staff) == NAMING_VIEWS
    assert names_in(staff.get("/reports")) == {USERNAME, DISPLAY_NAME}


def test_an_insiders_writes_name_the_player(shy, ada):
    change(shy, profile="private")
    ok(ask(shy, ada))
    game, club = shy.create(seats="me open"), clubs.found(ada, shy)
    answers = [
        ask(ada, shy),
        ada.post(f"/games/{game['id']}/join"),
        ada.post(sheets.at(sheets.start(ada, shy), "entries"), sheets.entry(1, "chance", 20)),
        clubs.edit(ada, club, clubs.me(shy, club), role="admin"),
    ]
    assert [names_in(each) for each in answers] == [{USERNAME, DISPLAY_NAME}] * 4


def test_a_stored_answer_that_names_others_can_be_decoded_for_a_retry():
    decoded = set()
    for method, path, operation in operations():
        route = f"{method} {path}"
        if (
            method != "POST"
            or path.startswith("/rulesets")
            or route in OWN_OR_STAFF - {"POST /sanctions"}
        ):
            continue
        handler = resolve("/api/v1" + re.sub(r"{\w+}", str(uuid4()), path)).func.cls.post
        if handler.__code__.co_name == "once" and may_name_a_player(operation["responses"], set()):
            answer = operation["responses"][min(operation["responses"])]
            [example] = answer["content"]["application/json"]["examples"].values()
            msgspec.json.decode(msgspec.json.encode(example["value"]), type=handler.answer)
            decoded.add(route)
    assert {"POST /reports", "POST /sanctions", "POST /clubs/{id}/brackets"} <= decoded
