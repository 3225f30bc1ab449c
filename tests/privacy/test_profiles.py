"""Who sees a player whose profile is not public."""

import pytest

from tests.api_client import frames, ok, refused
from tests.clubs import steps as clubs
from tests.contests import steps as contests
from tests.friends.people import ask, befriend, invite
from tests.keys.steps import key_client
from tests.notices.test_games import kinds
from tests.privacy.steps import DISPLAY_NAME, USERNAME, change, hidden, names_in
from tests.sheets import steps as sheets

BOTH = {USERNAME, DISPLAY_NAME}


@pytest.mark.parametrize("profile", ["public", "friends", "private"])
def test_who_sees_stats_search_and_names(profile, shy, ada, bob, staff, anyone):
    befriend(ada, shy)
    ok(ask(bob, shy))
    change(shy, profile=profile)
    game, contest = shy.create(), contests.host(ada)
    paths = [
        *(f"/players/zelda/{part}" for part in ("stats", "ratings", "insights", "versus/ada")),
        "/players/ada/versus/zelda",
        "/games?player=zelda",
        "/leaderboards/hizee?around=zelda",
        f"{contests.at(contest, 'standings')}?around=zelda",
        *(f"/stats/{part}?player=zelda&ruleset=hizee" for part in ("scores", "dice", "activity")),
    ]
    viewers = [
        *((each, True) for each in (shy, staff, key_client("read"))),
        (ada, profile != "private"),
        *((each, profile == "public") for each in (bob, anyone, key_client("players"))),
    ]
    for viewer, may_see in viewers:
        for path in paths:
            answer = viewer.get(path)
            assert ok(answer) if may_see else refused(answer) == (403, "private_profile"), path
        for path in ("/players?q=zel", "/players/zelda", f"/games/{game['id']}/stream"):
            assert names_in(viewer.get(path)) == (BOTH if may_see else set()), path
        assert len(viewer.read("/players", q="zel")["results"]) == may_see
    export = bob.get("/exports/games.csv", player="zelda")
    assert export.status_code == (200 if profile == "public" else 403)


def test_a_move_names_the_table_in_one_statement(shy, ada, django_assert_num_queries):
    game = ada.do(shy.do(ada.create(seats="me open"), "join"), "roll")
    change(shy, profile="friends", display_name="Zed")
    with django_assert_num_queries(1):
        assert ada.do(game, "roll")["seats"][1]["account"]["display_name"] == "Zed"


def test_asking_for_a_player_by_id_does_not_name_them(shy, ada):
    change(shy, profile="private")
    game = ok(invite(ada, shy), 201)
    assert game["seats"][1]["account"] == ok(ask(ada, shy))["player"] == hidden(shy)
    shy.do(game, "decline")
    assert "declined" in kinds(ada)
    for path in ("/me/notices", "/me/friends", "/me/export", f"/games/{game['id']}/replay"):
        assert names_in(ada.get(path)) == set(), path


def test_a_player_who_asks_is_named(shy, ada):
    change(shy, profile="private")
    game = ok(invite(shy, ada), 201)
    ok(ask(shy, ada))
    assert {"invited", "friend_request"} <= set(kinds(ada))
    for path in ("/me/notices", "/me/stream?after=0", "/me/friends", f"/games/{game['id']}"):
        assert names_in(ada.get(path)) == BOTH, path


def test_a_cached_game_is_not_confirmed_once_its_player_hides(shy, anyone):
    path = f"/games/{shy.create()['id']}"
    tag = anyone.get(path).headers["ETag"]
    change(shy, profile="private")
    assert anyone.read(path, headers={"If-None-Match": tag})["creator"] == hidden(shy)


def test_a_retry_follows_the_profile_of_today(shy, ada):
    def report():
        body = {"player": shy.account["id"], "reason": "name"}
        return ada.post("/reports", body, headers={"Idempotency-Key": "once"})

    first = report()
    assert names_in(first) == BOTH
    assert report().json() == first.json()
    change(shy, profile="private")
    assert report().json() == first.json() | {"player": hidden(shy)}


def test_a_retry_in_a_club_still_names_its_members(shy, ada):
    change(shy, profile="private")
    club = clubs.found(ada, shy)
    body = {"kind": "game", "id": clubs.beat(shy, ada)["id"]}
    clubs.work()
    first, again = (
        ada.post(clubs.at(club, "results"), body, headers={"Idempotency-Key": "once"})
        for _ in range(2)
    )
    assert names_in(again) == BOTH
    assert again.json() == first.json()


def test_a_sheet_names_its_players_to_writers_and_not_after_an_unlinking(shy, ada, bob):
    befriend(ada, shy)
    change(shy, profile="private")
    sheet = sheets.start(ada, "Ann", shy)
    assert names_in(bob.get(sheets.at(sheet), code=sheet["edit_code"])) == BOTH
    watched = frames(bob.get(sheets.at(sheet, "stream"), code=sheet["share_code"]))[-1]["sheet"]
    assert sheets.column(watched, "name") == ["Ann", "Player 2"]
    assert shy.send("PUT", "/me/blocks/ada").status_code == 204
    assert names_in(bob.get(sheets.at(sheet), code=sheet["share_code"])) == set()
