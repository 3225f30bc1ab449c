"""Players who leave a game without ever rolling."""

import time_machine
from django.utils import timezone

from games.engine.commands import Expire
from games.engine.terms import By
from games.models import Exclusion
from games.moderation import suspects
from games.projections.aggregates import drain
from games.services.server import command_each
from tests.stats.ended import NO_SHOW, Resigns, account, ended


def record(api, name):
    rows = api.read(f"/players/{name}/stats")["results"]
    return [(row["games"], row["losses"], row["no_shows"]) for row in rows]


def test_watching_three_turns_and_never_rolling_is_a_no_show(ada, bob):
    game = bob.do(ada.create(seats="me open", turn_seconds=10), "join")
    with time_machine.travel(timezone.now()) as clock:
        for _ in range(3):
            ada.play_turn(ada.read(f"/games/{game['id']}"))
            clock.shift(11)
            command_each(
                [game["id"]], By.SYSTEM, lambda game: Expire() if game.turn.seat == 2 else None
            )
        ada.do(game, "claim"), drain()
    assert (record(ada, "ada"), record(ada, "bob")) == ([(1, 0, 0)], [(0, 0, 1)])


def test_resigning_unrolled_is_one_too_but_only_against_a_waiting_account(anyone):
    ended(ada=100, bob=NO_SHOW)
    ended(ada=100, bob=Resigns(5))
    ended(bob=NO_SHOW), ended(bot=100, bob=NO_SHOW)
    ended(cyd=NO_SHOW, bob=NO_SHOW)
    assert (record(anyone, "bob"), record(anyone, "cyd")) == ([(1, 1, 1)], [(0, 0, 1)])


def test_a_voided_game_has_no_no_show(anyone):
    game_id = ended(ada=100, bob=NO_SHOW)
    Exclusion.objects.create(subject_id=game_id, kind=Exclusion.Kind.GAME, in_force=True)
    assert record(anyone, "bob") == []


def test_three_no_shows_make_a_suspect(db):
    for _ in range(2):
        ended(ada=100, bob=NO_SHOW)
    assert suspects.find() == {}
    ended(ada=100, bob=NO_SHOW, friendly=True)
    assert [each.sign for each in suspects.find()[account("bob")]] == ["no-shows"]
