"""Fold events into a game's state. Nothing here validates, rolls or scores."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from msgspec.structs import asdict, replace

from games.engine import events as facts
from games.engine.events import Event
from games.engine.state import Game, Seat, Turn, default_initials
from games.engine.terms import By, SeatKind, Status


def fold(events: Iterable[Event], game: Game | None = None) -> Game:
    """Return the game after these events, starting from its creation or from `game`."""
    for event in events:
        game = evolve(game, event)
    if game is None:
        raise ValueError("A game has at least one event.")
    return game


def frames(events: Iterable[Event], game: Game | None = None) -> Iterator[tuple[Event, Game]]:
    """Yield each event with the game's state just after it."""
    for event in events:
        game = evolve(game, event)
        yield event, game


def evolve(game: Game | None, event: Event) -> Game:
    """Return the game after one more event. `game` is None for the first event."""
    if game is None:
        return _create(event)
    game = replace(game, version=event.seq, last_event_at=event.at)
    match event.data:
        case facts.DiceRolled() as rolled:
            game = _update_turn(game, rolls=rolled.roll, dice=rolled.dice, kept=rolled.kept)
            if script := game.policy.script:
                used = game.script_used + len(rolled.dice) - len(rolled.kept)
                game = replace(game, script_used=min(used, len(script)))
            if _seat(game, event).has_rolled or event.by is By.SYSTEM:
                return game
            return _update_seat(game, event, has_rolled=True)
        case facts.DiceKept(kept=kept):
            return _update_turn(game, kept=kept, keeps=_turn(game).keeps + 1)
        case facts.CategoryScored() as scored:
            seat = _seat(game, event)
            card = seat.card.fill(scored.option, scored.dice)
            timeouts = seat.timeouts if event.by is By.SYSTEM else 0
            game = _update_seat(game, event, card=card, timeouts=timeouts)
            return _pass_turn(game, seat.number, event.at)
        case facts.TurnTimedOut():
            return _update_seat(game, event, timeouts=_seat(game, event).timeouts + 1)
        case facts.TurnExtended(deadline=deadline):
            return _update_turn(game, deadline=deadline)
        case facts.PlayerResigned(reason=reason):
            game = _update_seat(game, event, resigned_seq=event.seq, resign_reason=reason)
            on_turn = _turn(game).seat
            return _pass_turn(game, on_turn, event.at) if on_turn == event.seat else game
        case facts.WinClaimed():
            return replace(_update_seat(game, event, claimed=True), turn=None)
        case facts.PlayerJoined() as joined:
            return _update_seat(game, event, kind=SeatKind.ACCOUNT, **asdict(joined))
        case facts.PlayerLeft():
            return _free_seat(game, event)
        case facts.InvitationDeclined():
            return _update_seat(game, event, declined=True)
        case facts.GameStarted() as started:
            return _start(game, started, event.at)
        case facts.GameEnded() as ended:
            return _end(game, ended, event.at)
    raise ValueError(f"Event {event.seq}, {event.type}, cannot follow the one before it.")


def _create(event: Event) -> Game:
    created = event.data
    if not isinstance(created, facts.GameCreated):
        raise ValueError(f"A game begins with game_created, not {event.type}.")
    return Game(
        id=created.game_id,
        ruleset_id=created.ruleset,
        rules=created.rules,
        loaded_dice=created.loaded_dice,
        visibility=created.visibility,
        turn_seconds=created.turn_seconds,
        creator_id=created.creator_id,
        rematch_of=created.rematch_of,
        commitment=created.commitment,
        dice_scheme=created.dice_scheme,
        source=created.source,
        friendly=created.friendly,
        while_present=created.while_present,
        closes_at=created.closes_at,
        recorded_policy=created.policy,
        status=Status.WAITING,
        version=event.seq,
        created_at=event.at,
        last_event_at=event.at,
        seats=tuple(
            Seat(number=n, invited=_is_invitation(plan, created), **asdict(plan))
            for n, plan in enumerate(created.seats, 1)
        ),
    )


def _is_invitation(plan: facts.SeatPlan, created: facts.GameCreated) -> bool:
    return plan.kind is SeatKind.OPEN and bool(plan.account_id) and not created.rematch_of


def _free_seat(game: Game, event: Event) -> Game:
    if game.rematch_of or _seat(game, event).invited:  # it stays held for the same account
        return _update_seat(game, event, kind=SeatKind.OPEN)
    initials = default_initials(_seat(game, event).number)
    return _update_seat(game, event, kind=SeatKind.OPEN, account_id=None, initials=initials)


def _start(game: Game, started: facts.GameStarted, at: datetime) -> Game:
    remaining = [seat for seat in game.seats if seat.number not in started.dropped_seats]
    seats = tuple(
        replace(seat, number=number, rated=number in started.rated_seats)
        for number, seat in enumerate(remaining, 1)
    )
    return _pass_turn(replace(game, status=Status.ACTIVE, started_at=at, seats=seats), 0, at)


def _end(game: Game, ended: facts.GameEnded, at: datetime) -> Game:
    ranks = dict(enumerate(ended.ranks, 1))
    return replace(
        game,
        status=Status.FINISHED if isinstance(ended, facts.GameFinished) else Status.ABANDONED,
        ended_at=at,
        turn=None,
        seats=tuple(replace(seat, rank=ranks.get(seat.number)) for seat in game.seats),
        winners=ended.winners,
        secret=ended.secret or None,
        abandon_reason=ended.reason if isinstance(ended, facts.GameAbandoned) else None,
    )


def _pass_turn(game: Game, after: int, at: datetime) -> Game:
    """Give the turn to the next seat that is still playing, after seat number `after`."""
    for seat in game.seats[after:] + game.seats[:after]:
        if game.is_playing(seat):
            turn = Turn(
                seat=seat.number,
                round=len(seat.card.boxes) + 1,
                deadline=game.deadline_for(seat, at),
                rolls_per_turn=game.ruleset.rolls_per_turn,
            )
            return replace(game, turn=turn)
    return replace(game, turn=None)


def _turn(game: Game) -> Turn:
    if game.turn is None:
        raise ValueError(f"Event {game.version} needs a turn in progress.")
    return game.turn


def _seat(game: Game, event: Event) -> Seat:
    if event.seat is None:
        raise ValueError(f"Event {event.seq} needs a seat.")
    return game.seat(event.seat)


def _update_turn(game: Game, **changes: Any) -> Game:
    return replace(game, turn=replace(_turn(game), **changes))


def _update_seat(game: Game, event: Event, **changes: Any) -> Game:
    seat = replace(_seat(game, event), **changes)
    seats = (*game.seats[: seat.number - 1], seat, *game.seats[seat.number :])
    return replace(game, seats=seats)
