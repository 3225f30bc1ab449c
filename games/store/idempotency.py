"""Telling a retry from a new command. A key is kept for good, on its command's first event."""

import hashlib
from dataclasses import dataclass
from uuid import UUID

from config.sql import prepared


class KeyReused(Exception):
    """The key was used before, for a different request."""


@dataclass(frozen=True, slots=True)
class Key:
    hash: UUID
    request: UUID

    @classmethod
    def of(cls, account_id: UUID, key: str, request: bytes) -> "Key":
        return cls(_digest(account_id.bytes + key.encode()), _digest(request))


def first_outcome(key: Key) -> tuple[UUID, int] | None:
    """The game, and its version, as this key's command left them. None if the key is new."""
    rows = prepared(
        "SELECT game_id, last_seq, request_hash FROM games_event WHERE key_hash = %s", [key.hash]
    )
    if not rows:
        return None
    game_id, version, request = rows[0]
    if request != key.request:
        raise KeyReused
    return game_id, version


def _digest(data: bytes) -> UUID:
    return UUID(bytes=hashlib.blake2b(data, digest_size=16).digest())
