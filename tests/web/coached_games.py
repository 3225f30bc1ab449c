"""Games with known dice, so that the coach's pages can be tested on the real solver's answers.

The API lets nobody choose dice or dates. So these games are played through the engine and stored
by a process that has the stack's settings. All are private, which keeps them off the boards.
"""

import json
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch
from uuid import UUID

from games.engine.commands import Resign, Roll, Score
from games.engine.terms import Visibility
from games.projections.tables import table_for
from games.solver.advice import advise
from games.solver.moves import ScoreMove
from games.solver.totals import Contender
from games.solver.winning import advise_to_win
from tests import table
from tests.coaching.games import played, stored
from tests.solver.play import new_game, to_the_last_turn
from tests.stack import eventually

ROOT = Path(__file__).parents[2]
ROUNDING_SEED = 69  # this game's luck reads differently if it is first rounded to two decimals
GAMBLING_SEED = 0  # in this game, playing to win once costs as many points as a mistake


def store_in(stack):
    """Give the clients `pupil` and `racer`, and the id of each named game below."""
    pupil, racer = stack.api().sign_up(), stack.api().sign_up()
    ids = pupil.account["id"], racer.account["id"]
    command = f"from {__name__} import store; store(*{ids})"
    result = stack.run("shell", "--no-imports", "-c", command, cwd=ROOT)
    assert result.returncode == 0, result.stderr
    games = json.loads(result.stdout.splitlines()[-1])
    eventually(lambda: pupil.read("/me/mistakes/count", game_id=games["resigned"])["count"])
    eventually(
        lambda: [each["games"] for each in pupil.read("/players/me/insights")["played"]] == [4, 1]
    )
    return SimpleNamespace(pupil=pupil, racer=racer, **games)


def store(pupil_id, racer_id):
    """The pupil plays at random, over two weeks. The racer has the games that show one thing."""
    pupil = SimpleNamespace(account={"id": pupil_id})
    for seed in range(4):
        played(pupil, seed, private=True, days=3 * seed)
    games = {
        "resigned": played(pupil, 1, private=True, resign_in_round=10),
        "only_classic": played(pupil, ROUNDING_SEED, private=True, ruleset="classic"),
    }
    # These are dated now, or the worker would end the unfinished ones as abandoned.
    with patch.multiple(table, ADA=UUID(racer_id), NOON=datetime.now(UTC)):
        for script in (played_to_win, gambles, needs_a_gamble, needs_new_dice, slip):
            games[script.__name__] = stored(script())
    print(json.dumps(games))


def played_to_win():
    """Both seats always take the hint."""
    play = _game("me local", GAMBLING_SEED)
    while turn := play.game.turn:
        if not turn.dice:
            play.do(Roll())
            continue
        own, other = play.game.seat(turn.seat), play.game.seat(3 - turn.seat)
        player = Contender(own.card, turn.dice, turn.rolls_left)
        _make(play, advise_to_win(table_for(play.game), player, [Contender(other.card)]).moves[0])
    return play


def gambles():
    """The second seat needs 29 in `chance` to draw level, and keeps only its sixes, twice."""
    play = to_the_last_turn(_game("me local"), lead="66665")
    play.deal("66552")
    play.deal("66644", kept=(0, 1))
    play.deal("66612", kept=(0, 1, 2))
    play.do(Score("chance"))
    return play


def needs_a_gamble():
    """The second seat is on turn with one roll left, and needs 29 in `chance` to draw level."""
    play = to_the_last_turn(_game("me local"), lead="66665")
    play.deal("66644"), play.deal("66644")
    return play


def needs_new_dice():
    """Only `chance` is open, and no die is worth keeping."""
    play = to_the_last_turn(_game("me"), lead=None)
    play.deal("11223")
    return play


def slip():
    """A first turn has one inaccuracy and nothing worse. Then the player resigns."""
    play = _game("me")
    play.deal("55661")
    card, solved = play.game.seat(1).card, table_for(play.game)
    best, *others = advise(solved, card, play.game.turn.dice, 2).moves
    _make(play, next(m for m in others if best.expected_remaining - m.expected_remaining >= 0.5))
    while (turn := play.game.turn).dice:
        _make(play, advise(solved, card, turn.dice, turn.rolls_left).moves[0])
    play.do(Resign(1))
    return play


def _game(seats, seed=0):
    return new_game("lucky_dice", False, seed, seats, visibility=Visibility.PRIVATE)


def _make(play, move):
    play.do(Score(move.category) if isinstance(move, ScoreMove) else Roll(move.keep))
