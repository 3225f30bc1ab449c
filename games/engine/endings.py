"""Resign seats, claim wins, and end a game with its ranks."""

from collections.abc import Iterable

from games.engine.decision import Decision
from games.engine.events import GameAbandoned, GameFinished, PlayerResigned, WinClaimed
from games.engine.refusals import InvalidCommand, Reason, Refusal
from games.engine.state import Game, Seat
from games.engine.terms import AbandonReason, By, ResignReason, SeatKind, Status
from games.engine.turns import current_turn
from games.rules.messages import msg


def resign(decision: Decision, number: int | None) -> None:
    game = decision.game
    seats = [seat for seat in game.seats if seat.played_by == decision.context.account_id]
    if number is not None:
        if not 1 <= number <= len(game.seats):
            raise InvalidCommand(
                "seat", msg("This game has seats 1 to {last}.", last=len(game.seats))
            )
        if game.seat(number) not in seats:
            raise Refusal(
                Reason.NOT_A_PLAYER, msg("Seat {number} is not yours to resign.", number=number)
            )
        seats = [game.seat(number)]
    current_turn(game)
    if not any(map(game.is_playing, seats)):
        raise Refusal(Reason.NOTHING_TO_RESIGN, msg("That card is already resigned or complete."))
    resign_seats(decision, seats, ResignReason.RESIGNED)


def resign_seats(decision: Decision, seats: Iterable[Seat], reason: ResignReason) -> None:
    for seat in filter(decision.game.is_playing, seats):
        decision.record(PlayerResigned(reason=reason), seat.number)


def claim(decision: Decision) -> None:
    seat = decision.game.claimant
    if seat is None or seat.account_id != decision.context.account_id:
        raise Refusal(
            Reason.NOTHING_TO_CLAIM,
            msg(
                "You can claim a game under way once all the others have resigned, one of them "
                "from an account of their own."
            ),
        )
    decision.record(WinClaimed(), seat.number)


def end_if_over(decision: Decision) -> None:
    game = decision.game
    if game.status is not Status.ACTIVE:
        return
    # Bots do not play on once every person has resigned.
    if all(seat.resigned for seat in game.seats if seat.kind is not SeatKind.BOT):
        is_cut = game.seats[0].resign_reason is ResignReason.CONTEST_CLOSED
        abandon(decision, AbandonReason.CONTEST_CLOSED if is_cut else AbandonReason.ALL_RESIGNED)
    elif game.turn is None:
        ranks = _ranks(game)
        finished = GameFinished(
            ranks=ranks, winners=_winners(game, ranks), secret=_secret(decision)
        )
        decision.record(finished, by=By.SYSTEM)


def abandon(decision: Decision, reason: AbandonReason) -> None:
    game = decision.game
    ranks = _ranks(game) if game.status is Status.ACTIVE else ()
    abandoned = GameAbandoned(
        ranks=ranks,
        winners=_winners(game, ranks),
        secret=_secret(decision),
        reason=reason,
    )
    decision.record(abandoned, by=By.SYSTEM)


def _secret(decision: Decision) -> str:
    """Return the secret to publish in the last event. A sealed game does not publish it."""
    return "" if decision.game.policy.sealed else decision.context.secret.hex()


def _ranks(game: Game) -> tuple[int, ...]:
    """Rank the seats by total, with equal totals sharing a rank.

    Resigned seats come last. Among them, the one who resigned later ranks higher.
    """
    sort_keys = [
        (False, seat.resigned_seq) if seat.resigned_seq else (True, seat.card.total)
        for seat in game.seats
    ]
    return tuple(1 + sum(other > own for other in sort_keys) for own in sort_keys)


def _winners(game: Game, ranks: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(n for n, rank in enumerate(ranks, 1) if rank == 1 and not game.seat(n).resigned)
