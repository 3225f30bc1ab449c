"""Check the events that come before play starts, by rules that hold in every release."""

from games.engine.events import Event, GameStarted, InvitationDeclined, PlayerJoined, PlayerLeft
from games.engine.state import Game
from games.engine.terms import SeatKind, Status


def seating_fault(game: Game, event: Event) -> str | None:
    if game.status is not Status.WAITING:
        return "the game had started."
    if isinstance(event.data, GameStarted):
        return "it belongs to no seat." if event.seat else _start_fault(game, event.data)
    if not any(seat.is_vacant for seat in game.seats):
        return "every seat was taken, so the game should start here."
    seat = game.seat(event.seat) if event.seat else None
    match event.data:
        case PlayerJoined(account_id=who):
            free = seat and seat.is_vacant and seat.account_id in (None, who)
            is_new = seat and (seat.account_id == who or who not in game.account_ids)
            return None if free and is_new else "that seat was not open to them."
        case InvitationDeclined(account_id=who):
            is_held = seat and seat.is_vacant and seat.account_id == who
            return None if is_held else "that seat was not held for them."
        case PlayerLeft(account_id=who):
            theirs = seat and seat.kind is SeatKind.ACCOUNT and seat.account_id == who
            may_leave = who != game.creator_id or game.policy.waits_for_all
            return None if theirs and may_leave else "that seat was not theirs to leave."
    return "it cannot come here."


def _start_fault(game: Game, started: GameStarted) -> str | None:
    staying = [s for s in game.seats if s.kind is SeatKind.BOT or game.has_player(s.played_by)]
    dropped = [seat.number for seat in game.seats if seat not in staying]
    if list(started.dropped_seats) != dropped:
        return f"its dropped_seats should be {dropped}, not {list(started.dropped_seats)}."
    if dropped and game.policy.waits_for_all:
        return "this game waits for all of its players."
    rated = set(started.rated_seats)
    if rated and game.friendly:
        return "a friendly game has no rated_seats."
    accounts = {number for number, seat in enumerate(staying, 1) if seat.kind is SeatKind.ACCOUNT}
    if len(rated) == 1 or not rated <= accounts:
        return "its rated_seats should be two or more accounts' seats, or none."
    return None
