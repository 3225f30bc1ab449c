"""The moments in a game that features can follow, such as its start and its end."""

from enum import StrEnum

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


def reached(before: Game | None, after: Game) -> list[Milestone]:
    """List the milestones that one command reached. `before` is None for a new game."""
    if after.is_over and after.policy.sealed:
        return [Milestone.ENDED, Milestone.ENDED_ON_SHARED_DICE]
    if after.is_over:
        is_shared = before is not None and len(after.account_ids) > 1
        return [Milestone.ENDED] + [Milestone.ENDED_TOGETHER] * is_shared
    if len(after.account_ids) < 2:  # it may just have started because the one invitee declined
        was_invited = before and before.status is Status.WAITING and len(before.expected_ids) > 1
        return [Milestone.STARTED] if was_invited and after.status is Status.ACTIVE else []
    if after.status is Status.WAITING:
        is_held = any(seat.kind is SeatKind.OPEN and seat.account_id for seat in after.seats)
        if before is None:
            return [Milestone.INVITED] * is_held
        return [Milestone.DECLINED] * (_declined(after) > _declined(before))
    has_started = before is None or before.status is Status.WAITING
    has_passed = _mover(after) not in (None, _mover(before))
    return [Milestone.STARTED] * has_started + [Milestone.TURN] * has_passed


def _declined(game: Game) -> int:
    return sum(seat.declined for seat in game.seats)


def _mover(game: Game | None) -> object:
    """Return the account that moves next, if there is one."""
    return game and game.on_turn and game.on_turn.played_by
