from statistics import fmean

import pytest

from games.engine.commands import Roll, Score
from games.engine.terms import BotLevel, By, Status
from games.rules.card import Card
from games.solver.bots import Position, choose
from games.solver.review import review
from games.solver.tables import VARIANTS
from tests.solver.fixtures import solved
from tests.solver.play import EVERY_VARIANT, mean_score, new_game, play_as_bot
from tests.table import Table


def assert_perfect_play_averages_its_value(table, games):
    mean, error = mean_score(BotLevel.PERFECT, table.ruleset.id, table.loaded_dice, table, games)
    assert mean == pytest.approx(table.expected_remaining(Card()), abs=3 * error)


def test_perfect_play_averages_the_tables_value(tables):
    assert_perfect_play_averages_its_value(solved(tables, "classic"), games=200)


@pytest.mark.slow
@pytest.mark.parametrize(("ruleset", "loaded_dice"), EVERY_VARIANT)
def test_perfect_play_averages_the_tables_value_closely(tables, ruleset, loaded_dice):
    assert_perfect_play_averages_its_value(solved(tables, ruleset, loaded_dice), games=1000)


@pytest.mark.slow
@pytest.mark.parametrize(("ruleset", "loaded_dice"), EVERY_VARIANT)
def test_each_level_is_clearly_stronger_than_the_last(tables, ruleset, loaded_dice):
    """Points lost leave luck out, so a few games are enough."""
    table = solved(tables, ruleset, loaded_dice)

    def points_lost(level):
        plays = [play_as_bot(level, new_game(ruleset, loaded_dice, n), table) for n in range(10)]
        return fmean(review(table, play.events)[0].points_lost for play in plays)

    easy, medium, perfect = map(points_lost, BotLevel)
    assert easy - 25 > medium > perfect + 5


@pytest.mark.parametrize("level", [BotLevel.EASY, BotLevel.MEDIUM])
@pytest.mark.parametrize(("ruleset", "loaded_dice"), [(r.id, loaded) for r, loaded in VARIANTS])
def test_lesser_bots_need_no_table_and_always_play_alike(level, ruleset, loaded_dice):
    play, again = (
        play_as_bot(level, new_game(ruleset, loaded_dice, 1, f"me {level}")) for _ in range(2)
    )
    assert play.game.status is Status.FINISHED
    assert play.events[1:] == again.events[1:]
    rolls = [e.data for e in play.events if e.by is By.BOT and e.type == "dice_rolled"]
    assert any(roll.loaded_face for roll in rolls) == loaded_dice


@pytest.mark.parametrize(
    ("level", "dice", "move"),
    [
        (BotLevel.EASY, "25512", Roll((1, 2))),
        (BotLevel.EASY, "23456", Score("large_straight")),
        (BotLevel.MEDIUM, "63616", Roll((0, 2, 4))),
        (BotLevel.MEDIUM, "33333", Score("five_of_a_kind")),
    ],
)
def test_opening_moves(level, dice, move):
    play = Table()
    play.deal(dice)
    assert choose(level, Position.from_game(play.game), None) == move


def test_a_position_does_not_depend_on_the_secret():
    one, other = (new_game("classic", False, seed).game for seed in (1, 2))
    assert one.commitment != other.commitment
    assert Position.from_game(one) == Position.from_game(other)


def test_a_perfect_bot_needs_its_own_table(tables):
    position = Position.from_game(Table("lucky_dice").game)
    for table in (None, solved(tables, "classic")):
        with pytest.raises(ValueError, match="needs the table"):
            choose(BotLevel.PERFECT, position, table)
