"""Decide what happens when a lobby, a turn or an idle game runs out of time."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from games.engine import turns
from games.engine.commands import Interruption, Roll, Score
from games.engine.decision import Decision
from games.engine.endings import abandon, resign_seats
from games.engine.events import TurnExtended, TurnTimedOut, WinClaimed
from games.engine.state import Game, Seat, Turn
from games.engine.terms import AbandonReason, ResignReason, SeatKind, Status

FAST_SECONDS = 5 * 60  # A game is fast if its turns are this long or shorter.
SLOW_SECONDS = 60 * 60  # It is slow if they are this long or longer.
LOBBY_LIMIT = timedelta(days=7)
IDLE_LIMIT = timedelta(days=30)
TIMEOUTS_TO_RESIGN = 3
TIME_TO_COME_BACK = timedelta(minutes=1)


def deadline(game: Game) -> datetime | None:
    """Return when the wait for players, or the current turn, runs out of time."""
    if game.status is Status.WAITING:
        return game.created_at + LOBBY_LIMIT
    return game.turn.deadline if game.turn else None


def expire(decision: Decision, interruptions: Iterable[Interruption] = ()) -> None:
    """Apply whichever time limit has passed. A turn that lost time to an outage is extended."""
    game, now = decision.game, decision.context.now
    if now < (deadline(game) or game.last_event_at + IDLE_LIMIT) or game.is_over:
        return
    if game.turn is None:
        abandon(decision, AbandonReason.NEVER_STARTED)
    elif game.turn.deadline and (owed := _owed_until(game, interruptions)) and owed > now:
        decision.record(TurnExtended(round=game.turn.round, deadline=owed), game.turn.seat)
    elif game.turn.deadline:
        _time_out(decision, game.turn)
    else:
        people = [seat for seat in game.seats if seat.kind is not SeatKind.BOT]
        give_up_on(decision, people, ResignReason.IDLE)


def give_up_on(decision: Decision, seats: Sequence[Seat], reason: ResignReason) -> None:
    """Resign these absent players. One who could have claimed the win is given it instead."""
    claimant = decision.game.claimant
    if claimant and claimant.has_rolled and claimant in seats:
        decision.record(WinClaimed(), claimant.number)
    else:
        resign_seats(decision, seats, reason)


def _owed_until(game: Game, interruptions: Iterable[Interruption]) -> datetime | None:
    """Return the deadline that makes up for the interruptions, or None if there were none.

    After an interruption the player gets as long as it lasted and at least `TIME_TO_COME_BACK`, but
    never more than a whole turn.
    """
    turn = timedelta(seconds=game.turn_seconds or 0)
    ends = (
        span.ended_at + min(turn, max(span.ended_at - span.began_at, TIME_TO_COME_BACK))
        for span in interruptions
    )
    return max(ends, default=None)


def _time_out(decision: Decision, turn: Turn) -> None:
    """Play the turn for the player: roll if they have not, and fill the best-scoring box."""
    decision.record(TurnTimedOut(round=turn.round), turn.seat)
    if turn.dice is None:
        turns.move(decision, Roll())
    best = max(decision.game.options, key=lambda option: option.gain)
    turns.move(decision, Score(best.category))
    seat = decision.game.seat(turn.seat)
    if seat.timeouts >= TIMEOUTS_TO_RESIGN:
        give_up_on(decision, [seat], ResignReason.TIMEOUTS)
