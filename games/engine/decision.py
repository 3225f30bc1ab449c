"""The inputs and the result of deciding a command."""

from collections.abc import Set
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from games.engine.events import Event, Fact
from games.engine.evolve import evolve
from games.engine.state import Game
from games.engine.terms import By


@dataclass(frozen=True, slots=True, kw_only=True)
class Context:
    """What the engine needs to know besides the game and the command."""

    now: datetime
    secret: bytes = field(repr=False)
    by: By = By.PLAYER
    account_id: UUID | None = None  # the caller, when that is a player
    full_accounts: Set[UUID] = frozenset()  # the game's accounts that are not guests
    salt: str = ""  # mixed into each roll when someone may already know the secret


@dataclass(slots=True)
class Decision:
    """The events that a command has caused so far, and the game's state after them."""

    game: Game
    context: Context
    events: list[Event] = field(default_factory=list)

    def record(self, fact: Fact, seat: int | None = None, by: By | None = None) -> None:
        """Add an event, and apply it to the game."""
        # Servers' clocks differ, and a game's events must not run backwards.
        at = max(self.context.now, self.game.last_event_at)
        event = Event(self.game.version + 1, at, seat, by or self.context.by, fact)
        self.game = evolve(self.game, event)
        self.events.append(event)
