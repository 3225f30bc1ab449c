"""A merged guest's games, and the figures that come from them."""

from datetime import timedelta
from uuid import UUID

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from accounts import merging, tokens
from accounts.models import Account
from config.models import Job
from games.models import CardReview, Scorecard
from games.projections import aggregates, reviews, snapshots
from games.projections.counting import ratings
from games.services import merges
from tests.api_client import Api, refused
from tests.changes.steps import logged
from tests.clubs.steps import beat, give, greedily
from tests.coaching.games import played
from tests.friends.people import id_of, invite, listed
from tests.merging.steps import ask, differences, holders, merge, seen, stats, verified, work
from tests.solver.fixtures import solved
from tests.stats.ended import MONDAY, NO_SHOW, Resigns, account, ended, sql

pytestmark = pytest.mark.django_db

SOLO_GAMES = st.fixed_dictionaries(
    {
        "who": st.sampled_from(["guest1", "guest1", "guest2", "ada", "bob"]),
        "card": st.sampled_from([0, 100, 100, 150, 250, Resigns(50), NO_SHOW]),
        "days": st.sampled_from([0, 1, 8, 40]),
        "ruleset": st.sampled_from(["lucky_dice", "lucky_dice", "yatzy"]),
        "private": st.booleans(),
    }
)


def take_over(name, guest):
    merging.merge(account(name), tokens.issue(Account.objects.get(id=account(guest))))


def figures(games, guests_play):
    """Every row behind the stats and boards after these games, which are then rolled back."""
    with transaction.atomic():
        ids = []
        for game in games:
            who = game["who"] if guests_play or game["who"] == "bob" else "ada"
            at, seats = MONDAY + timedelta(days=game["days"]), {who: game["card"]}
            ids.append(ended(at, ruleset=game["ruleset"], private=game["private"], **seats))
        if guests_play:
            take_over("ada", "guest2")
            take_over("ada", "guest1")
            merges.drain()
        rows = []
        for table in ("scorecard", "career", "standing", "band", "tally"):
            for (row,) in sql(f"SELECT t::text FROM games_{table} t"):
                for number, game_id in enumerate(ids):
                    row = row.replace(game_id, f"game {number}")
                rows.append(row)
        transaction.set_rollback(True)
    return sorted(rows)


@settings(max_examples=15, suppress_health_check=[HealthCheck.too_slow])
@given(st.lists(SOLO_GAMES, min_size=3, max_size=9))
@pytest.mark.slow
def test_solo_games_that_are_merged_count_as_if_they_were_played_signed_in(games):
    for name in ("ada", "bob", "guest1", "guest2"):
        account(name)
    assert figures(games, guests_play=True) == figures(games, guests_play=False) != []


def test_ended_games_become_the_accounts_and_their_records_keep_the_guest(ada, bob, guest):
    game = beat(guest, bob, visibility="private")
    aggregates.drain()
    before = stats(guest)
    merge(ada, guest)
    assert logged("account.merged", "account.deleted") == []  # The games have not moved yet.
    work()
    ids = {"account_id": guest.account["id"], "into": ada.account["id"]}
    assert logged("account.merged", "account.deleted") == [("account.merged", ids)]
    assert stats(ada) == before != []
    assert listed(ada, player="me") == [game["id"]]
    assert holders(seen(bob, game)) == [ada.account["id"], bob.account["id"]]
    frames = ada.read(f"/games/{game['id']}/replay", after=1)["frames"]
    assert {frame["game"]["creator"]["username"] for frame in frames} == {"ada"}
    assert verified(ada, game).creator_id == id_of(guest)
    assert len(ada.read("/me/export")["games"]) == 1
    assert sql("SELECT account_id, merged_into FROM analytics.players WHERE deleted") == [
        (id_of(guest), id_of(ada))
    ]
    assert differences() == []


def test_the_account_plays_on_at_once_with_one_statement_a_move(
    ada, guest, django_assert_num_queries
):
    game = guest.do(guest.create(seats="me local"), "roll")
    merge(ada, guest)
    assert refused(guest.post(f"/games/{game['id']}/roll")) == (401, "not_authenticated")
    assert listed(ada, player="me") == [game["id"]]
    game = ada.play_turn(game)
    with django_assert_num_queries(2):
        game = ada.play_turn(game)
    assert [seat["played_by"] for seat in game["seats"]] == [ada.account["id"]] * 2
    give(game["id"], greedily)
    work()
    assert verified(ada, game).seats[1].host_id == id_of(guest)
    assert Scorecard.objects.get(counted=True).account_id == id_of(ada)
    assert differences() == []


def test_a_lobby_goes_on_under_the_guests_id_and_still_verifies(ada, bob, guest):
    held = invite(bob, guest, "open").json()
    taken = bob.create(seats="me open open")
    guest.do(taken, "join")
    merge(ada, guest)
    for command in ("join", "leave", "join"):
        assert holders(ada.do(held, command))[1] == ada.account["id"]
    assert holders(ada.do(taken, "leave"))[1] is None
    ada.do(taken, "join")
    for game, recorded in [(held, guest), (taken, ada)]:
        bob.do(game, "start")
        ada.do(game, "resign")
        bob.do(game, "resign")
        assert verified(bob, game).seats[1].account_id == id_of(recorded)
    work()
    assert differences() == []


def test_two_who_share_a_game_can_merge_only_after_it_and_it_is_no_win(ada, guest):
    game = ada.create(seats="me open")
    game = guest.do(game, "join")
    assert refused(ask(ada, guest)) == (409, "playing_together")
    guest.do(guest.play_turn(ada.play_turn(game)), "resign")
    give(game["id"], greedily)
    aggregates.drain()
    assert stats(ada)[0]["wins"] == 1
    merge(ada, guest)
    work()
    cards = Scorecard.objects.order_by("seat").values_list("account_id", "counted", "won")
    assert list(cards) == [(id_of(ada), True, None), (None, False, None)]
    assert stats(ada)[0]["wins"] == 0
    assert verified(ada, game).seats[1].account_id == id_of(guest)
    assert differences() == []


def test_ratings_stay_and_are_not_replayed(monkeypatch):
    ended(ada=100, bob=200, guest1=300)
    ended(cyd=100, guest1=50)
    ended(ada=100, bob=50)
    rated = Scorecard.objects.exclude(rating=None).order_by("pk").values_list("rating", "mu")
    before = list(rated.all())
    take_over("cyd", "guest1")
    with monkeypatch.context() as patch:
        patch.delattr(ratings, "move")
        work()
    assert len(before) == 4
    assert list(rated.all()) == before
    assert differences() == []


def test_reviews_and_insights_follow_even_a_review_that_was_under_way(
    ada, guest, tables, monkeypatch
):
    solved(tables)
    played(guest, 1)
    review = reviews.reviewed

    def merge_meanwhile(*game):
        done = review(*game)
        merge(ada, guest)
        merges.drain()
        return done

    monkeypatch.setattr(reviews, "reviewed", merge_meanwhile)
    played(guest, 2)
    assert list(CardReview.objects.values_list("account_id", flat=True)) == [id_of(ada)] * 2
    assert ada.read("/players/me/insights", ruleset="lucky_dice")["games"] == 2
    assert differences() == []


@pytest.mark.parametrize("rebuilds", [False, True])
def test_a_merge_that_fails_halfway_finishes_later(monkeypatch, rebuilds):
    for total in range(100, 105):
        ended(guest1=total)
    take_over("ada", "guest1")
    monkeypatch.setattr(merges, "GAMES_AT_ONCE", 1)
    merges.MERGES.take(merges.MERGES.waiting(), 1)
    with monkeypatch.context() as patch:
        patch.delattr(reviews, "follow_scorecards")  # the last step of a batch
        merges.drain()
    assert Scorecard.objects.filter(account_id=account("ada")).count() == 2
    assert logged("account.merged") == []
    if rebuilds:
        assert len(list(snapshots.refold(write=True, progress=int))) == 3
    merges.MERGES.try_again(Job.objects.all())
    merges.drain()
    assert Scorecard.objects.filter(account_id=account("ada")).count() == 5
    assert len(logged("account.merged")) == 1
    assert differences() == []


def test_deleting_the_account_resigns_the_guests_games_and_reports_both(ada, bob):
    guest = Api().as_guest()
    game = guest.do(bob.create(seats="me open"), "join")
    merge(ada, guest)
    assert ada.send("DELETE", "/me").status_code == 204
    work()
    assert seen(bob, game)["seats"][1]["resign_reason"] == "account_deleted"
    deleted = {UUID(data["account_id"]) for _, data in logged("account.deleted")}
    assert deleted == {id_of(ada), id_of(guest)}
