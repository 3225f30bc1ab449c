from random import Random

import pytest

from games.engine.commands import Keep, Leave, Resign, Roll, Score, Start
from games.engine.events import CategoryScored, DiceRolled
from games.engine.terms import BotLevel
from games.rules.card import Card
from games.solver.advice import advise
from games.solver.grades import grade
from games.solver.review import review
from tests.solver.fixtures import solved
from tests.solver.play import EVERY_VARIANT, new_game, play_as_bot, play_at_random
from tests.table import Table, hand


@pytest.fixture
def table(tables):
    return solved(tables, "lucky_dice")


def assert_random_games_add_up(table):
    random, seen = Random(5), []
    for seed in range(12):
        seats = random.choice(["me", "me local", "me local local"])
        play = new_game(table.ruleset.id, table.loaded_dice, seed, seats, turn_seconds=10)
        play_at_random(play, random)
        for seat, state in zip(review(table, play.events), play.game.seats, strict=True):
            seen.append(seat)
            net = seat.expected_start + seat.luck - seat.points_lost - seat.points_lost_to_clock
            assert net == pytest.approx(seat.expected_total, abs=1e-6)
            assert (seat.total, seat.complete) == (state.card.total, play.game.is_complete(state))
            assert not seat.complete or seat.expected_total == state.card.total
            assert all(decision.points_lost >= 0 for decision in seat.decisions)

            own = [event for event in play.events if event.seat == seat.seat]
            rolls = [event for event in own if isinstance(event.data, DiceRolled)]
            chosen = [event for event in rolls if event.data.roll > 1 or table.loaded_dice]
            chosen += [event for event in own if isinstance(event.data, CategoryScored)]
            assert [roll.seq for roll in seat.rolls] == [event.seq for event in rolls]
            assert [each.seq for each in seat.decisions] == sorted(event.seq for event in chosen)
    assert any(seat.complete and seat.points_lost_to_clock > 0 for seat in seen)
    assert not all(seat.complete for seat in seen)


@pytest.mark.parametrize(("ruleset", "loaded_dice"), EVERY_VARIANT)
def test_luck_and_losses_add_up_to_the_total(tables, ruleset, loaded_dice):
    assert_random_games_add_up(solved(tables, ruleset, loaded_dice))


def test_luck_and_losses_add_up_with_loaded_dice(loaded_table):
    assert_random_games_add_up(loaded_table)


def test_perfect_play_loses_nothing(table, loaded_table):
    for each in (table, loaded_table):
        play = play_as_bot(BotLevel.PERFECT, new_game(each.ruleset.id, each.loaded_dice, 1), each)
        [seat] = review(each, play.events)
        assert seat.points_lost == 0
        assert {(d.grade, d.best == d.move) for d in seat.decisions} == {("best", True)}


def test_a_wasted_hand_is_lucky_and_then_a_blunder(table):
    play = Table()
    play.deal("66666")
    [scored] = play.do(Score("ones"))
    play.do(Resign())

    [seat] = review(table, play.events)
    [roll], [decision] = seat.rolls, seat.decisions
    best = 50 + table.expected_remaining(Card({"five_of_a_kind": 50}, had_five_of_a_kind=True))
    made = table.expected_remaining(play.game.seat(1).card)
    assert (roll.expected_total, roll.luck) == pytest.approx((best, best - 254.119103))
    assert (decision.seq, decision.round, decision.dice) == (scored.seq, 1, hand("66666"))
    assert (decision.move.category, decision.best.category) == ("ones", "five_of_a_kind")
    assert (decision.points_lost, decision.grade) == (pytest.approx(best - made), "blunder")
    assert (seat.complete, seat.expected_total) == (False, pytest.approx(made))


def test_a_keep_is_judged_as_it_stood_when_the_dice_were_rolled(table):
    play = Table()
    play.deal("16626")
    play.do(Keep((0,)))
    play.do(Keep((2, 4)))
    [rolled] = play.do(Roll())

    [decision] = review(table, play.events)[0].decisions
    moves = advise(table, Card(), hand("16626"), 2).moves
    [two_sixes] = [move for move in moves if getattr(move, "keep", None) == (1, 2)]
    assert (decision.seq, decision.rolls_left, decision.move.keep) == (rolled.seq, 2, (2, 4))
    assert decision.move.expected_remaining == two_sixes.expected_remaining
    assert decision.best == moves[0]


def test_what_the_clock_plays_is_not_the_players_loss(table):
    play = Table(turn_seconds=10)
    play.deal("66612")
    play.wait(seconds=10)

    [seat] = review(table, play.events)
    [decision] = seat.decisions
    assert decision.by_clock
    assert seat.points_lost == 0 < seat.points_lost_to_clock == decision.points_lost


def test_a_loaded_first_roll_is_a_decision(loaded_table):
    play = Table(loaded_table.ruleset.id, loaded_dice=True)
    [rolled] = play.do(Roll())

    [decision] = review(loaded_table, play.events)[0].decisions
    assert (decision.seq, decision.dice, decision.rolls_left) == (rolled.seq, None, 3)
    assert decision.best.loaded_face is not None
    assert decision.points_lost > 0


def test_a_game_that_never_started_has_nothing_to_judge(table):
    play = Table(seats="me open")
    play.do(Leave())
    seats = review(table, play.events)
    assert [(s.seat, s.luck, s.decisions, s.rolls) for s in seats] == [
        (1, 0, [], []),
        (2, 0, [], []),
    ]


def test_seats_are_numbered_as_they_played(table):
    play = Table(seats="me open local")
    play.do(Start())
    game = play.play_out()
    totals = [(seat.seat, seat.expected_total) for seat in review(table, play.events)]
    assert totals == [(1, game.seat(1).card.total), (2, game.seat(2).card.total)]


def test_another_games_table_is_refused(table):
    with pytest.raises(ValueError, match="another ruleset"):
        review(table, Table("classic").events)


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [
        ("best", 0, 0.0009),
        ("good", 0.001, 0.499),
        ("inaccuracy", 0.5, 1.999),
        ("mistake", 2, 4.999),
        ("blunder", 5, 200),
    ],
)
def test_grades(name, least, most):
    assert grade(least) == grade(most) == name
