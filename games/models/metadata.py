import json
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db import models


class GameMetadata(models.Model):
    """What a key has noted about a game. It can be erased, so it is kept out of the events."""

    game_id = models.UUIDField(primary_key=True)
    json = models.TextField()  # Not jsonb, which would reorder its keys and refuse some strings.

    def __str__(self) -> str:
        return f"metadata of game {self.game_id}"


def of_games(game_ids: Iterable[UUID]) -> dict[UUID, dict[str, Any]]:
    """Return the metadata of each of these games that has any."""
    found = GameMetadata.objects.filter(game_id__in=game_ids).values_list("game_id", "json")
    return {game_id: json.loads(text) for game_id, text in found}
