import pytest

from games.engine.commands import Keep, Roll, Score
from games.engine.refusals import InvalidCommand, Refusal
from games.engine.terms import By
from tests.table import ADA, BOB, Table


def reason(table, command, who=None):
    with pytest.raises(Refusal) as refusal:
        table.do(command, who)
    return refusal.value.reason


def test_kept_dice_stay_kept_and_in_place():
    table = Table()
    table.do(Roll())
    first = table.game.turn.dice
    assert [event.type for event in table.do(Roll((3, 0)))] == ["dice_kept", "dice_rolled"]
    [third] = table.do(Roll())
    assert third.data.kept == (0, 3)
    assert (third.data.dice[0], third.data.dice[3]) == (first[0], first[3])


def test_kept_dice_can_be_let_go():
    table = Table()
    table.do(Roll())
    table.do(Keep((0, 1, 2, 3, 4)))
    assert table.game.turn.actions == ["keep", "score"]
    assert reason(table, Roll()) == "nothing_to_roll"
    assert table.do(Roll(()))[-1].data.kept == ()


def test_an_empty_keep_is_allowed_on_a_first_roll():
    assert [event.type for event in Table().do(Roll(()))] == ["dice_rolled"]


@pytest.mark.parametrize("command", [Keep(()), Roll((0,)), Score("chance")])
def test_a_turn_begins_with_a_roll(command):
    assert reason(Table(), command) == "must_roll_first"


@pytest.mark.parametrize("command", [Keep((0,)), Roll(), Roll((0,))])
def test_after_three_rolls_only_a_score_is_left(command):
    table = Table()
    for _ in range(3):
        table.do(Roll())
    assert table.game.turn.actions == ["score"]
    assert reason(table, command) == "no_rolls_left"


def test_a_turn_takes_100_keeps():
    table = Table()
    table.do(Roll())
    for _ in range(100):
        table.do(Keep((1,)))
    assert reason(table, Keep((2,))) == reason(table, Roll((2,))) == "too_many_keeps"
    assert table.game.turn.actions == ["roll", "score"]


def test_a_filled_five_of_a_kind_box_cannot_be_used_again():
    table = Table()
    table.deal("66666")
    table.do(Score("five_of_a_kind"))
    table.deal("66666")
    assert reason(table, Score("five_of_a_kind")) == "category_filled"
    table.do(Score("sixes"))
    assert table.game.seat(1).card.total == 180


def test_five_alike_that_are_broken_up_do_not_count():
    table = Table()
    table.deal("66666")
    table.deal("66661")
    table.do(Score("sixes"))
    table.deal("22222")
    assert table.do(Score("twos"))[0].data.five_of_a_kind_bonus == 0


def test_the_forced_joker():
    table = Table("classic")
    table.deal("12346")
    table.do(Score("five_of_a_kind"))
    table.deal("33333")
    assert reason(table, Score("chance")) == "category_not_allowed"


def test_seats_play_in_order():
    table, order = Table(seats="local me local"), []
    for _ in range(4):
        order.append((table.game.turn.round, table.game.turn.seat))
        table.play_turn()
    assert order == [(1, 1), (1, 2), (1, 3), (2, 1)]


def test_only_the_seat_on_turn_moves():
    table = Table(seats="easy me")
    assert reason(table, Roll(), BOB) == "not_a_player"
    assert reason(table, Roll(), ADA) == "not_your_turn"
    table.play_turn()
    assert reason(table, Roll(), By.BOT) == "not_your_turn"


@pytest.mark.parametrize(
    ("command", "field"),
    [
        (Keep((5,)), "keep"),
        (Keep((1, 1)), "keep"),
        (Roll((-1,)), "keep"),
        (Roll(loaded_face=6), "loaded_face"),
        (Score("flush"), "category"),
    ],
)
def test_invalid_commands_name_their_field(command, field):
    with pytest.raises(InvalidCommand) as invalid:
        Table().do(command)
    assert invalid.value.field == field


def test_only_hizee_has_loaded_dice():
    with pytest.raises(InvalidCommand):
        Table("lucky_dice", loaded_dice=True)


def test_a_face_is_loaded_for_one_roll():
    table = Table("hizee", loaded_dice=True)
    rolls = table.do(Roll(loaded_face=6)) + table.do(Roll())
    assert [event.data.loaded_face for event in rolls] == [6, None]
