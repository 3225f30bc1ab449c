import pytest
from django.core.management import call_command
from openskill.models import BradleyTerryFull

from games.models import Career
from games.projections import aggregates, game_recounts, recounting
from games.services import exclusions
from tests.api_client import invalid_fields
from tests.stats.ended import NO_SHOW, Claims, Resigns, account, aggregate_rows, ended, every_page

BOARD = "/leaderboards/lucky_dice"


def stats(client, name, *fields):
    [entry] = client.read(f"/players/{name}/stats")["results"]
    return tuple(entry[field] for field in fields)


def board(client, *fields, **query):
    rows = every_page(client, BOARD, limit=2, **query)
    return [(row["rank"], row["player"]["username"], *map(row.get, fields)) for row in rows]


def test_games_that_both_resign_rate_nobody(anyone):
    for _ in range(10):
        ended(ben=Resigns(5), ann=Resigns(5))
    assert board(anyone, metric="rating") == []
    assert stats(anyone, "ann", "losses", "rating", "games_needed") == (10, None, 10)


def test_those_who_resign_are_rated_against_those_who_stay_and_not_each_other(anyone):
    ended(ann=Resigns(300), ben=Resigns(1), cat=5)
    model = BradleyTerryFull()
    [_, [loser]], [[winner], *_] = (
        model.rate([[model.rating()] for _ in ranks], ranks) for ranks in ([1, 2], [1, 2, 3])
    )
    expected = {"ann": (loser, 4), "ben": (loser, 4), "cat": (winner, 3)}
    for name, (rating, needed) in expected.items():
        found = stats(anyone, name, "rating", "opponents_needed")
        assert found == (round(rating.ordinal(), 2), needed)


def test_resigning_raises_no_rating_however_uncertain(anyone):
    ended(ann=100, ben=200)
    Career.objects.filter(account_id=account("ann")).update(mu=10, sigma=12)
    Career.objects.filter(account_id=account("ben")).update(mu=45, sigma=1)
    ended(ann=Resigns(5), ben=200)
    assert anyone.read("/players/ann/ratings")["results"][0]["change"] < 0


def test_a_claimed_card_is_a_game_and_a_win_but_no_score(anyone):
    ended(ann=Claims(400), ben=Resigns(7))
    fields = ("games", "claimed", "wins", "best", "average", "upper_bonus_rate")
    assert stats(anyone, "ann", *fields, "rating") == (1, 1, 1, None, 0, 0, 3.44)
    assert anyone.read("/stats/scores", player="ann")["results"] == []
    assert anyone.read("/stats/categories", player="ann")["results"] == []

    for _ in range(4):
        ended(ann=100, ben=50)
    assert board(anyone, metric="average") == [(1, "ben")]
    ended(ann=100)
    assert board(anyone, "value", "games", metric="average")[0] == (1, "ann", 100, 6)
    assert stats(anyone, "ann", *fields) == (6, 1, 5, 100, 100, 0)
    [versus] = anyone.read("/players/ann/versus/ben")["results"]
    assert (versus["wins"], versus["average"], versus["opponent_average"]) == (5, 100, 41.4)
    [scores], [activity] = (anyone.read(f"/stats/{of}")["results"] for of in ("scores", "activity"))
    assert (scores["cards"], scores["max"], activity["cards"]) == (10, 100, 11)


def test_a_claim_against_a_no_show_is_a_game_but_no_win(anyone):
    ended(ann=Claims(30), ben=NO_SHOW)
    assert stats(anyone, "ann", "games", "wins", "rating") == (1, 0, None)
    assert stats(anyone, "ben", "games", "losses", "no_shows") == (0, 0, 1)


def test_a_friendly_game_is_won_and_lost_but_not_rated(anyone):
    ended(ann=200, ben=100, friendly=True)
    assert stats(anyone, "ann", "wins", "rating", "rated_games") == (1, None, 0)
    assert board(anyone, metric="wins") == []


@pytest.mark.parametrize(("opponents", "needed"), [("abcdeabcd", (1, 0)), ("abcdabcdabcd", (0, 1))])
def test_a_rating_is_provisional_until_ten_games_and_five_opponents(anyone, opponents, needed):
    fields = ("provisional", "games_needed", "opponents_needed")
    ended(**{"top": 200, **{f"low{n}": 1 for n in range(5)}})
    for letter in opponents:
        ended(**{"ann": 150, letter * 3: 150})
    assert stats(anyone, "ann", *fields) == (True, *needed)
    assert board(anyone, metric="rating", established=True) == []

    ended(ann=150, zed=150)
    assert stats(anyone, "ann", *fields) == (False, 0, 0)
    first, second, *_ = board(anyone, "provisional", metric="rating")
    assert (first, second) == ((1, "top", True), (2, "ann", False))
    assert board(anyone, "provisional", metric="rating", established=True) == [(1, "ann", False)]
    assert board(anyone, metric="rating", established=True, around="top") == []
    assert invalid_fields(anyone.get(BOARD, established=True)) == ["established"]


def test_an_unranked_player_leaves_every_board_and_the_ranks_close_up(anyone):
    def boards():
        dated = {"period": "week", "date": "2026-01-05"}
        queries = [{}, dated, {"metric": "wins"}, {"metric": "rating"}, {"around": "ben"}]
        return [[rank for rank, name in board(anyone, **q) if name == "ben"] for q in queries]

    ended(ann=300, ben=200, cat=100)
    ended(ann=300, cat=100)
    ended(ben=200, cat=100)
    before = aggregate_rows()
    assert boards() == [[2]] * 5

    exclusions.set_ranked(account("ann"), False)
    aggregates.follow_exclusions()
    assert board(anyone) == [(1, "ben"), (2, "cat")]
    assert boards() == [[1]] * 5
    assert (board(anyone, around="ann"), stats(anyone, "ann", "best")) == ([], (300,))
    call_command("rebuild", "--check", verbosity=0)

    exclusions.set_ranked(account("ann"), True)
    aggregates.follow_exclusions()
    assert (aggregate_rows(), aggregates.due_exclusions().exists()) == (before, False)


def test_an_unranking_that_comes_during_a_recount_survives_it(anyone):
    def unrank(_):
        exclusions.set_ranked(account("ann"), False)
        aggregates.follow_exclusions()

    ended(ann=300, ben=200)
    assert list(recounting.recount(write=True, progress=unrank)) == []
    ended(ann=400)
    assert board(anyone) == [(1, "ben")]


@pytest.mark.django_db(transaction=True)
def test_a_game_voided_while_under_way_says_so_and_never_counts(ada):
    game = ada.do(ada.create(), "roll")
    exclusions.set_counted(game["id"], False)
    game = ada.play_out(game)
    aggregates.drain()
    assert (game["voided"], game["seats"][0]["counted"]) == (True, False)
    assert (board(ada), game_recounts.RECOUNTS.queue().exists()) == ([], False)
