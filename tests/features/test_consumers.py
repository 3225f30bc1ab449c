"""Following games: each consumer has its own rows, retries and set-aside rows."""

from datetime import timedelta
from uuid import UUID

import pytest
from django.core.management import call_command
from django.db.models.functions import Now

from accounts.models import Account
from config.metrics import exposition
from config.queues.base import POSTPONED, QUEUES
from config.queues.transactional import RETRIES
from games.engine.milestones import Milestone
from games.models import Delivery, Scorecard
from games.projections import aggregates
from games.services import following
from games.store import appending
from tests.api_client import PASSWORD
from tests.racing import race


@pytest.fixture
def follower(monkeypatch):
    """Declares a consumer for this test, which notes what it is given unless it fails on it."""
    monkeypatch.setattr(appending, "FOLLOWED", {milestone: [] for milestone in Milestone})
    monkeypatch.setattr(following, "FOLLOWERS", [])
    declared = []

    def declare(name, *milestones, fails_on=()):
        seen = []

        @following.follow(name, *milestones)
        def consumer(batch):
            if any(str(each.game_id) in fails_on for each in batch):
                raise ValueError("Not this one.")
            seen.extend((str(each.game_id), each.milestone, each.version) for each in batch)

        declared.append(name)
        return lambda: consumer.drain(2) or seen

    yield declare
    for name in declared:
        del QUEUES[name]


def end_a_game(api):
    return api.do(api.create(), "resign")["id"]


def test_a_consumer_gets_what_it_named_of_games_between_accounts(follower, ada, bob):
    everything, endings = follower("all", *Milestone), follower("ends", Milestone.ENDED)
    solo = ada.do(ada.play_turn(ada.create(seats="me local")), "resign")["id"]
    game = ada.play_turn(ada.play_turn(bob.do(ada.create(seats="me local open"), "join")))
    game = bob.do(ada.do(game, "resign"), "resign")
    rematch = ada.post(f"/games/{game['id']}/rematch").json()["id"]

    assert everything() == [
        (solo, "ended", 7),
        (game["id"], "started", 3),
        (game["id"], "turn", 3),
        (game["id"], "started_slow", 3),
        (game["id"], "turn", 7),
        (game["id"], "resigned", 9),
        (game["id"], "ended", 11),
        (game["id"], "ended_together", 11),
        (rematch, "invited", 1),
    ]
    assert endings() == [(solo, "ended", 7), (game["id"], "ended", 11)]
    assert not Delivery.objects.exists()


def test_a_move_with_its_deliveries_is_one_statement(follower, ada, bob, django_assert_num_queries):
    turns = follower("turns", Milestone.TURN)
    game = ada.do(bob.do(ada.create(seats="me open"), "join"), "roll")
    with django_assert_num_queries(1):
        ada.do(game, "score", category="chance")
    assert len(turns()) == 2


def test_one_that_fails_lags_or_comes_later_neither_blocks_nor_repeats_another(follower, ada):
    bad = []
    failing = follower("failing", Milestone.ENDED, fails_on=bad)
    prompt, lagging = (follower(name, Milestone.ENDED) for name in ("prompt", "lagging"))
    games = [end_a_game(ada) for _ in range(3)]
    bad.append(games[0])
    later = follower("later", Milestone.ENDED)
    games.append(end_a_game(ada))

    def ids(consumer):
        return [game_id for game_id, _, _ in consumer()]

    aggregates.drain()
    assert (ids(failing), ids(prompt), ids(later)) == (games[1:], games, games[3:])
    assert Scorecard.objects.count() == 4
    assert b'rollbook_consumer_set_aside{consumer="failing"} 1' in exposition()
    assert b'rollbook_consumer_waiting{consumer="lagging"} 4' in exposition()

    bad.clear()
    assert ids(failing) == games[1:]  # it is not yet time
    Delivery.objects.exclude(error="").update(retry_at=Now())
    assert (ids(failing), ids(prompt), ids(lagging)) == ([*games[1:], games[0]], games, games)


def test_a_games_milestones_wait_behind_one_that_is_postponed(follower, ada, bob):
    seen = follower("in order", Milestone.STARTED, Milestone.ENDED)
    game = bob.do(ada.create(seats="me open"), "join")
    Delivery.objects.update(error=POSTPONED, retry_at=Now() + timedelta(minutes=1))
    bob.do(ada.do(game, "resign"), "resign"), end_a_game(ada)
    assert [game_id == game["id"] for game_id, _, _ in seen()] == [False]
    Delivery.objects.update(retry_at=Now())
    assert [milestone for _, milestone, _ in seen()[1:]] == ["started", "ended"]


def test_a_row_is_given_up_in_the_end_and_staff_can_have_it_tried_again(follower, ada, client):
    bad = []
    failing = follower("failing", Milestone.ENDED, fails_on=bad)
    bad.append(end_a_game(ada))
    for _ in range(len(RETRIES) + 2):
        failing()
        Delivery.objects.exclude(retry_at=None).update(retry_at=Now())
    row = Delivery.objects.get(game_id=UUID(bad.pop()))
    assert (row.failures, row.retry_at, failing()) == (len(RETRIES) + 1, None, [])

    client.force_login(Account.objects.create_superuser("root", PASSWORD))
    assert "Not this one." in client.get("/admin/games/delivery/").text
    client.post("/admin/games/delivery/", {"action": "try_again", "_selected_action": row.id})
    assert len(failing()) == 1


@pytest.mark.django_db(transaction=True)
def test_workers_at_once_give_each_row_once_and_a_rebuild_gives_none(follower, ada):
    endings = follower("ends", Milestone.ENDED)
    games = [end_a_game(ada) for _ in range(9)]
    race(endings, endings, endings)
    call_command("rebuild", verbosity=0)
    assert [game_id for game_id, _, _ in endings()] == games
