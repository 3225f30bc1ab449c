import pytest

from tests.api_client import invalid_fields, refused
from tests.stats.ended import every_page


@pytest.mark.parametrize("limit", [1, 2, 50])
def test_each_order_pages_through_every_game(ada, limit):
    games = [ada.create(turn_seconds=seconds) for seconds in (600, None, 60, None, 6000)]
    ada.do(games[1], "roll"), ada.do(games[0], "roll")
    ids = [game["id"] for game in games]

    def places(order):
        page, found = {"next": f"/games?order={order}&limit={limit}"}, []
        while page["next"]:
            page = ada.read(page["next"])
            found += [ids.index(game["id"]) for game in page["results"]]
        return found

    assert places("created") == [4, 3, 2, 1, 0]
    assert places("updated") == [0, 1, 4, 3, 2]
    assert places("deadline") == [2, 0, 4, 3, 1]


@pytest.mark.parametrize("limit", [1, 2, 50])
def test_ended_games_are_sorted_among_the_others_by_their_last_event(ada, limit):
    games = [ada.create() for _ in range(5)]
    for place, command in [(3, "resign"), (0, "roll"), (1, "resign"), (4, "roll")]:
        ada.do(games[place], command)
    listed = every_page(ada, "/games", order="updated", limit=limit)
    assert [game["id"] for game in listed] == [games[place]["id"] for place in (4, 1, 0, 3, 2)]


def test_a_list_is_304_until_it_changes(ada):
    game = ada.create()
    known = {"If-None-Match": ada.get("/games", player="me").headers["ETag"]}
    assert ada.get("/games", player="me", headers=known).status_code == 304
    ada.do(game, "roll")
    assert ada.get("/games", player="me", headers=known).status_code == 200


def test_what_a_list_refuses(ada, anyone):
    ada.create(), ada.create()
    assert invalid_fields(ada.get(ada.read("/games", limit=1)["next"], order="deadline")) == [
        "cursor"
    ]
    assert refused(anyone.get("/games", invited=True)) == (401, "not_authenticated")
