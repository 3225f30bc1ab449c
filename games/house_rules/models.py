from uuid import UUID

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_noop

from accounts.models import Account
from config.models import Leased
from config.sql import unless_locked

MAX_NAME_LENGTH = 40
# Stands in for the name given by an owner who is banned or deleted.
NEUTRAL_NAME = gettext_noop("House rules")


class HouseRuleset(models.Model):
    """A ruleset that is not built in. It is never deleted, and its rules never change."""

    id = models.TextField(primary_key=True)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    description = models.TextField(blank=True)
    labels = models.JSONField(default=dict, blank=True)
    rules = models.JSONField()
    digest = models.TextField(db_index=True)  # Equal rules have the same one, and share a table.
    # Null if a key or the host created it, or if its owner's account has been deleted.
    owner = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+")
    listed = models.BooleanField(default=False)
    retired = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "ruleset"
        indexes = [
            models.Index(
                fields=["created_at"], condition=models.Q(listed=True), name="listed_rules"
            )
        ]

    def __str__(self) -> str:
        return self.name


class OfSolverFile(models.Model):
    """A row about one table, or about the spreads that go with it."""

    digest = models.TextField()
    loaded_dice = models.BooleanField()
    spreads = models.BooleanField()

    class Meta:
        abstract = True


class Build(OfSolverFile, Leased):
    """One requester's wish for a file. Building the file removes everyone's rows for it."""

    SITE = UUID(int=0)

    requester = models.UUIDField()  # an account, a key, one creator's spectators, or `SITE`
    costly = models.BooleanField()  # A cheap build waits for at most one costly one.

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["digest", "loaded_dice", "spreads", "requester"], name="one_build_each"
            )
        ]

    def __str__(self) -> str:
        return f"build {self.pk}"

    @classmethod
    def cancel(cls, account_id: UUID) -> None:
        """Delete an account's builds, but not a running one, which keeps others from starting."""
        running = models.Q(error="", next_try_at__gt=timezone.now())
        unless_locked(cls.objects.filter(requester=account_id).exclude(running)).delete()


class SolverFile(OfSolverFile):
    """A built file, which each host copies to its own disk when it needs it.

    These rows and their chunks are a cache. Their tables are unlogged, and are not backed up.
    """

    name = models.TextField(primary_key=True)
    size = models.PositiveBigIntegerField()
    expected_score = models.FloatField()
    used_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["digest", "loaded_dice", "spreads"], name="one_file")
        ]

    def __str__(self) -> str:
        return self.name


class Chunk(models.Model):
    pk = models.CompositePrimaryKey("file", "number")
    file = models.ForeignKey(SolverFile, models.CASCADE, related_name="chunks", db_index=False)
    number = models.PositiveIntegerField()
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"chunk {self.number} of {self.file_id}"
