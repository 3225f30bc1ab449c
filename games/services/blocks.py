"""Make sure that no game starts with two players of whom one has blocked the other."""

from uuid import UUID

from accounts import contact
from games.engine.commands import Withdraw
from games.engine.state import Game
from games.engine.terms import Status


def withdrawal(game: Game, blocker: UUID, blocked: UUID) -> Withdraw | None:
    """Choose which of the two leaves a lobby, if both are in it.

    It is the blocker, unless the lobby is the blocker's own. Otherwise anyone could have another
    player thrown out of a stranger's lobby.
    """
    if game.status is not Status.WAITING or not {blocker, blocked} <= game.expected_ids:
        return None
    return Withdraw(blocked if game.creator_id == blocker else blocker)


def in_the_way(before: Game, after: Game) -> list[tuple[UUID, UUID]]:
    """Return the blocks among the players of a game that a command is about to start."""
    is_starting = before.status is Status.WAITING and after.status is Status.ACTIVE
    return contact.blocks_among(after.expected_ids) if is_starting else []
