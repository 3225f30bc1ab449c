"""Recounting some games gives what a full rebuild would, and touches no more than it must."""

from datetime import timedelta
from random import Random

import pytest
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from config.sql import OUTAGES
from games.models import BoardEntry, Career, Scorecard
from games.projections import aggregates, game_recounts, insights, recounting, reviews
from games.projections.counting import ratings, replay, tallies
from games.projections.counting.batches import AGGREGATES
from games.projections.queries import boards
from games.services import exclusions
from tests.coaching.games import played
from tests.solver.fixtures import solved
from tests.stack import eventually
from tests.stats.ended import MONDAY, NO_SHOW, Claims, Resigns, account, aggregate_rows, ended, sql
from tests.stats.threads import in_thread

pytestmark = pytest.mark.django_db
with_threads = pytest.mark.django_db(transaction=True)

NAMES = ["ada", "bob", "cat", "dan", "eve", "fay", "guest1"]
CARDS = [0, 100, 100, 150, 200, 250, Claims(100), Resigns(50), Resigns(100), NO_SHOW]
WAITING_FOR_A_LOCK = "SELECT pid FROM pg_locks WHERE NOT granted"
HANG_UP = "SELECT pg_terminate_backend(pg_backend_pid())"


def void(game, is_void=True):
    with transaction.atomic():
        exclusions.set_counted(game, not is_void)


def work():
    aggregates.drain()
    aggregates.follow_exclusions()
    game_recounts.drain()
    assert not game_recounts.RECOUNTS.queue().exists()


def differences():
    """What `rollbook rebuild --check` would report of the aggregates and the insights."""
    checks = (recounting.recount, insights.recount)
    return [difference for check in checks for difference in check(write=False, progress=int)]


def review(game):
    card = Scorecard.objects.get(game_id=game, seat=1)
    insights.replace(reviews.reviewed(card.position, card.game_id)[1])


def random_game(random):
    names = random.sample(NAMES, random.choice([1, 2, 2, 2, 3, 4]))
    seats = {name: random.choice(CARDS) for name in names}
    if random.random() < 0.1:
        seats["bot"] = 120
    return ended(
        MONDAY + timedelta(days=random.choice([0, 1, 7, 30])),
        count=random.random() < 0.7,
        ruleset="hizee" if random.random() < 0.15 else "lucky_dice",
        private=random.random() < 0.25,
        friendly=random.random() < 0.15,
        **seats,
    )


@pytest.mark.parametrize("seed", range(2))
def test_any_mix_of_voids_and_lifts_equals_a_full_rebuild(seed, monkeypatch, tables, ada, bob):
    # Small limits let a short history gain and lose established ratings, and span several strides.
    monkeypatch.setattr(ratings, "GAMES_TO_ESTABLISH", 3)
    monkeypatch.setattr(ratings, "OPPONENTS_TO_ESTABLISH", 3)
    monkeypatch.setattr(replay, "STRIDE", 4)
    monkeypatch.setattr(reviews, "review_pending", lambda _: None)  # `review` chooses the moment.
    solved(tables)
    random, voided = Random(seed), set()
    # Only games with real dice can be reviewed.
    real = [played(ada, 1, rival=bob), played(bob, 2, private=True), played(ada, 3, days=7)]
    games = real + [random_game(random) for _ in range(5)]
    for _ in range(15):
        for _ in range(random.randint(1, 5)):
            step = random.random()
            if step < 0.35:
                games.append(random_game(random))
            elif step < 0.75:
                game = random.choice(sorted(voided) if voided and step < 0.5 else games)
                voided ^= {game}
                void(game, game in voided)
            elif step < 0.82:
                exclusions.set_ranked(account(random.choice(NAMES)), random.random() < 0.4)
            else:
                review(random.choice(real))
        work()
        assert differences() == []


def row_versions():
    """Each row's table, its place on disk, which changes when it is written, and its player."""
    rows = "SELECT tableoid, ctid::text, to_json(t) ->> 'account_id' FROM {} t"
    return {row for model in AGGREGATES for row in sql(rows.format(model._meta.db_table))}


def test_a_void_rewrites_only_the_rows_of_players_whom_it_reaches():
    ended(dan=100, eve=200)
    ended(ben=100, eve=200)  # Ben meets Eve before the void has reached him.
    game = ended(ann=200, ben=100)
    ended(dan=200, eve=100)
    ended(ben=200, cat=100)
    before = row_versions()
    void(game)
    work()
    written = {account_id for _, _, account_id in row_versions() ^ before}
    assert written - {None} == {str(account(name)) for name in ("ann", "ben", "cat")}
    assert differences() == []


def test_a_void_of_a_game_that_counts_for_nobody_writes_nothing():
    ended(ann=200, ben=100)
    game = ended(ann=NO_SHOW, bot=100)
    before = row_versions(), boards.computed_at()
    void(game)
    work()
    assert (row_versions(), boards.computed_at()) == before


def test_a_void_that_is_lifted_before_the_worker_comes_writes_nothing():
    game = ended(ann=200, ben=100)
    before = row_versions()
    void(game)
    void(game, False)
    work()
    assert row_versions() == before


@pytest.mark.parametrize("is_followed_at_once", [True, False])
@pytest.mark.parametrize("is_void", [True, False])
def test_a_void_or_lift_during_a_full_rebuild_survives_it(is_void, is_followed_at_once):
    def change_it(_):
        void(game, is_void)
        if is_followed_at_once:
            work()

    game = ended(ann=200, ben=100)
    ended(ben=200, cat=100)
    void(game, not is_void)
    work()
    assert list(recounting.recount(write=True, progress=change_it)) == []
    if not is_followed_at_once:
        work()
    assert Career.objects.filter(account_id=account("ann")).exists() is not is_void
    assert differences() == []


@with_threads
def test_games_are_counted_and_players_unranked_while_ratings_are_replayed(monkeypatch):
    def play_on():
        ended(cat=200, dan=100)
        exclusions.set_ranked(account("ben"), False)
        aggregates.follow_exclusions()
        return BoardEntry.objects.filter(account_id=account("ben"), ranked=True).exists()

    def catch_up_while_others_play(self):
        catch_up(self)
        if not is_ben_ranked:
            is_ben_ranked.append(in_thread(play_on).result(60))

    game = ended(ann=200, ben=100)
    ended(ben=200, cat=100)
    catch_up, is_ben_ranked = replay.RatingReplay.catch_up, []
    monkeypatch.setattr(replay.RatingReplay, "catch_up", catch_up_while_others_play)
    void(game)
    work()
    assert (is_ben_ranked, differences()) == ([False], [])


@with_threads
def test_a_void_that_comes_while_its_game_is_being_counted_is_not_lost(monkeypatch):
    def count_while_it_is_voided(ledger, games):
        results = count(ledger, games)
        in_thread(lambda: void(game)).result(60)
        followers.append(in_thread(game_recounts.drain))
        eventually(lambda: followers[0].done() or sql(WAITING_FOR_A_LOCK))
        return results

    game, count, followers = ended(ann=200, ben=100, count=False), aggregates.count, []
    monkeypatch.setattr(aggregates, "count", count_while_it_is_voided)
    aggregates.drain()
    followers[0].result(60)
    game_recounts.RECOUNTS.try_again(game_recounts.RECOUNTS.postponed())
    work()
    assert (Scorecard.objects.count(), Career.objects.count(), differences()) == (2, 0, [])


@with_threads
def test_a_worker_that_dies_half_way_changes_nothing_and_the_next_one_finishes(monkeypatch):
    game = ended(ann=200, ben=100)
    ended(ben=200, cat=100)
    before = aggregate_rows()
    void(game)
    with monkeypatch.context() as patch:
        patch.setattr(tallies, "recount", lambda *_: sql(HANG_UP))
        with pytest.raises(OUTAGES):
            in_thread(game_recounts.drain).result(60)
    assert aggregate_rows() == before
    work()
    assert aggregate_rows() != before
    assert differences() == []


def test_a_check_warns_of_a_pending_void_and_a_rebuild_of_stale_projections_follows_it(capsys):
    void(ended(ann=200, ben=100))
    with pytest.raises(CommandError, match="Differences"):
        call_command("rebuild", "--check")
    assert "has yet to recount some games" in capsys.readouterr().out
    call_command("rebuild", "--stale")
    call_command("rebuild", "--check")
    assert not Career.objects.exists()


def test_an_unranking_that_release_1_1_had_yet_to_follow_reaches_the_boards():
    ended(ann=200, ben=100)
    ann, ben = account("ann"), account("ben")
    sql("SET CONSTRAINTS ALL IMMEDIATE")  # Postgres alters no table while checks are deferred.
    MigrationExecutor(connection).migrate([("games", "0014_no_shows")])
    insert = "INSERT INTO games_exclusion (subject_id, kind, in_force, is_due) VALUES "
    sql(insert + "(%s, 'account', true, true), (%s, 'account', false, false)", [ann, ben])
    upgrade = MigrationExecutor(connection)
    upgrade.migrate(upgrade.loader.graph.leaf_nodes())
    assert [each.subject_id for each in aggregates.due_exclusions()] == [ann]
    work()
    assert set(BoardEntry.objects.filter(ranked=True).values_list("account_id")) == {(ben,)}
