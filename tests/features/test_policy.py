"""The core treats a game by its policy, whatever feature made it."""

from datetime import timedelta
from pathlib import Path

import pytest
from django.utils import timezone
from msgspec.structs import replace

import games
from games.engine.audit import WrongEvent, audit
from games.engine.policy import SHARED_DICE, Policy
from games.engine.refusals import InvalidCommand
from games.engine.terms import Visibility
from games.models import Outbox, Scorecard
from games.projections import aggregates, listing
from games.services import creation, reading
from tests.features.test_attachments import servers_game


def create(*players, **policy):
    command = servers_game(*players, policy=Policy(**policy), visibility=Visibility.PRIVATE)
    return creation.create_game(command).game


def tomorrow():
    return timezone.now() + timedelta(days=1)


def test_a_game_that_does_not_count_is_unrated_and_on_no_board(ada, bob):
    game = ada.play_out(ada.read(f"/games/{create(ada, bob, counts=False).id}"), bob)
    aggregates.drain()
    assert (game["rated"], bool(game["fairness"]["secret"])) == (False, True)
    assert [seat["counted"] for seat in game["seats"]] == [False, False]
    assert list(Scorecard.objects.values_list("counted", flat=True)) == [False, False]


def test_a_sealed_game_on_its_own_dice_is_hidden_and_counted_once_it_is_disclosed(ada, bob):
    game = create(ada, sealed=True, closes_at=tomorrow())
    ended = ada.play_out(ada.read(f"/games/{game.id}"))
    assert (ended["fairness"]["secret"], ended["share_code"]) == (None, None)
    assert (listing.sealed().get().id, Outbox.objects.count()) == (game.id, 0)

    creation.disclose(game.source.id, [game.id])
    aggregates.drain()
    secret = bob.read(f"/games/{game.id}")["fairness"]["secret"]
    assert Scorecard.objects.get().counted
    assert audit(reading.events_of([game.id])[game.id], secret).policy == game.policy


def test_a_contests_policy_is_stored_as_release_1_1_stored_it(ada):
    policy = {"dice_scheme": SHARED_DICE, "sealed": True, "counts": False, "closes_at": tomorrow()}
    game = create(ada, **policy)
    [created] = ada.read(f"/games/{game.id}/events", limit=1)["results"]
    assert ("policy" in created["data"], game.recorded_policy) == (False, None)
    assert reading.load(game.id).game.policy == Policy(**policy)


def test_an_impossible_policy_is_refused_and_fails_verification(ada):
    with pytest.raises(InvalidCommand, match="a game on shared dice is sealed"):
        create(ada, dice_scheme=SHARED_DICE)
    created, *rest = reading.events(create(ada))
    forged = replace(created.data, policy=Policy(dice_scheme=SHARED_DICE))
    with pytest.raises(WrongEvent, match="its policy disagrees"):
        audit([replace(created, data=forged), *rest])


def test_only_the_policy_knows_of_shared_dice():
    core = Path(games.__file__).parent
    files = [file for name in ("engine", "store", "services") for file in core.glob(f"{name}/*.py")]
    assert [file.name for file in files if ".shares_dice" in file.read_text()] == []
    knowing = {file.name for file in files if " SHARED_DICE" in file.read_text()}
    assert knowing == {"policy.py", "fairness.py", "state.py"}
