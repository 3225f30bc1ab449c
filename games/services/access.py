"""Decide who may see a game."""

import hmac
from uuid import UUID

from config.signals import Question
from games.engine.state import Game
from games.engine.terms import Visibility
from games.store import snapshots
from games.store.snapshots import Stored

# Sent with `source_id` and `viewer`. A receiver returns True if the viewer may see the private
# games that this source, such as a contest, has disclosed.
audience_sought = Question()


class NoSuchGame(Exception):
    """The game does not exist or is private. An outsider is not told which."""


def visible_game(game_id: UUID, viewer: UUID | None, share_code: str = "") -> Stored:
    return require_visible(snapshots.load(game_id), viewer, share_code)


def unsealed_game(game_id: UUID) -> Stored:
    """Return a game however private it is, unless it is still sealed."""
    if (stored := snapshots.load(game_id)) and not is_still_sealed(stored.game):
        return stored
    raise NoSuchGame


def is_still_sealed(game: Game) -> bool:
    return game.policy.sealed and not game.secret


def require_visible(stored: Stored | None, viewer: UUID | None, share_code: str) -> Stored:
    if stored and (is_visible(stored.game, viewer) or opens(stored, share_code)):
        return stored
    raise NoSuchGame


def is_visible(game: Game, viewer: UUID | None) -> bool:
    """Check whether the viewer may see the game without a code. This may query the database."""
    if is_public_or_own(game, viewer):
        return True
    if not (viewer and game.source and game.policy.sealed and game.secret):
        return False
    return any(audience_sought.ask(source_id=game.source.id, viewer=viewer))


def is_public_or_own(game: Game, viewer: UUID | None) -> bool:
    """Check the game's own state only, which makes this safe to call on the event loop."""
    return game.visibility is Visibility.PUBLIC or viewer in game.account_ids


def opens(stored: Stored, share_code: str) -> bool:
    """Check whether this share code opens the game."""
    return is_same_code(share_code, stored.share_code)


def is_same_code(given: str, code: str) -> bool:
    """Compare share codes in constant time. An empty `code` matches nothing."""
    return bool(code) and hmac.compare_digest(given.strip().lower().encode(), code.encode())
