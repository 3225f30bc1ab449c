import pytest

from games.engine.commands import Evict, Join, Resign, Roll, Score
from games.engine.refusals import Refusal
from games.engine.terms import By
from tests.table import ADA, BOB, Table

CARD_OF_200 = {
    "ones": "11234",
    "twos": "22134",
    "threes": "33124",
    "fours": "44123",
    "fives": "55123",
    "sixes": "66123",
    "three_of_a_kind": "66645",
    "four_of_a_kind": "12346",
    "five_of_a_kind": "22222",
    "full_house": "22333",
    "small_straight": "12346",
    "large_straight": "12346",
    "chance": "66554",
}


def ranks(game):
    return [seat.rank for seat in game.seats]


def test_200_against_200_has_two_winners():
    table = Table(seats="me local local")
    for box, dice in CARD_OF_200.items():
        for dealt in (dice, "12356", dice):
            table.deal(dealt)
            table.do(Score(box))
    game = table.game
    assert (game.seat(1).card.total, game.seat(3).card.total) == (200, 200)
    assert (game.status, game.winners, ranks(game)) == ("finished", (1, 3), [1, 3, 1])


def test_resigned_seats_are_skipped_and_rank_last_the_later_the_higher():
    table = Table(seats="me local local")
    table.deal("66666")
    table.do(Score("five_of_a_kind"))
    table.do(Resign(1))
    table.do(Roll())
    table.do(Resign(2))
    assert (table.game.turn.seat, table.game.turn.dice) == (3, None)
    game = table.play_out()
    assert (game.status, game.winners, ranks(game)) == ("finished", (3,), [3, 2, 1])


def test_resigning_out_of_turn_leaves_the_dice_alone():
    table = Table(seats="me local")
    table.do(Roll())
    turn = table.game.turn
    table.do(Resign(2))
    assert table.game.turn == turn


def test_resigning_every_seat_abandons_the_game_with_no_winner():
    table = Table(seats="me local")
    table.do(Resign())
    assert (table.game.status, table.game.winners, table.game.turn) == ("abandoned", (), None)
    assert table.game.secret


def test_bots_do_not_play_on_alone():
    table = Table(seats="me easy")
    table.do(Resign())
    assert (table.game.status, ranks(table.game)) == ("abandoned", [2, 1])


def test_a_complete_card_stands():
    table = Table(seats="me open")
    table.do(Join(), BOB)
    for _ in range(25):
        table.play_turn()
    with pytest.raises(Refusal, match="already resigned or complete"):
        table.do(Resign(), ADA)
    assert table.do(Evict(ADA), By.SYSTEM) == []
    table.do(Resign(), BOB)
    assert (table.game.status, table.game.winners) == ("finished", (1,))


def test_another_accounts_seat_cannot_be_resigned():
    table = Table(seats="me open")
    table.do(Join(), BOB)
    with pytest.raises(Refusal, match="not yours"):
        table.do(Resign(1), BOB)
