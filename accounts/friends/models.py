import uuid

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from accounts.models import Account


class Relation(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    account = models.ForeignKey(Account, models.CASCADE, related_name="+", db_index=False)
    other = models.ForeignKey(Account, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        constraints = [
            models.UniqueConstraint(fields=["account", "other"], name="%(class)s_once"),
            models.CheckConstraint(condition=~Q(account=F("other")), name="%(class)s_of_two"),
        ]

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.id}"


class Friendship(Relation):
    """One account's side of a friendship or friend request. The other account has a row too."""

    class State(models.TextChoices):
        SENT = "sent"
        RECEIVED = "received"
        FRIEND = "friend"

    state = models.TextField(choices=State)

    class Meta(Relation.Meta):
        indexes = [
            models.Index(fields=["created_at"], condition=Q(state="sent"), name="request_age")
        ]


class Block(Relation):
    """A record that `account` has blocked `other`."""
