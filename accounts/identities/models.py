import uuid

from django.db import models
from django.utils import timezone

from accounts.models import Account


class Identity(models.Model):
    """A user of a provider, identified by issuer and subject. The other fields are for display."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    account = models.ForeignKey(Account, models.CASCADE, related_name="+")
    issuer = models.TextField()
    subject = models.TextField()
    provider = models.TextField()
    email = models.EmailField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "identities"
        constraints = [models.UniqueConstraint(fields=["issuer", "subject"], name="identity_once")]

    def __str__(self) -> str:
        return f"identity {self.id}"
