from random import Random

import pytest
from msgspec.structs import replace

from games.engine.commands import Leave, Resign, Roll, Score
from games.engine.evolve import frames
from games.engine.terms import BotLevel
from games.solver.advice import advise
from games.solver.bots import Position
from games.solver.chances import chances
from games.solver.moves import ScoreMove
from games.solver.race import review_race
from games.solver.review import review
from games.solver.totals import Contender
from games.solver.winning import advise_to_win, best_to_win
from tests.solver.exact_totals import random_player
from tests.solver.fixtures import solved, spreads_of
from tests.solver.plain_chances import PlainWinner, plain_totals
from tests.solver.play import (
    EVERY_VARIANT,
    card_with_open,
    new_game,
    play_as_bot,
    play_at_random,
    random_card,
    random_positions,
    to_the_last_turn,
)
from tests.table import Table, hand


@pytest.fixture
def spreads(tables):
    return spreads_of(tables, "lucky_dice")


def close_to(table, card, open_boxes, random):
    """Of some random cards, the one whose expected total is nearest to this one's."""

    def expected(card):
        return card.total + table.expected_remaining(card)

    cards = [random_card(table.ruleset, open_boxes, random) for _ in range(30)]
    return min(cards, key=lambda other: abs(expected(other) - expected(card)))


def assert_as_the_brute_force(table, card, random):
    rivals = [close_to(table, card, open_boxes, random) for open_boxes in (1, 2)]
    plain = PlainWinner(table, [plain_totals(table, each) for each in rivals])
    for dice, rolls_left in random_positions(table.ruleset, random):
        player = Contender(card, dice, rolls_left)
        moves = advise_to_win(table, player, [Contender(each) for each in rivals]).moves
        ours = {
            move.category
            if isinstance(move, ScoreMove)
            else (tuple(sorted(dice[n] for n in move.keep)), move.loaded_face): move.chance
            for move in moves
        }
        assert ours == pytest.approx(plain.moves(card, dice or (), rolls_left), abs=1e-8)
        worth = [(move.chance, move.expected_remaining) for move in moves]
        assert worth == sorted(worth, reverse=True)
        assert dice or 0.05 < moves[0].chance < 0.95


@pytest.mark.parametrize(("ruleset", "loaded_dice"), EVERY_VARIANT)
def test_two_turns_as_the_brute_force_plays_them(tables, ruleset, loaded_dice):
    table, random = solved(tables, ruleset, loaded_dice), Random(7)
    assert_as_the_brute_force(table, random_card(table.ruleset, 2, random), random)


@pytest.mark.slow
def test_three_turns_with_both_bonuses_at_stake(tables):
    table = solved(tables, "classic")
    upper = {"ones": 3, "twos": 6, "threes": 9, "fives": 15, "sixes": 18}
    open_boxes = "fours", "large_straight", "five_of_a_kind"
    card = card_with_open(table.ruleset, *open_boxes, **upper, chance=25, full_house=25)
    assert_as_the_brute_force(table, card, Random(7))


def test_playing_to_win_is_never_worse_than_playing_for_points(spreads, loaded_table):
    random, gains = Random(2), []
    for table in [spreads.table, loaded_table] * 6:
        player = random_player(table.ruleset, 3, random)
        rival = Contender(close_to(table, player.card, 2, random))
        best = advise_to_win(table, player, [rival]).moves[0]
        gains.append(best.chance - chances(table, [player, rival])[0])
    assert min(gains) > -1e-8
    assert max(gains) > 0.01


def test_earlier_or_alone_the_advice_is_for_points(spreads):
    table, random = spreads.table, Random(1)
    for open_boxes, opponents in [(4, [random_player(table.ruleset, 4, random)]), (2, [])]:
        card, dice = random_card(table.ruleset, open_boxes, random), hand("12256")
        advice = advise_to_win(table, Contender(card, dice, 2), opponents)
        assert advice == advise(table, card, dice, 2)


@pytest.mark.parametrize(
    ("lead", "keep", "excused"),
    [
        ("66665", (0, 1, 2), True),  # only 29 or 30 will do, so the 4 and the 5 have to go
        ("66665", (0, 1), False),
        ("11112", (0, 1, 2), False),  # it is won already
    ],
)
def test_a_gamble_is_excused_if_it_was_the_best_and_was_needed(spreads, lead, keep, excused):
    play = to_the_last_turn(Table(seats="me local"), lead)
    play.deal("66644")
    play.deal("66644")
    *_, rolled = play.do(Roll(keep))
    play.do(Score("chance"))

    decision = review_race(spreads.table, play.events, spreads)[1].decisions[-2]
    assert (decision.seq, decision.best_to_win) == (rolled.seq, excused)
    assert (rolled.seq in best_to_win(spreads.table, play.events)) == excused
    assert decision.points_lost >= 1
    if excused:  # 12 wins and 11 ties
        assert decision.move.chance == decision.chances[1] == pytest.approx(2 / 36)
        assert (decision.best.category, decision.best.chance) == ("chance", 0)


def test_nobody_gambles_against_a_seat_that_has_resigned(spreads):
    play = Table(seats="me local")
    play.play_turn()
    play.do(Resign(2))
    play.play_out()

    first, _ = review_race(spreads.table, play.events, spreads)
    assert 0 < first.decisions[0].chances[1] < 1
    assert {tuple(each.chances) for each in first.decisions[1:]} == {(1, 0)}
    assert {each.move.chance for each in first.decisions} == {None}
    assert best_to_win(spreads.table, play.events) == set()


def test_a_review_agrees_with_the_chances_and_the_advice(spreads):
    table, random = spreads.table, Random(3)
    for seed, seats in enumerate(["me local", "me local local"]):
        play = play_at_random(new_game("lucky_dice", False, seed, seats, turn_seconds=10), random)
        states = {event.seq: game for event, game in frames(play.events)}
        seats = review_race(table, play.events, spreads)
        decisions = [each for seat in seats for each in seat.decisions]
        scores = [each for each in decisions if isinstance(each.move, ScoreMove)]
        for moment in random.sample([*scores, *seats[0].rolls], 12):
            game = states[moment.seq]
            players = [player_in(game, seat) for seat in game.seats if not seat.resigned]
            given = [moment.chances[seat.number - 1] for seat in game.seats if not seat.resigned]
            assert given == pytest.approx(chances(table, players, spreads), abs=1e-8)
        for decision in [each for each in decisions if each.move.chance is not None][::3]:
            game = states[decision.seq - 1]
            others = [seat for seat in game.seats if not (seat.resigned or seat is game.on_turn)]
            rivals = [Contender(seat.card) for seat in others]
            advice = advise_to_win(table, player_in(game, game.on_turn), rivals)
            worth = {(move.chance, move.expected_remaining) for move in advice.moves}
            assert (decision.move.chance, decision.move.expected_remaining) in worth
        marked = {each.seq for each in decisions if each.best_to_win}
        assert marked == best_to_win(table, play.events)


def player_in(game, seat):
    if seat is not game.on_turn:
        return Contender(seat.card)
    position = Position.from_game(game)
    return Contender(position.card, position.dice, position.rolls_left)


def test_the_last_chances_are_the_result_and_nothing_else_changes(spreads):
    table = spreads.table
    play = play_as_bot(BotLevel.EASY, new_game("lucky_dice", False, 1, "me local local"))
    seats = review_race(table, play.events, spreads)
    assert seats[-1].decisions[-1].chances == [n in play.game.winners for n in (1, 2, 3)]
    for seat, plain in zip(seats, review(table, play.events), strict=True):
        assert replace(seat, decisions=[], rolls=[]) == replace(plain, decisions=[], rolls=[])
        for ours, theirs in zip(seat.decisions, plain.decisions, strict=True):
            assert (ours.grade, ours.points_lost) == (theirs.grade, theirs.points_lost)
            assert sum(ours.chances) == pytest.approx(1)
            assert (ours.move.chance is not None) == (ours.round > 10)


def test_a_solo_game_and_one_that_never_started_have_no_race(spreads):
    solo, unstarted = Table(), Table(seats="me open")
    solo.play_out()
    unstarted.do(Leave())
    for play in solo, unstarted:
        assert review_race(spreads.table, play.events, spreads) == review(
            spreads.table, play.events
        )
        assert best_to_win(spreads.table, play.events) == set()


def test_another_games_table_is_refused(spreads):
    with pytest.raises(ValueError, match="another ruleset"):
        best_to_win(spreads.table, Table("classic").events)
