from django.db import models


class GameMetadata(models.Model):
    """What a key has noted about a game. It can be erased, so it is kept out of the events."""

    game_id = models.UUIDField(primary_key=True)
    json = models.TextField()  # Not jsonb, which would reorder its keys and refuse some strings.

    def __str__(self) -> str:
        return f"metadata of game {self.game_id}"
