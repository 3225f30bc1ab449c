"""The moments in a game that features can follow, such as its start and its end."""

from enum import StrEnum
from uuid import UUID

from games.engine.clocks import FAST_SECONDS, SLOW_SECONDS
from games.engine.state import Game
from games.engine.terms import SeatKind, Status


class Milestone(StrEnum):
    """The `ENDED` ones can happen in any game, and the rest only in games between accounts."""

    INVITED = "invited"  # it was created with a seat held for someone
    DECLINED = "declined"  # an invitation was declined, and the game is still waiting
    STARTED = "started"
    TURN = "turn"  # the turn came to another account
    ENDED = "ended"
    ENDED_TOGETHER = "ended_together"  # a game between accounts ended; never a simulated one
    ENDED_ON_SHARED_DICE = "ended_on_shared_dice"  # a sealed game ended
    RESIGNED = "resigned"  # an account left a game between accounts, and the game goes on
    OPENED_WHILE_PRESENT = "opened_while_present"  # a `while_present` game began to wait
    STARTED_FAST = "started_fast"  # a game with a fast clock started, even a solo one
    STARTED_SLOW = "started_slow"  # the same, with a slow clock


def reached(before: Game | None, after: Game) -> list[Milestone]:
    """List the milestones that one command reached. `before` is None for a new game."""
    if after.is_over:
        return _at_the_end(before, after)
    if before is not None and before.status is Status.ACTIVE:
        return _in_play(before, after) if len(after.account_ids) > 1 else []
    if after.status is Status.WAITING:
        return _in_the_lobby(before, after)
    return _at_the_start(before, after)


def _in_the_lobby(before: Game | None, after: Game) -> list[Milestone]:
    if before is not None:
        return [Milestone.DECLINED] * (_declined(after) > _declined(before))
    is_held = any(seat.kind is SeatKind.OPEN and seat.account_id for seat in after.seats)
    return [Milestone.INVITED] * is_held + [Milestone.OPENED_WHILE_PRESENT] * after.while_present


def _at_the_start(before: Game | None, after: Game) -> list[Milestone]:
    found = []
    if len(after.account_ids) > 1:
        found += [Milestone.STARTED] + [Milestone.TURN] * (_mover(after) is not None)
    elif before and len(before.expected_ids) > 1:  # It started without the other accounts.
        found.append(Milestone.STARTED)
    if after.turn_seconds and after.turn_seconds <= FAST_SECONDS:
        found.append(Milestone.STARTED_FAST)
    if after.turn_seconds and after.turn_seconds >= SLOW_SECONDS:
        found.append(Milestone.STARTED_SLOW)
    return found


def _in_play(before: Game, after: Game) -> list[Milestone]:
    found = []
    for seat in after.seats:
        if (seat.resigned_seq or 0) > before.version and seat.kind is SeatKind.ACCOUNT:
            found.append(Milestone.RESIGNED)
    if _mover(after) not in (None, _mover(before)):
        found.append(Milestone.TURN)
    return found


def _at_the_end(before: Game | None, after: Game) -> list[Milestone]:
    if after.policy.sealed:
        return [Milestone.ENDED, Milestone.ENDED_ON_SHARED_DICE]
    is_shared = before is not None and len(after.account_ids) > 1
    return [Milestone.ENDED] + [Milestone.ENDED_TOGETHER] * is_shared


def _declined(game: Game) -> int:
    return sum(seat.declined for seat in game.seats)


def _mover(game: Game) -> UUID | None:
    """Return the account that moves next, if there is one."""
    seat = game.on_turn
    return seat.played_by if seat else None
