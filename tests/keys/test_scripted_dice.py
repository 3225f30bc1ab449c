"""A test game's dice follow its script, and the game counts nowhere."""

import pytest
from django.core.management import call_command
from msgspec.structs import replace

from games.engine.audit import WrongEvent, audit
from games.engine.commands import Roll, Score
from games.engine.policy import SCRIPTED_DICE, Policy, scripted
from games.engine.refusals import InvalidCommand
from games.models import DueReview
from games.projections.aggregates import drain
from games.projections.reviews import review_pending
from tests.api.test_verify import verify  # noqa: F401
from tests.api_client import ok, refused
from tests.keys.steps import ask_for_game, key_client, make_game
from tests.solver.fixtures import solved
from tests.table import Table, hand


def roll(table, keep=None):
    table.do(Roll(keep))
    return table.game.turn.dice


def test_each_die_thrown_takes_the_next_face_and_then_the_dice_are_random():
    table = Table("hizee", "me easy", policy=scripted(hand("12345" + "66" + "54321" + "22")))
    ordinary = Table("hizee", "me easy")
    for command in (Roll(), Score("chance"), Roll(), Roll(())):
        ordinary.do(command)

    assert roll(table) == hand("12345")
    assert roll(table, keep=(0, 2, 4)) == hand("16365")
    table.do(Score("chance"))
    assert roll(table) == hand("54321")
    assert roll(table, keep=()) == (2, 2, *ordinary.game.turn.dice[2:])
    assert roll(table, keep=()) == roll(ordinary, keep=())


def test_the_clock_rolls_from_the_script_too():
    table = Table("hizee", policy=scripted([6] * 5), turn_seconds=60)
    table.wait(seconds=61)
    assert [each.data.dice for each in table.events if each.type == "dice_rolled"] == [(6,) * 5]


@pytest.mark.parametrize(
    "policy",
    [
        Policy(script=(6,), counts=False),
        Policy(dice_scheme=SCRIPTED_DICE, counts=False),
        replace(scripted([6]), counts=True),
        scripted([7]),
        scripted([6] * 1001),
    ],
)
def test_an_impossible_script_is_neither_created_nor_verified(policy):
    with pytest.raises(InvalidCommand, match="script"):
        Table(policy=policy)
    created, *rest = Table(policy=scripted([6])).events
    forged = replace(created.data, policy=policy, dice_scheme=policy.dice_scheme)
    with pytest.raises(WrongEvent, match="script"):
        audit([replace(created, data=forged), *rest])


def test_scripting_needs_its_scope(ada):
    answer = ask_for_game(key_client("players"), ada, test_dice=[6])
    assert refused(answer) == (403, "missing_scope")
    assert "`test`" in answer.json()["detail"]


def test_a_scripted_game_counts_nowhere(key, ada, bob, tables):
    solved(tables)
    pages = ["/leaderboards/lucky_dice", "/players/ada/versus/bob", "/me/mistakes"]
    pages += [f"/players/ada/{part}" for part in ("stats", "ratings", "insights")]
    pages += [f"/stats/{part}" for part in ("scores", "categories", "dice", "activity")]

    def play(**settings):
        game = ada.play_out(make_game(key, ada, bob, ruleset="lucky_dice", **settings), bob)
        drain()
        assert DueReview.objects.exists() != game["scripted"]
        review_pending(60)
        return game, [ada.read(page) | {"computed_at": None} for page in pages]

    (_, before), (game, after) = play(), play(test_dice=[6] * 5)

    assert after == before
    assert (game["rated"], [seat["counted"] for seat in game["seats"]]) == (False, [False, False])
    assert ada.get(f"/games/{game['id']}/review").status_code == 200
    call_command("rebuild", "--check", verbosity=0)


def test_verify_checks_the_script_and_says_so(key, ada, bob, verify, capsys):  # noqa: F811
    game = ada.do(make_game(key, ada, bob, test_dice=[6] * 52), "roll")
    assert (game["turn"]["dice"], game["scripted"]) == ([6] * 5, True)
    unfinished = ada.read(f"/games/{game['id']}/record")
    ada.play_out(game, bob)

    record = ada.read(f"/games/{game['id']}/record")
    status, said = verify(record)
    assert status == 0
    assert "scripted dice, so it counts nowhere" in said
    assert "not random: 52." in said
    assert verify(unfinished)[0] == 3
    assert "not random: 5." in capsys.readouterr().out
    assert verify({**record, "game": {**record["game"], "scripted": False}})[0] == 1
    record["events"][0]["data"]["policy"]["script"][51] = 5
    assert verify(record)[0] == 1
    assert not ok(ada.post(f"/games/{game['id']}/rematch"), 201)["scripted"]
