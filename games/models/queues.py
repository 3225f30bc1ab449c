"""Queues of the work that follows a game's events. Each consumer has its own rows."""

from django.db import models
from django.db.models.functions import Now

from config.models import Queued


class Delivery(Queued):
    """A milestone that one follower has yet to handle. It is written with the game's events."""

    consumer = models.TextField()
    game_id = models.UUIDField()
    version = models.PositiveIntegerField()  # The game's version at the milestone.
    milestone = models.TextField()
    queued_at = models.DateTimeField(db_default=Now())

    class Meta:
        verbose_name_plural = "deliveries"
        indexes = [models.Index(fields=["consumer", "id"], name="delivery_in_order")]

    def __str__(self) -> str:
        return f"{self.milestone} of {self.game_id}, for {self.consumer}"
