from django.db import models
from django.utils import timezone

from accounts.models import Account


class SentPhrase(models.Model):
    """A phrase that a player sent. Each game's phrases commit in order of id: see `services`."""

    game_id = models.UUIDField()
    account = models.ForeignKey(Account, models.CASCADE, related_name="+")
    seat = models.PositiveSmallIntegerField()
    phrase = models.TextField()
    at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        indexes = [models.Index(fields=["game_id", "id"], name="phrase_in_order")]

    def __str__(self) -> str:
        return f"{self.phrase} {self.pk}"
