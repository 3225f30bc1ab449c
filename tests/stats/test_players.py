import pytest
from openskill.models import BradleyTerryFull

from tests.api_client import Api, invalid_fields, refused
from tests.stats.ended import NO_SHOW, Resigns, ended, every_page


def stats(client, name):
    [entry] = client.read(f"/players/{name}/stats")["results"]
    return entry


def test_someone_who_has_not_played_has_empty_lists(ada, bob):
    for path in ("stats", "ratings", "versus/bob"):
        assert ada.read(f"/players/me/{path}") == {"results": [], "next": None}


def test_an_unknown_player_is_not_found(ada):
    for path in ("nobody/stats", "nobody/ratings", "ada/versus/nobody", "a%00b/stats"):
        assert refused(ada.get(f"/players/{path}")) == (404, "not_found")
    assert invalid_fields(ada.get("/players/me/versus/ADA")) == ["opponent"]


def test_totals_and_boxes(anyone):
    best = ended(ann=200, ben=100)
    ended(ann=0, private=True)
    ended(ann=Resigns(250), ben=100)
    ended(ann=NO_SHOW, ben=100)
    ann = stats(anyone, "ANN")
    expected = {"games": 3, "wins": 1, "losses": 1, "resigned": 1, "total_points": 450}
    expected |= {"average": 150, "best": 200, "best_game_id": best, "average_points_lost": None}
    assert {name: ann[name] for name in expected} == expected
    assert ann["categories"][:2] == [
        {"category": "ones", "filled": 3, "average": 150, "zero_rate": 0.3333},
        {"category": "twos", "filled": 2, "average": 0, "zero_rate": 1},
    ]


def test_a_win_needs_an_opponent_who_rolled_and_a_guest_will_do(anyone):
    ended(ann=200)
    ended(ann=200, bot=100)
    ended(ann=200, ben=NO_SHOW)
    assert stats(anyone, "ann")["wins"] == 0
    ended(ann=200, guest1=100)
    assert (stats(anyone, "ann")["wins"], stats(anyone, "ann")["rating"]) == (1, None)


def test_a_streak_is_broken_by_a_loss_and_not_by_a_solo_game(anyone):
    win, loss = {"ann": 200, "ben": 100}, {"ann": 100, "ben": 200}
    for game in (win, win, {"ann": 5}, win, loss, win, win):
        ended(**game)
    ann = stats(anyone, "ann")
    assert (ann["current_win_streak"], ann["longest_win_streak"]) == (2, 3)
    ended(ann=Resigns(300), ben=100)
    assert stats(anyone, "ann")["current_win_streak"] == 0


def test_there_is_an_entry_for_each_ruleset_and_dice_mode(anyone):
    ended(ann=1)
    ended(ann=2, ruleset="hizee", loaded_dice=True)
    ended(ann=3, ruleset="hizee")
    entries = every_page(anyone, "/players/ann/stats", limit=1)
    assert [entry["best"] for entry in entries] == [3, 2, 1]
    entries = every_page(anyone, "/players/ann/stats", ruleset="hizee", loaded_dice=False)
    assert [entry["best"] for entry in entries] == [3]


@pytest.mark.parametrize(
    ("totals", "ranks"),
    [
        ([200, 100], [1, 2]),
        ([200, 200], [1, 1]),
        ([100, 300, 300, 200], [4, 1, 1, 3]),
        ([Resigns(300), 1, 5], [3, 2, 1]),
        ([10, 20, 30, 40, 50, 60], [6, 5, 4, 3, 2, 1]),
    ],
)
def test_ratings_are_openskills(anyone, totals, ranks):
    model, names = BradleyTerryFull(), [f"p{n:02}" for n in range(len(totals))]
    teams = [[model.rating()] for _ in names]
    for _ in range(2):
        ended(**dict(zip(names, totals, strict=True)))
        teams = model.rate(teams, ranks)
    ratings = [stats(anyone, name)["rating"] for name in names]
    assert ratings == pytest.approx([team[0].ordinal() for team in teams], abs=0.006)
    assert [sum(other > own for other in ratings) + 1 for own in ratings] == ranks


def test_a_guest_in_a_rated_game_moves_no_rating(anyone):
    ended(ann=200, guest1=300, ben=100)
    ended(cat=200, dan=100)
    assert stats(anyone, "guest1")["rating"] is None
    assert stats(anyone, "ann")["rating"] == stats(anyone, "cat")["rating"] > 0


def test_rating_history_is_newest_first_and_names_no_private_game(anyone):
    first = ended(ann=200, ben=100)
    ended(ann=200)
    ended(ann=100, ben=200, private=True)
    later, earlier = every_page(anyone, "/players/ann/ratings", limit=1)
    assert (later["game_id"], earlier["game_id"]) == (None, first)
    assert earlier["change"] == earlier["rating"] > later["rating"]
    assert later["change"] == pytest.approx(later["rating"] - earlier["rating"])
    assert later["rating"] == stats(anyone, "ann")["rating"]
    assert every_page(anyone, "/players/ann/ratings", ruleset="hizee") == []


def test_head_to_head_is_the_same_from_both_sides(db):
    api = Api().sign_up("ann")
    ended(ann=200, ben=100, cat=300)
    ended(ann=100, ben=Resigns(150), private=True)
    ended(ann=100, ben=200)
    ended(ann=100, ben=100)
    ended(ann=Resigns(0), ben=Resigns(0))
    ended(ann=100, ben=NO_SHOW)
    ended(ann=100, cat=200)
    fields = ("games", "wins", "losses", "draws", "average", "opponent_average")
    [ann] = api.read("/players/ann/versus/ben")["results"]
    [ben] = api.read("/players/ben/versus/ann")["results"]
    assert [ann[name] for name in fields] == [5, 2, 1, 2, 100, 110]
    assert [ben[name] for name in fields] == [5, 1, 2, 2, 110, 100]
