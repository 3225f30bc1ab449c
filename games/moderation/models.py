import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Account

MAX_TEXT = 1000


class Report(models.Model):
    """One player's complaint about another. Only its sender and staff can see it."""

    class Reason(models.TextChoices):
        CHEATING = "cheating"
        NAME = "name"
        ABUSE = "abuse"
        OTHER = "other"

    class Status(models.TextChoices):
        OPEN = "open"
        CLOSED = "closed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    reporter = models.ForeignKey(Account, models.PROTECT, related_name="+")
    player = models.ForeignKey(Account, models.PROTECT, related_name="+")
    reason = models.CharField(max_length=20, choices=Reason)
    game_id = models.UUIDField(null=True, blank=True)
    # What else is reported, if anything. See `accounts.user_content`. The name is copied, so that
    # renaming the thing does not hide what the report was about.
    content_field = models.TextField(blank=True, db_default="")
    content_id = models.TextField(blank=True, db_default="")
    content_name = models.TextField(blank=True, db_default="")
    note = models.TextField(max_length=MAX_TEXT, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=20, choices=Status, default=Status.OPEN)
    closed_by = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+")
    # The name of the key that closed it, if it was not a member of staff.
    closed_by_key = models.TextField(blank=True, default="", db_default="")
    closed_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["status", "created_at", "id"], name="report_queue")]

    def __str__(self) -> str:
        return f"report {self.id}"


class Sanction(models.Model):
    """A ban, an unranking or a voided game.

    Lifting a sanction keeps its row, as the record of who did what, when and why.
    """

    class Kind(models.TextChoices):
        BAN = "ban"
        UNRANK = "unrank"
        VOID = "void"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(max_length=20, choices=Kind)
    player = models.ForeignKey(Account, models.PROTECT, null=True, blank=True, related_name="+")
    game_id = models.UUIDField(null=True, blank=True)
    reason = models.TextField(max_length=MAX_TEXT)
    created_by = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    lifted_by = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+")
    lifted_at = models.DateTimeField(null=True)
    # The name of the key that acted, if it was not a member of staff.
    created_by_key = models.TextField(blank=True, default="", db_default="")
    lifted_by_key = models.TextField(blank=True, default="", db_default="")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["kind", subject],
                condition=Q(lifted_at=None),
                name=f"one_of_a_kind_{subject}",
            )
            for subject in ("player", "game_id")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"


class Suspect(Account):
    """A proxy model that gives the list of suspects an admin page and a view permission."""

    class Meta:
        proxy = True
        default_permissions = ["view"]
