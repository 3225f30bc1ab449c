"""Records of when and how the projections were computed, which events cannot supply."""

import uuid

from django.db import models
from django.utils import timezone

from config.models import Leased


class LastCount(models.Model):
    """When the leaderboards last changed. This table has one row."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"counted at {self.at}"


class ProjectionVersion(models.Model):
    """The version of the code that computed a projection's rows."""

    name = models.TextField(primary_key=True)
    version = models.SmallIntegerField()

    def __str__(self) -> str:
        return f"{self.name} at version {self.version}"


class Recomputation(Leased):
    """A rebuild that staff requested or, with no `requested_by`, a recount of stale projections."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    requested_by = models.UUIDField(null=True)
    requested_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)
    failed = models.BooleanField(default=False)
    report = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"recomputation {self.id}"

    @property
    def status(self) -> str:
        if self.finished_at:
            return "failed" if self.failed else "done"
        is_leased = self.next_try_at and self.next_try_at > timezone.now()
        return "running" if is_leased else "waiting"
