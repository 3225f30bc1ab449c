import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from games.engine import lobby
from games.engine.audit import WrongEvent, audit
from games.engine.commands import Keep, Roll, Score
from games.engine.refusals import InvalidCommand, Reason, Refusal
from games.rules import RULESETS
from tests.rules.documents import house
from tests.table import ADA, Table


def table_of(ruleset, seats="me", **settings):
    return Table(ruleset.id, seats, rules=ruleset.rules, **settings)


def with_creation(table, **changes):
    first, *rest = table.events
    return [replace(first, data=replace(first.data, **changes)), *rest]


def test_only_house_rules_are_recorded_and_never_their_text():
    ruleset = house(id="ours")
    assert table_of(ruleset).events[0].data.rules == ruleset.rules
    assert "Chance" not in str(to_builtins(table_of(ruleset).events))
    assert "rules" not in to_builtins(table_of(RULESETS["classic"]).events[0].data)


@pytest.mark.parametrize("rolls", range(1, 6))
def test_a_turn_has_the_rolls_that_the_rules_give(rolls):
    table = table_of(house(rolls_per_turn=rolls), "me local")
    table.play_turn()
    for left in reversed(range(rolls)):
        table.do(Roll())
        assert table.game.turn.rolls_left == left
    assert table.game.turn.actions == ["score"]
    for command in (Roll(), Keep((0,))):
        with pytest.raises(Refusal) as raised:
            table.do(command)
        assert raised.value.reason is Reason.NO_ROLLS_LEFT


@pytest.mark.parametrize(("order", "step"), [("down", 1), ("up", -1)])
def test_players_and_the_clock_fill_the_boxes_in_order(order, step):
    table = table_of(ruleset := house(order=order), turn_seconds=60)
    table.do(Roll())
    with pytest.raises(Refusal, match="in order") as raised:
        table.do(Score("threes"))
    assert raised.value.reason is Reason.CATEGORY_NOT_ALLOWED
    table.wait(seconds=60)
    assert tuple(table.play_out().seat(1).card.boxes) == ruleset.category_ids[::step]


def test_loaded_dice_need_rules_that_allow_them():
    assert table_of(house(allows_loaded_dice=True), loaded_dice=True).game.loaded_dice
    with pytest.raises(InvalidCommand, match="do not allow loaded dice"):
        table_of(house(), loaded_dice=True)


def test_a_rematch_keeps_the_rules():
    game = table_of(house(rolls_per_turn=2)).play_out()
    assert lobby.rematch(game, game.id, ADA, set()).rules == game.rules


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rules": None}, "unknown"),
        ({"ruleset": "classic"}, "records no rules"),
        ({"rules": replace(house().rules, rolls_per_turn=9)}, "rolls_per_turn: This must be"),
        ({"rules": house(rolls_per_turn=3).rules}, "rolls are used"),
        ({"rules": house(rolls_per_turn=4, order="up").rules}, "in order"),
        ({"rules": house({"id": "chance"}, rolls_per_turn=4).rules}, "points should be 0"),
    ],
)
def test_a_record_verifies_only_with_the_rules_that_it_was_played_by(changes, cause):
    table = table_of(house(rolls_per_turn=4))
    for _ in range(3):
        table.do(Roll())
    table.play_out()
    assert audit(table.events) == table.game
    with pytest.raises(WrongEvent, match=cause):
        audit(with_creation(table, **changes))
