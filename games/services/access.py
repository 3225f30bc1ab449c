"""Who may see a game."""

import hmac
from uuid import UUID

from games.engine.terms import Visibility
from games.store import snapshots
from games.store.snapshots import Stored


class NoSuchGame(Exception):
    """There is none, or it is private: an outsider is not told which."""


def visible_game(game_id: UUID, viewer: UUID | None, share_code: str = "") -> Stored:
    return require_visible(snapshots.load(game_id), viewer, share_code)


def require_visible(stored: Stored | None, viewer: UUID | None, share_code: str) -> Stored:
    if stored and (
        stored.game.visibility is Visibility.PUBLIC
        or viewer in stored.game.account_ids
        or hmac.compare_digest(share_code.strip().lower().encode(), stored.share_code.encode())
    ):
        return stored
    raise NoSuchGame
