"""Real games, played at random but the same each time, stored and reviewed."""

from datetime import timedelta
from random import Random
from uuid import UUID

import pytest

from games.engine.commands import Join, Resign, Roll, Score
from games.engine.decision import Decision
from games.engine.terms import Visibility
from games.projections import aggregates, reviews
from games.store import appending
from tests import table
from tests.solver.play import new_game, play_at_random, to_the_last_turn


def played(client, seed, *, rival=None, private=False, days=0, ruleset="lucky_dice", **settings):
    """Give the game's id. With `turn_seconds`, the clock plays some turns."""
    resign_in_round = settings.pop("resign_in_round", None)
    visibility = Visibility.PRIVATE if private else Visibility.PUBLIC
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(table, "ADA", UUID(client.account["id"]))
        patch.setattr(table, "NOON", table.NOON + timedelta(days=days))
        loaded_dice, seats = settings.pop("loaded_dice", False), "me open" if rival else "me"
        play = new_game(ruleset, loaded_dice, seed, seats, visibility=visibility, **settings)
    if rival:
        play.do(Join("RV"), UUID(rival.account["id"]))
    if "turn_seconds" in settings:
        play_at_random(play, Random(seed))
    else:
        _play_out(play, Random(seed), resign_in_round)
    return stored(play)


def gambled(client, rival, keep):
    """The client needs 29 in `chance` to draw level, and throws again from 6, 6, 6, 4, 4."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(table, "ADA", UUID(rival.account["id"]))
        play = table.Table(seats="me open")
    play.do(Join("ME"), UUID(client.account["id"]))
    to_the_last_turn(play, lead="66665")
    play.deal("66644"), play.deal("66644")
    *_, rolled = play.do(Roll(keep))
    play.do(Score("chance"))
    return stored(play), rolled.seq


def stored(play):
    """Store a game that was played on a `Table`, review it if it has ended, and give its id."""
    appending.create([(Decision(play.game, play.context(table.ADA), play.events), "code")])
    aggregates.drain()
    reviews.review_pending(60)
    return str(play.game.id)


def own_decisions(client, game_id, seat=1):
    decisions = client.read(f"/games/{game_id}/review")["seats"][seat - 1]["decisions"]
    return [each for each in decisions if not each["by_clock"]]


def _play_out(play, random, resign_in_round):
    while turn := play.game.turn:
        if turn.round == resign_in_round:
            play.do(Resign(turn.seat))
        elif turn.dice and (not turn.rolls_left or random.random() < 0.2):
            play.do(Score(random.choice(play.game.options).category))
        else:
            play.do(Roll(tuple(random.sample(range(5), random.randrange(5))) if turn.dice else ()))
