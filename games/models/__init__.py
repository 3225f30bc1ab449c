"""Tables only. What is permanent is in `log`; every other table can be rebuilt from it."""

from games.models.game import Game
from games.models.log import Event, GameKeys, Outbox

__all__ = ["Event", "Game", "GameKeys", "Outbox"]
