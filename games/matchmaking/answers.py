from datetime import datetime
from uuid import UUID

from msgspec import Struct

from accounts.api.answers import EXAMPLE_TIME
from games.matchmaking import models


class Ticket(Struct):
    """A request for a quick match. `status` is `waiting`, or `matched` once `game_id` is set."""

    status: str
    game_id: UUID | None
    ruleset: str
    loaded_dice: bool
    turn_seconds: int
    created_at: datetime

    @classmethod
    def of(cls, ticket: models.Ticket) -> "Ticket":
        status = "matched" if ticket.game_id else "waiting"
        return cls(status, *(getattr(ticket, name) for name in cls.__struct_fields__[1:]))


EXAMPLE_TICKET = Ticket("waiting", None, "classic", False, 60, EXAMPLE_TIME)
