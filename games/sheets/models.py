import uuid

import pgtrigger
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Account

MAX_NAME_LENGTH = 40
MAX_NOTE_LENGTH = 500


class Sheet(models.Model):
    """A sheet's erasable details, and a snapshot of its events."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(Account, models.CASCADE, related_name="+", db_index=False)
    created_at = models.DateTimeField(default=timezone.now)
    played_at = models.DateTimeField()
    note = models.TextField(blank=True, max_length=MAX_NOTE_LENGTH)
    share_code = models.TextField()
    edit_code = models.TextField()
    # A hash of the game as it was imported, so that its file is skipped even after a correction.
    imported_as = models.UUIDField(null=True, editable=False)

    # `rollbook rebuild` recomputes the rest from the events.
    ruleset = models.TextField()
    status = models.TextField()
    version = models.PositiveIntegerField()
    totals = ArrayField(models.IntegerField())
    snapshot = models.BinaryField()

    class Meta:
        indexes = [models.Index(fields=["owner", "played_at", "id"], name="sheets_of_owner")]

    def __str__(self) -> str:
        return f"sheet {self.id}"


class Player(models.Model):
    """One column of a sheet. With no `name`, it shows its account's username."""

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="players", db_index=False)
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    account = models.ForeignKey(Account, models.CASCADE, null=True, related_name="+")
    # After an unlinking: whose name this is, so that it is still erased with their account.
    former_account = models.ForeignKey(Account, models.CASCADE, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["sheet", "number"], name="sheet_player_once"),
        ]

    def __str__(self) -> str:
        return f"player {self.number}"


class Event(models.Model):
    """One event of a sheet. It can never be changed, and can be deleted only after its sheet."""

    sheet_id = models.UUIDField()
    seq = models.PositiveIntegerField()
    type = models.TextField()
    at = models.DateTimeField()
    by = models.UUIDField(null=True)  # The account that caused it, unless staff or the server did.
    data = models.JSONField()
    # If the command had an Idempotency-Key: hashes of the key and of the request.
    key_hash = models.UUIDField(null=True)
    request_hash = models.UUIDField(null=True)

    class Meta:
        indexes = [models.Index(fields=["by"], name="sheet_event_by")]
        constraints = [
            models.UniqueConstraint(fields=["sheet_id", "seq"], name="event_once_in_sheet"),
            models.UniqueConstraint(
                fields=["key_hash"], condition=Q(key_hash__isnull=False), name="sheet_key_used_once"
            ),
        ]
        triggers = [
            pgtrigger.Trigger(
                name="append_only",
                level=pgtrigger.Statement,
                when=pgtrigger.Before,
                operation=pgtrigger.Update | pgtrigger.Truncate,
                func="RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;",
            ),
            pgtrigger.Trigger(
                name="deleted_with_sheet",
                when=pgtrigger.Before,
                operation=pgtrigger.Delete,
                func="""
                    IF EXISTS (SELECT FROM sheets_sheet WHERE id = OLD.sheet_id) THEN
                        RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
                    END IF;
                    RETURN OLD;
                """,
            ),
        ]

    def __str__(self) -> str:
        return f"{self.sheet_id} #{self.seq} {self.type}"
