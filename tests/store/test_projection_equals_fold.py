"""Random commands, legal and not, from players, strangers and the clock."""

from contextlib import suppress
from datetime import timedelta
from uuid import UUID

import time_machine
from django.db import transaction
from django.utils import timezone
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from accounts import tokens
from games.engine import commands
from games.engine.audit import audit
from games.engine.evolve import fold
from games.engine.refusals import InvalidCommand, Refusal
from games.projections.snapshots import refold
from games.rules import RULESETS
from games.services import bots, clocks, players
from games.store import history, snapshots

positions = st.lists(st.integers(0, 5), max_size=5).map(tuple)
any_command = st.one_of(
    st.builds(commands.Roll, st.none() | positions, st.none() | st.integers(1, 6), st.just("e")),
    st.builds(commands.Keep, positions),
    st.builds(commands.Score, st.sampled_from(RULESETS["hizee"].category_ids)),
    st.sampled_from([commands.Roll(), commands.Join(), commands.Join("Z"), commands.Start()]),
    st.sampled_from([commands.Leave(), commands.Resign(2), commands.Resign(6)]),
)
# A number plays so many whole turns, which is what gets games to their end.
step = (
    st.tuples(st.integers(0, 2), any_command) | st.integers(1, 12) | st.just(timedelta(minutes=2))
)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    ruleset=st.sampled_from(list(RULESETS)),
    seats=st.sampled_from(["me", "me local", "open me", "me open open", "easy me open"]),
    steps=st.lists(step, min_size=10, max_size=30),
)
@example(ruleset="hizee", seats="open me", steps=[(1, commands.Join()), 31])
def test_after_every_command(ada, bob, cy, ruleset, seats, steps):
    senders = [players.Sender(tokens.check(client.token)) for client in (ada, bob, cy)]
    with transaction.atomic(), time_machine.travel(timezone.now(), tick=False) as clock:
        game = ada.create(ruleset, seats, turn_seconds=60, loaded_dice=ruleset == "hizee")
        game_id = UUID(game["id"])
        for each in steps:
            if isinstance(each, timedelta):
                clock.shift(each)
                clocks.expire_deadlines()
            elif isinstance(each, int):
                for _ in range(each):
                    play_turn(game_id, senders)
            else:
                attempt(game_id, senders[each[0]], each[1])
            projected = snapshots.load(game_id).game
            assert projected == fold(history.events_of([game_id])[game_id])
        assert audit(history.events(projected)) == projected
        assert list(refold(write=False, progress=lambda done: None)) == []
        transaction.set_rollback(True)


def attempt(game_id, sender, command):
    before = snapshots.load(game_id).game
    with suppress(Refusal, InvalidCommand):
        return players.play(sender, game_id, type(command), lambda: players.Order(command)).game
    assert snapshots.load(game_id).game == before
    return before


def play_turn(game_id, senders):
    bots.move_bots()
    if seat := snapshots.load(game_id).game.on_turn:
        [sender] = [each for each in senders if each.caller.pk == seat.played_by]
        rolled = attempt(game_id, sender, commands.Roll(()))
        attempt(game_id, sender, commands.Score(rolled.options[0].category))
