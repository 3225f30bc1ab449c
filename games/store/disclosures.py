"""Publish sealed games, such as those of a closed contest."""

from collections.abc import Collection
from uuid import UUID

from config.sql import prepared
from games.models import Disclosure

_QUEUE = """
    WITH queued AS (
        INSERT INTO games_outbox (game_id, ended_at)
        SELECT id, now() FROM games_game WHERE id = ANY(%b::uuid[]) ORDER BY ended_at, id
    )
    SELECT
"""


def disclose(source_id: UUID, game_ids: Collection[UUID], share_code: str = "") -> None:
    """Publish the secrets of a source's sealed games, and queue the games to be counted.

    Call this in a transaction, once all of them have ended. With a share code they stay private and
    that code opens them. Without one they become public.
    """
    Disclosure.objects.create(source_id=source_id, share_code=share_code)
    prepared(_QUEUE, [list(game_ids)])
