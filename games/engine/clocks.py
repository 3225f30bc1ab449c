"""What happens when time runs out."""

from datetime import datetime, timedelta

from games.engine import turns
from games.engine.commands import Roll, Score
from games.engine.decision import Decision
from games.engine.endings import abandon, resign_seats
from games.engine.events import TurnTimedOut
from games.engine.state import Game, Turn
from games.engine.terms import AbandonReason, ResignReason, SeatKind, Status

LOBBY_LIMIT = timedelta(days=7)
IDLE_LIMIT = timedelta(days=30)
TIMEOUTS_TO_RESIGN = 3


def deadline(game: Game) -> datetime | None:
    """When the wait for players, or the turn's clock, runs out."""
    if game.status is Status.WAITING:
        return game.created_at + LOBBY_LIMIT
    return game.turn.deadline if game.turn else None


def expire(decision: Decision) -> None:
    game, now = decision.game, decision.context.now
    if now < (deadline(game) or game.last_event_at + IDLE_LIMIT) or game.is_over:
        return
    if game.turn is None:
        abandon(decision, AbandonReason.NEVER_STARTED)
    elif game.turn.deadline:
        _time_out(decision, game.turn)
    else:
        people = [seat for seat in game.seats if seat.kind is not SeatKind.BOT]
        resign_seats(decision, people, ResignReason.IDLE)


def _time_out(decision: Decision, turn: Turn) -> None:
    decision.record(TurnTimedOut(round=turn.round), turn.seat)
    if turn.dice is None:
        turns.move(decision, Roll())
    best = max(decision.game.options, key=lambda option: option.gain)
    turns.move(decision, Score(best.category))
    seat = decision.game.seat(turn.seat)
    if seat.timeouts >= TIMEOUTS_TO_RESIGN:
        resign_seats(decision, [seat], ResignReason.TIMEOUTS)
