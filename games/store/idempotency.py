"""Recognise a retried command by its idempotency key, which is stored on its first event."""

from uuid import UUID

from config.api.idempotency import Key, KeyReused
from config.sql import ONCE_REPLICATED, prepared

__all__ = ["Key", "KeyReused", "first_outcome"]

_FIRST_USE = f"""
    SELECT game_id, last_seq, request_hash FROM games_event WHERE key_hash = %s {ONCE_REPLICATED}
"""


def first_outcome(key: Key) -> tuple[UUID, int] | None:
    """Return the game's id and version after this key's command, or None if the key is new."""
    rows = prepared(_FIRST_USE, [key.hash])
    if not rows:
        return None
    game_id, version, request = rows[0]
    if request != key.request:
        raise KeyReused
    return game_id, version
