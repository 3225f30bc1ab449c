from random import Random

import numpy as np
import pytest

from games.engine.commands import Roll
from games.rules.card import Card
from games.solver.chances import chances, chances_from, shares
from games.solver.totals import Contender, final_totals
from tests.solver.brute_force import throws
from tests.solver.calibration import calibration
from tests.solver.exact_totals import errors, exact_totals, random_player, shifted, worked_back
from tests.solver.fixtures import solved, spreads_of
from tests.solver.plain_chances import plain_chances, plain_totals
from tests.solver.play import EVERY_VARIANT, card_with_open, random_card


def assert_exact_in_the_last_turns(table, open_boxes):
    random = Random(3)
    players = [random_player(table.ruleset, count, random) for count in open_boxes]
    players.append(Contender(random_card(table.ruleset, 0, random)))
    plain = [plain_totals(table, each.card, each.dice, each.rolls_left) for each in players]
    for ours, theirs in zip(final_totals(table, players), plain, strict=True):
        assert {n: odds for n, odds in enumerate(ours) if odds} == pytest.approx(theirs, abs=1e-12)
    assert chances(table, players) == pytest.approx(plain_chances(plain), abs=1e-8)


@pytest.mark.parametrize(("ruleset", "loaded_dice"), EVERY_VARIANT)
def test_the_last_turns_are_exact(tables, ruleset, loaded_dice):
    assert_exact_in_the_last_turns(solved(tables, ruleset, loaded_dice), [3, 2, 2, 1, 1])


def test_the_last_turns_are_exact_with_loaded_dice(loaded_table):
    assert_exact_in_the_last_turns(loaded_table, [2, 2, 1])


def test_a_last_try_at_five_of_a_kind(tables):
    table = solved(tables, "classic")
    trailing = card_with_open(table.ruleset, "five_of_a_kind")
    leading = card_with_open(table.ruleset, chance=30)
    hit = 2_783_176 / 6**10  # the well-known 4.6%
    assert chances(table, [Contender(trailing), Contender(leading)]) == pytest.approx(
        [hit, 1 - hit]
    )


def test_a_shared_win_is_split(tables):
    table = solved(tables, "classic")
    full = [Contender(card_with_open(table.ruleset, chance=points)) for points in (20, 19, 20, 20)]
    assert chances(table, full) == pytest.approx([1 / 3, 0, 1 / 3, 1 / 3])
    coin = np.array([[0.5, 0.5]] * 6)
    assert chances_from(coin) == pytest.approx([1 / 6] * 6)


def test_a_roll_that_has_yet_to_fall_is_the_mean_of_how_it_may(loaded_table):
    card, dice = random_card(loaded_table.ruleset, 3, Random(1)), (2, 5, 5, 1, 5)
    falls = throws(2, 3)
    players = [Contender(card, (5, 5, 5, *thrown), 1) for thrown in falls]
    *fallen, made = final_totals(
        loaded_table, [*players, Contender(card, dice, 2, Roll((1, 2, 4), 3))]
    )
    assert made == pytest.approx(np.array(list(falls.values())) @ fallen)


def test_an_early_card_needs_the_spreads(tables):
    with pytest.raises(ValueError, match="needs the spreads"):
        chances(solved(tables), [Contender(Card()), Contender(Card())])


def test_the_measure_of_the_spreads_is_itself_exact(tables):
    table, random = solved(tables, "classic"), Random(2)
    players = [random_player(table.ruleset, 3, random) for _ in range(5)]
    ours = final_totals(table, players)
    assert exact_totals(table, players)[:, : ours.shape[1]] == pytest.approx(ours, abs=1e-6)


@pytest.mark.parametrize(("ruleset", "loaded_dice"), EVERY_VARIANT)
@pytest.mark.parametrize("open_boxes", [4, 6])
def test_earlier_chances_are_within_four_hundredths(tables, ruleset, loaded_dice, open_boxes):
    spreads = spreads_of(tables, ruleset, loaded_dice)
    assert max(errors(spreads, open_boxes, 12, Random(4))) < 0.04


def test_a_card_whose_totals_bunch_is_within_four_hundredths_of_any_opponent(tables):
    spreads = spreads_of(tables, "lucky_dice")
    boxes = {"ones": 4, "three_of_a_kind": 7, "four_of_a_kind": 9, "large_straight": 0}
    players = [Contender(Card({**boxes, "chance": 30}))]
    ours = final_totals(spreads.table, players, spreads)
    exact = exact_totals(spreads.table, players, width=ours.shape[1])
    assert np.abs(shares(ours) - shares(exact)).max() < 0.04


@pytest.mark.parametrize(("ruleset", "loaded_dice"), EVERY_VARIANT)
def test_an_empty_cards_totals_have_the_mean_of_perfect_play(tables, ruleset, loaded_dice):
    spreads = spreads_of(tables, ruleset, loaded_dice)
    [odds] = final_totals(spreads.table, [Contender(Card())], spreads)
    assert odds.sum() == pytest.approx(1)
    expected = spreads.table.expected_remaining(Card())
    assert odds @ np.arange(len(odds)) == pytest.approx(expected, rel=0.005)


def test_the_spreads_come_close_to_classics_published_median_and_deviation(tables):
    spreads = spreads_of(tables, "classic")
    [odds] = final_totals(spreads.table, [Contender(Card())], spreads)
    assert odds.cumsum().searchsorted(0.5) == 248
    assert np.cov(np.arange(len(odds)), aweights=odds, ddof=0) ** 0.5 == pytest.approx(59.61, abs=1)


@pytest.mark.slow
def test_classic_has_its_published_median_and_deviation(tables):
    def before(turn, values, rows):
        """The mean, the mean square, and then the odds of each total up to 248."""
        mean, square = values[rows, 0], values[rows, 1]
        moments = [turn.points + mean, turn.points**2 + 2 * turn.points * mean + square]
        moments = [np.bincount(turn.source, turn.odds * each) for each in moments]
        return np.column_stack([*moments, shifted(turn, values[:, 2:], rows)])

    table = solved(tables, "classic")
    start = table.scoring.layout.standings([Card()])
    _, [[mean, square, *odds]] = worked_back(table, start, np.eye(1, 2 + 249, 2), before)
    assert (round(mean, 7), round((square - mean**2) ** 0.5, 2)) == (254.5877287, 59.61)
    assert sum(odds[:-1]) < 0.5 < sum(odds)


@pytest.mark.slow
def test_perfect_bots_win_as_often_as_they_are_given(tables):
    for band in calibration(spreads_of(tables, "classic"), cards=600):
        assert band.won == pytest.approx(band.given, abs=0.03)
