"""Fill a game's seats and start it."""

from collections.abc import Set
from uuid import UUID

from games.engine.commands import Create
from games.engine.decision import Decision
from games.engine.endings import abandon
from games.engine.events import GameStarted, InvitationDeclined, PlayerJoined, PlayerLeft, SeatPlan
from games.engine.refusals import Reason, Refusal
from games.engine.state import Game
from games.engine.terms import AbandonReason, By, SeatKind, Status
from games.rules.messages import msg

MAX_LOBBY_EVENTS = 1000

_SEATS_ARE_FIXED = {
    Status.ACTIVE: msg("This game is active; its seats are fixed."),
    Status.FINISHED: msg("This game is finished; its seats are fixed."),
    Status.ABANDONED: msg("This game is abandoned; its seats are fixed."),
}


def join(decision: Decision, account_id: UUID, initials: str | None) -> None:
    game = decision.game
    if game.has_player(account_id):
        raise Refusal(Reason.ALREADY_JOINED, msg("You already have a seat in this game."))
    holder = account_id if account_id in game.account_ids else None
    free = [seat for seat in game.seats if seat.is_vacant and seat.account_id == holder]
    # Whoever loses a race for the last seat finds the game started, and is told that it is full.
    if not free and not game.is_over:
        raise Refusal(Reason.GAME_FULL, msg("No seat is open to you in this game; join another."))
    _require_waiting(game)
    if game.version >= MAX_LOBBY_EVENTS:
        raise Refusal(
            Reason.TOO_MANY_JOINS, msg("Too many have come and gone here; join another game.")
        )
    seat = free[0]
    joined = PlayerJoined(account_id=account_id, initials=initials or seat.initials)
    decision.record(joined, seat.number)
    start_if_full(decision)


def leave(decision: Decision, account_id: UUID) -> None:
    game = decision.game
    _require_waiting(game)
    if account_id == game.creator_id and not game.policy.waits_for_all:
        abandon(decision, AbandonReason.CREATOR_LEFT)
        return
    for seat in game.seats:
        if seat.kind is SeatKind.ACCOUNT and seat.account_id == account_id:
            decision.record(PlayerLeft(account_id=account_id), seat.number)


def decline(decision: Decision, account_id: UUID) -> None:
    game = decision.game
    if game.has_player(account_id):
        raise Refusal(Reason.ALREADY_JOINED, msg("You have taken your seat; leave or resign it."))
    _require_waiting(game)
    if account_id not in game.expected_ids:
        raise Refusal(Reason.ALREADY_DECLINED, msg("No seat is held for you here any more."))
    _give_up_held_seat(decision, account_id)


def withdraw(decision: Decision, account_id: UUID) -> None:
    """Free the account's seat and cancel any invitation for it, unless the game has started."""
    if decision.game.status is Status.WAITING:
        leave(decision, account_id)
    if decision.game.status is Status.WAITING:
        _give_up_held_seat(decision, account_id)


def cancel(decision: Decision) -> None:
    if decision.game.status is Status.WAITING and decision.game.policy.waits_for_all:
        abandon(decision, AbandonReason.CANCELLED)


def start_early(decision: Decision) -> None:
    _require_waiting(decision.game)
    _start(decision, By.PLAYER)


def start_if_full(decision: Decision) -> None:
    if not any(seat.is_vacant for seat in decision.game.seats):
        _start(decision, By.SYSTEM)


def rematch(game: Game, game_id: UUID, caller_id: UUID, deleted: Set[UUID]) -> Create:
    """Build the command for a game like this one, with seats held for the other accounts."""
    if game.policy.sealed:
        raise Refusal(Reason.NO_REMATCH, msg("A contest's game is played once; start a new game."))
    if not game.is_over:
        raise Refusal(Reason.GAME_NOT_OVER, msg("This game is still going; finish it first."))
    seats = tuple(
        SeatPlan(
            kind=SeatKind.OPEN if seat.account_id not in (None, caller_id) else seat.kind,
            initials=seat.initials,
            account_id=seat.account_id,
            host_id=seat.host_id,
            level=seat.level,
        )
        for seat in game.seats
        if (seat.account_id or seat.host_id) not in deleted
    )
    return Create(
        game_id=game_id,
        creator_id=caller_id,
        ruleset=game.ruleset_id,
        rules=game.rules,
        seats=seats,
        loaded_dice=game.loaded_dice,
        visibility=game.visibility,
        turn_seconds=game.turn_seconds,
        rematch_of=game.id,
        friendly=game.friendly,
    )


def _give_up_held_seat(decision: Decision, account_id: UUID) -> None:
    for seat in decision.game.seats:
        if seat.is_vacant and seat.account_id == account_id:
            decision.record(InvitationDeclined(account_id=account_id), seat.number)
            if decision.game.is_deserted:
                abandon(decision, AbandonReason.DECLINED)
            else:
                start_if_full(decision)


def _start(decision: Decision, by: By) -> None:
    game = decision.game
    # In a rematch, a local seat can belong to an account that never came.
    dropped = tuple(
        seat.number
        for seat in game.seats
        if seat.kind is not SeatKind.BOT and not game.has_player(seat.played_by)
    )
    remaining = [seat for seat in game.seats if seat.number not in dropped]
    full = tuple(
        number
        for number, seat in enumerate(remaining, 1)
        if seat.account_id in decision.context.full_accounts
    )
    is_rated = len(full) > 1 and game.policy.counts and not game.friendly
    started = GameStarted(dropped_seats=dropped, rated_seats=full if is_rated else ())
    decision.record(started, by=by)


def _require_waiting(game: Game) -> None:
    if game.status is not Status.WAITING:
        raise Refusal(Reason.GAME_NOT_WAITING, _SEATS_ARE_FIXED[game.status])
