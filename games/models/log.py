"""The permanent tables, which cannot be rebuilt from anything else."""

import pgtrigger
from django.db import models
from django.db.models import Q

from config.models import Queued


def _append_only() -> pgtrigger.Trigger:
    return pgtrigger.Trigger(
        name="append_only",
        level=pgtrigger.Statement,
        when=pgtrigger.Before,
        operation=pgtrigger.Update | pgtrigger.Delete | pgtrigger.Truncate,
        func="RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;",
    )


class Event(models.Model):
    game_id = models.UUIDField()
    seq = models.PositiveIntegerField()
    type = models.TextField()
    at = models.DateTimeField()
    seat = models.PositiveSmallIntegerField(null=True)
    by = models.TextField()
    data = models.JSONField()
    data_version = models.PositiveSmallIntegerField()
    # On the first event of a command that had an Idempotency-Key: hashes of the key and of the
    # request, and the seq of the command's last event.
    key_hash = models.UUIDField(null=True)
    request_hash = models.UUIDField(null=True)
    last_seq = models.PositiveIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game_id", "seq"], name="event_once_in_game"),
            models.UniqueConstraint(
                fields=["key_hash"], condition=Q(key_hash__isnull=False), name="key_used_once"
            ),
        ]
        triggers = [_append_only()]

    def __str__(self) -> str:
        return f"{self.game_id} #{self.seq} {self.type}"


class GameKeys(models.Model):
    """A game's secret and share code, kept out of its events because anyone may read those."""

    game_id = models.UUIDField(primary_key=True)
    secret = models.BinaryField()
    share_code = models.TextField()

    class Meta:
        triggers = [_append_only()]

    def __str__(self) -> str:
        return f"keys of {self.game_id}"


class Outbox(Queued):
    """An ended game, queued together with its last event. It gets a `position` when counted."""

    game_id = models.UUIDField(unique=True)
    ended_at = models.DateTimeField()
    position = models.BigIntegerField(null=True, unique=True)

    class Meta:
        indexes = [models.Index(fields=["id"], condition=Q(position=None), name="outbox_uncounted")]

    def __str__(self) -> str:
        return f"outbox row of {self.game_id}"
