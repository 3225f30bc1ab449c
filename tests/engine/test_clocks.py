from datetime import timedelta

from games.engine.commands import Join, Roll, Score
from tests.table import BOB, NOON, Table


def online():
    table = Table(seats="me open", turn_seconds=60)
    table.do(Join(), BOB)
    return table


def test_nothing_happens_before_the_deadline_and_rolling_does_not_move_it():
    table = online()
    assert table.wait(seconds=59) == []
    table.do(Roll())
    assert table.game.turn.deadline == NOON + timedelta(seconds=60)


def test_a_timeout_rolls_if_needed_and_scores():
    events = online().wait(seconds=60)
    assert [(event.type, event.seat, event.by) for event in events] == [
        ("turn_timed_out", 1, "system"),
        ("dice_rolled", 1, "system"),
        ("category_scored", 1, "system"),
    ]


def test_a_timeout_fills_the_box_worth_most_with_its_bonus():
    table = Table(turn_seconds=60)
    for dice, box in [("66661", "sixes"), ("55551", "fives"), ("44441", "fours")]:
        table.deal(dice)
        table.do(Score(box))
    table.deal("11166")
    _, scored = table.wait(seconds=60)
    assert (scored.data.category, scored.data.upper_bonus) == ("ones", 35)


def test_however_late_the_timeout_the_next_player_gets_a_whole_turn():
    table = online()
    table.wait(days=3)
    assert table.game.turn.deadline == table.now + timedelta(seconds=60)
    assert table.wait(seconds=1) == []


def test_three_timeouts_in_a_row_resign_the_player():
    table = online()
    for played in [False, False, True, False, False]:
        table.play_turn() if played else table.wait(seconds=60)
        table.play_turn()
    assert not table.game.seat(1).resigned
    last = table.wait(seconds=60)[-1]
    assert (last.type, last.seat, last.data.reason) == ("player_resigned", 1, "timeouts")


def test_bots_have_no_clock():
    table = Table(seats="perfect me", turn_seconds=10)
    assert table.game.turn.deadline is None
    assert table.wait(hours=1) == []


def test_a_game_that_waits_seven_days_is_abandoned():
    table = Table(seats="me open", turn_seconds=60)
    assert table.wait(days=7, seconds=-1) == []
    [ended] = table.wait(seconds=1)
    assert (ended.type, ended.data.reason, ended.data.ranks) == (
        "game_abandoned",
        "never_started",
        (),
    )


def test_a_game_with_no_clock_is_resigned_30_days_after_its_last_event():
    table = Table()
    table.wait(days=29)
    table.do(Roll())
    assert table.wait(days=30, seconds=-1) == []
    resigned, ended = table.wait(seconds=1)
    assert (resigned.data.reason, ended.type) == ("idle", "game_abandoned")
    assert table.wait(days=60) == []
