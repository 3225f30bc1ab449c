from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Account

TERMS = ("ruleset", "loaded_dice", "turn_seconds")  # Two tickets match only if these are equal.


class Ticket(models.Model):
    """An account's request for a quick match."""

    account = models.OneToOneField(Account, models.CASCADE, related_name="+")
    ruleset = models.TextField()
    loaded_dice = models.BooleanField()
    turn_seconds = models.PositiveIntegerField()
    rating = models.FloatField()
    last_opponents = ArrayField(models.UUIDField(), default=list, db_default=[])
    goes_last = models.BooleanField(default=False, db_default=False)  # It follows from no-shows.
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(db_index=True)
    game_id = models.UUIDField(null=True)  # Set once the ticket is matched.

    class Meta:
        indexes = [
            models.Index(fields=[*TERMS, "id"], condition=Q(game_id=None), name="ticket_queue")
        ]

    def __str__(self) -> str:
        return f"ticket {self.pk}"
