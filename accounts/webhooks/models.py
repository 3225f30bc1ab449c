import uuid

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.utils import timezone

from config.models import Change, Leased


class DisabledReason(models.TextChoices):
    FAILING = "failing", "It kept failing"
    MANUAL = "manual", "Its key or staff switched it off"
    KEY_REVOKED = "key_revoked", "Its key was revoked"


class Webhook(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    key_id = models.UUIDField(db_index=True)
    key_name = models.TextField("key")
    url = models.TextField("URL")
    types = ArrayField(models.TextField(), null=True)  # Null means every type, later ones too.
    secret = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)
    failing_since = models.DateTimeField(null=True)  # Every try has failed since then.
    disabled_at = models.DateTimeField(null=True)
    disabled_reason = models.TextField(choices=DisabledReason, blank=True)

    def __str__(self) -> str:
        return f"webhook {self.id}"  # This is logged, and the URL may hold a token.

    @property
    def enabled(self) -> bool:
        return self.disabled_at is None


class Delivery(Leased):
    """One change on its way to one webhook. The row is kept for a while afterwards, as a record."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # With no constraints, queueing takes no lock that could hold up the change log, and deleting a
    # webhook need not wait for its many deliveries to be deleted.
    webhook = models.ForeignKey(
        Webhook, models.DO_NOTHING, related_name="+", db_constraint=False, db_index=False
    )
    change = models.ForeignKey(
        Change,
        models.DO_NOTHING,
        to_field="position",
        db_column="position",
        related_name="+",
        db_constraint=False,
        db_index=False,
    )
    queued_at = models.DateTimeField(default=timezone.now, db_index=True)  # or last retried by hand
    delivered_at = models.DateTimeField(null=True)
    tries = models.JSONField(default=list)  # the latest ones, each as an `answers.WebhookTry`

    class Meta:
        verbose_name_plural = "deliveries"
        constraints = [
            models.UniqueConstraint(fields=["webhook", "change"], name="webhook_delivery_once")
        ]
        indexes = [
            models.Index(
                fields=["webhook", "next_try_at"],
                condition=Q(delivered_at=None),
                name="webhook_delivery_due",
            )
        ]

    def __str__(self) -> str:
        return f"delivery {self.id}"
