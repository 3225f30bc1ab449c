from datetime import timedelta
from functools import partial

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from games.engine.audit import audit
from games.engine.commands import Roll
from games.engine.decide import decide
from games.engine.decision import Context
from games.engine.terms import By
from games.models import Event, Game
from games.projections.snapshots import refold
from games.services import clocks
from games.store import appending, history, snapshots
from tests.api_client import Api, refused
from tests.racing import race, statuses

pytestmark = pytest.mark.django_db(transaction=True)

KEY = {"Idempotency-Key": "same"}


def test_of_eight_rolls_three_succeed(ada):
    game = ada.create()
    answers = race(*[partial(ada.post, f"/games/{game['id']}/roll")] * 8)
    assert statuses(answers) == [200] * 3 + [409] * 5
    stored = snapshots.load(game["id"]).game
    assert audit(history.events(stored)) == stored


def test_of_many_scores_one_succeeds(ada):
    game = ada.do(ada.create(), "roll")
    score = partial(ada.post, f"/games/{game['id']}/score")
    boxes = [option["category"] for option in game["turn"]["options"][:6]]
    assert (
        statuses(race(*(partial(score, {"category": box}) for box in boxes))) == [200] + [409] * 5
    )


def test_of_moves_that_expect_one_version_one_succeeds(ada):
    game = ada.create()
    roll = partial(ada.post, f"/games/{game['id']}/roll", {"expected_version": 2})
    assert statuses(race(*[roll] * 5)) == [200] + [409] * 4


def test_racing_retries_roll_once_and_all_get_the_answer(ada):
    game = ada.create()
    answers = race(*[partial(ada.post, f"/games/{game['id']}/roll", headers=KEY)] * 8)
    assert statuses(answers) == [200] * 8
    assert len({answer.text for answer in answers}) == 1
    assert Event.objects.filter(type="dice_rolled").count() == 1


def test_racing_retries_create_one_game(ada):
    answers = race(*[partial(ada.post, "/games", {"ruleset": "hizee"}, headers=KEY)] * 6)
    assert {answer.json()["id"] for answer in answers} == {str(Game.objects.get().id)}


def test_one_key_raced_on_two_games_moves_one(ada):
    rolls = [partial(ada.post, f"/games/{ada.create()['id']}/roll", headers=KEY) for _ in range(2)]
    assert statuses(race(*rolls)) == [200, 422]


def test_the_last_seat_admits_one(ada):
    game = ada.create(seats="me open")
    joins = [partial(Api().as_guest().post, f"/games/{game['id']}/join") for _ in range(6)]
    answers = race(*joins)
    assert [refused(each) for each in answers if each.is_error] == [(409, "game_full")] * 5


def test_racing_rematches_meet_in_one_game(ada, bob):
    game = bob.do(ada.create(seats="me open"), "join")
    ada.do(game, "resign")
    bob.do(game, "resign")
    answers = race(*(partial(who.post, f"/games/{game['id']}/rematch") for who in (ada, bob)))
    [rematch_id] = {answer.json()["id"] for answer in answers}
    assert ada.read(f"/games/{rematch_id}")["status"] == "active"


def test_a_move_that_races_its_deadline_resolves_one_way(ada):
    for _ in range(5):
        game = ada.do(ada.create(turn_seconds=10), "roll")
        score = partial(ada.post, f"/games/{game['id']}/score", {"category": "ones"})
        with time_machine.travel(timezone.now() + timedelta(seconds=11)):
            answer, *_ = race(score, clocks.expire_deadlines, clocks.expire_deadlines)
        [scored] = Event.objects.filter(game_id=game["id"], type="category_scored")
        assert (scored.by, answer.status_code) in [("player", 200), ("system", 409)]
        ada.do(game, "resign")


def test_a_move_decided_on_a_snapshot_since_mended_is_not_written(ada):
    game = ada.create()
    with connection.cursor() as cursor:
        cursor.execute("UPDATE games_game SET state = jsonb_set(state, '{turn,round}', '9')")
    spoilt = snapshots.load(game["id"])
    assert len(list(refold(write=True, progress=lambda done: None))) == 1
    context = Context(now=timezone.now(), secret=spoilt.secret, by=By.SYSTEM)
    with pytest.raises(appending.Conflict):
        appending.append(spoilt, decide(spoilt.game, Roll(), context))


def test_refolding_while_games_go_on_loses_no_move(ada, bob):
    def refold_often():
        return [each for _ in range(30) for each in refold(write=True, progress=lambda done: None)]

    games = [partial(who.play_out, who.create()) for who in (ada, bob)]
    *ended, differences = race(*games, refold_often)
    assert [game["version"] for game in ended] == [29, 29]
    assert differences == []
