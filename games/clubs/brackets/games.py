"""Create and cancel the games of a bracket's matches."""

from collections.abc import Sequence
from uuid import UUID, uuid4

from games.clubs.models import Bracket
from games.engine.commands import Cancel, Create
from games.engine.events import InvitationDeclined, SeatPlan, Source
from games.engine.policy import Policy
from games.engine.state import Game, default_initials
from games.engine.terms import By, SeatKind, Status, Visibility
from games.services import reading
from games.services.server import command_unless_locked

SOURCE_KIND = "bracket"


class GameBusy(Exception):
    """A match's game is changing just now. Roll back, and try again."""


def plan(bracket: Bracket, account_ids: Sequence[UUID]) -> Create:
    """Build the command for an unrated game that holds a seat for each of the two players."""
    seats = (
        SeatPlan(kind=SeatKind.OPEN, initials=default_initials(number), account_id=account_id)
        for number, account_id in enumerate(account_ids, 1)
    )
    return Create(
        game_id=uuid4(),
        creator_id=account_ids[0],
        ruleset=bracket.ruleset,
        seats=tuple(seats),
        visibility=Visibility(bracket.club.visibility),
        turn_seconds=bracket.turn_seconds,
        source=Source(SOURCE_KIND, bracket.id),
        friendly=True,
        policy=Policy(waits_for_all=True),
    )


def cancel_unless_started(stored: reading.Stored) -> reading.Stored:
    """Cancel a game that is waiting, and return it as it now is: it may just have started."""
    if stored.game.status is not Status.WAITING:
        return stored
    if not command_unless_locked(stored.game.id, lambda _: Cancel()):
        raise GameBusy
    return reading.load_many([stored.game.id])[0]


def declining_seat(game: Game) -> int | None:
    """Return the seat whose player declined of their own accord, and not through a block."""
    for event in reading.events(game):
        if isinstance(event.data, InvitationDeclined) and event.by is By.PLAYER:
            return event.seat
    return None
