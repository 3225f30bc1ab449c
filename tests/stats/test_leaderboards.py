from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from games.projections import aggregates
from tests.api_client import invalid_fields, player_json, refused
from tests.stats.ended import MONDAY, NO_SHOW, Resigns, ended, every_page

BOARD = "/leaderboards/lucky_dice"


def lines(client, path=BOARD, **query):
    return [_line(row) for row in client.read(path, **query)["results"]]


def _line(row):
    return row["rank"], row["player"]["username"], row["value"]


def test_no_games_give_an_empty_board(anyone):
    board = anyone.read(BOARD)
    assert (board["results"], board["next"], board["computed_at"]) == ([], None, None)


def test_a_game_played_through_the_api_reaches_the_board(ada):
    game = ada.play_out(ada.create())
    assert lines(ada) == []
    before = timezone.now()
    aggregates.drain()
    board = ada.read("/leaderboards/Lucky_Dice", metric=" BEST", period="day", around="me")
    assert board["computed_at"] >= before.isoformat()[:19]
    assert board["results"] == [
        {
            "rank": 1,
            "player": player_json(ada.account["id"], "ada"),
            "value": game["seats"][0]["scorecard"]["total"],
            "games": 1,
            "game_id": game["id"],
            "provisional": False,
        }
    ]


def test_ties_share_a_rank(anyone):
    ended(ann=300, ben=200, cat=200, dan=100)
    assert [rank for rank, _, _ in lines(anyone)] == [1, 2, 2, 4]


def test_best_is_the_first_complete_card_with_the_highest_total(anyone):
    ended(ann=100)
    first = ended(ann=200)
    ended(ann=200)
    ended(ann=Resigns(300))
    ended(ben=Resigns(300))
    [row] = anyone.read(BOARD)["results"]
    assert (row["value"], row["games"], row["game_id"]) == (200, 4, first)


def test_a_private_game_counts_but_is_not_named(anyone):
    ended(ann=100)
    ended(ann=200, private=True)
    [row] = anyone.read(BOARD)["results"]
    assert (row["value"], row["game_id"]) == (200, None)


def test_guests_count_and_bots_do_not(anyone):
    ended(guest1=100, bot=300)
    assert lines(anyone) == [(1, "guest1", 100)]


def test_rulesets_and_dice_modes_are_never_mixed(anyone):
    ended(ann=100)
    ended(ann=200, ruleset="hizee")
    ended(ann=300, ruleset="hizee", loaded_dice=True)
    assert lines(anyone) == [(1, "ann", 100)]
    assert lines(anyone, "/leaderboards/hizee") == [(1, "ann", 200)]
    assert lines(anyone, "/leaderboards/hizee", loaded_dice=True) == [(1, "ann", 300)]


def test_an_average_needs_five_games_and_takes_a_resigned_card_as_it_stood(anyone):
    for total in (100, 100, 100, 101, NO_SHOW):
        ended(ann=total)
    assert lines(anyone, metric="average") == []
    ended(ann=Resigns(10))
    assert lines(anyone, metric="average") == [(1, "ann", 82.2)]


def test_wins_are_those_of_full_accounts_in_rated_games(anyone):
    ended(ann=200, ben=100)
    ended(ann=200, ben=200)  # both win
    ended(ann=100, ben=Resigns(300))
    ended(ann=200, cat=100, bot=300)  # first among the accounts
    ended(cat=200, guest1=100)  # not rated
    ended(guest1=300, cat=200, ben=100)  # rated, and a guest was first
    ended(cat=200, ben=NO_SHOW)
    ended(cat=Resigns(1), ben=Resigns(2))  # not rated either
    rows = anyone.read(BOARD, metric="wins")["results"]
    assert [(*_line(row), row["games"]) for row in rows] == [(1, "ann", 4, 4), (2, "ben", 1, 4)]


@pytest.mark.parametrize(
    ("query", "start", "best"),
    [
        ({"period": "day", "date": "2025-12-31"}, "2025-12-31", 130),
        ({"period": "day", "date": "2026-01-01T00:30:00+01:00"}, "2025-12-31", 130),
        ({"period": "day", "date": "2026-01-01"}, "2026-01-01", 120),
        ({"period": "week", "date": "2026-01-04"}, "2025-12-29", 130),
        ({"period": "week", "date": "2026-01-05"}, "2026-01-05", 110),
        ({"period": "week", "date": "2025-12-28"}, "2025-12-22", 140),
        ({"period": "month", "date": "2026-01-31"}, "2026-01-01", 120),
        ({"period": "month", "date": "2025-12-01"}, "2025-12-01", 140),
        ({}, None, 140),
    ],
)
def test_periods_are_utc_days_iso_weeks_and_months(anyone, query, start, best):
    new_year, instant = MONDAY.replace(day=1, hour=0), timedelta(microseconds=1)
    ended(new_year - timedelta(days=3) - instant, ann=140)
    ended(new_year - instant, ann=130)
    ended(new_year, ann=120)
    ended(MONDAY.replace(hour=0), ann=110)
    board = anyone.read(BOARD, **query)
    assert (board["period_start"], board["results"][0]["value"]) == (start, best)


def test_every_page_and_every_around_agrees_with_a_plain_ranking(anyone):
    rng, names = Random(1), [f"p{n:02}" for n in range(18)]
    for n in range(45):  # few distinct totals, so there are long ties and crowded bands
        totals = {name: rng.choice([100, 100, 101]) for name in rng.sample(names, 3)}
        ended(**totals, count=n % 4 == 0)
    ended(p00=150, p01=99)
    for metric in ("best", "average", "wins", "rating"):
        _check_ranking(anyone, metric)


def _check_ranking(anyone, metric):
    whole = lines(anyone, metric=metric)
    values = [value for _, _, value in whole]
    assert len(whole) > 12
    assert values == sorted(values, reverse=True)
    assert [rank for rank, _, _ in whole] == [values.index(value) + 1 for value in values]
    for limit in (1, 5):
        assert list(map(_line, every_page(anyone, BOARD, metric=metric, limit=limit))) == whole
    for place, (_, name, _) in enumerate(whole):
        first = max(0, min(place - 2, len(whole) - 5))
        assert lines(anyone, metric=metric, around=name, limit=5) == whole[first : first + 5]
    assert lines(anyone, metric=metric, around=whole[7][1], limit=1) == [whole[7]]
    onwards = every_page(anyone, BOARD, metric=metric, around=whole[6][1], limit=3)
    assert list(map(_line, onwards)) == whole[5:]


def test_paging_through_a_tie_repeats_nobody_when_a_leader_arrives(anyone):
    ended(ann=100, ben=100, cat=100, dan=100)
    first = anyone.read(BOARD, limit=2)
    ended(eve=200)
    second = anyone.read(first["next"])["results"]
    names = [row["player"]["username"] for row in first["results"] + second]
    assert sorted(names) == ["ann", "ben", "cat", "dan"]
    assert [row["rank"] for row in second] == [2, 2]


def test_around_someone_unranked_is_empty(ada, anyone):
    ended(ann=100)
    assert lines(ada, around="me") == []
    assert lines(ada, around="ann", metric="average") == []
    assert refused(anyone.get(BOARD, around="me")) == (401, "not_authenticated")


@pytest.mark.parametrize(
    ("query", "field", "advice"),
    [
        ({"metric": "luck"}, "metric", "best, average, wins, rating"),
        ({"period": "year"}, "period", "all, day, week, month"),
        ({"metric": "rating", "period": "week"}, "period", "all"),
        ({"period": "day", "date": "2026-02-30"}, "date", "2026-03-01"),
        ({"date": "2026-02-01"}, "date", "day, week or month"),
        ({"around": "nobody"}, "around", "a username"),
        ({"cursor": "WzFd"}, "cursor", "next"),
        ({"metrik": "best"}, "metrik", "metric"),
    ],
)
def test_a_bad_query_says_what_is_accepted(anyone, query, field, advice):
    response = anyone.get(BOARD, **query)
    assert invalid_fields(response) == [field]
    assert advice in response.json()["detail"]


def test_an_unknown_ruleset_lists_the_known(anyone):
    response = anyone.get("/leaderboards/chess")
    assert refused(response) == (404, "not_found")
    assert "hizee" in response.json()["detail"]
