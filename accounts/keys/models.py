import uuid

from django.contrib.postgres.fields import ArrayField
from django.core.validators import RegexValidator
from django.db import models
from django.db.models import Q
from django.db.models.functions import Lower
from django.utils import timezone

from accounts.models import Account


class ApiKey(models.Model):
    """A server's key. Only its SHA-256 is kept. A revoked key keeps its row, as a record."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(
        max_length=60,
        validators=[RegexValidator(r"^[^\x00-\x1f\x7f]+\Z", "A name is one line of text.")],
    )
    digest = models.BinaryField(unique=True)
    scopes = ArrayField(models.TextField())
    created_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(null=True, blank=True)
    revoked_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name = "key"
        constraints = [
            models.UniqueConstraint(Lower("name"), condition=Q(revoked_at=None), name="key_name")
        ]

    def __str__(self) -> str:
        return self.name


class ExternalId(models.Model):
    """The id by which the site's own server knows an account."""

    account = models.OneToOneField(Account, models.CASCADE, primary_key=True, related_name="+")
    external_id = models.TextField(unique=True)

    def __str__(self) -> str:
        return f"external id of {self.account_id}"


class AccountMetadata(models.Model):
    """What a key has noted about an account."""

    account = models.OneToOneField(Account, models.CASCADE, primary_key=True, related_name="+")
    json = models.TextField()  # Not jsonb, which would reorder its keys and refuse some strings.

    def __str__(self) -> str:
        return f"metadata of {self.account_id}"
