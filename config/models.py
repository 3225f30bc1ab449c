from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.db.models import Q
from django.db.models.functions import Now
from django.utils import timezone


class RateWindow(models.Model):
    """How often one client has done one limited thing since its window opened."""

    key = models.TextField(primary_key=True)
    hits = models.PositiveIntegerField()
    closes_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.key


class Queued(models.Model):
    """A row of a `TransactionalQueue`."""

    error = models.TextField(default="", db_default="")  # why it was set aside or postponed
    failures = models.PositiveSmallIntegerField(default=0, db_default=0)
    retry_at = models.DateTimeField(null=True)  # null with an error means that it was given up

    class Meta:
        abstract = True


class Leased(models.Model):
    """A row of a `LeasedQueue`."""

    # When it is due, or when a worker's lease on it runs out. Null once it is given up.
    next_try_at = models.DateTimeField(default=timezone.now, null=True)
    failures = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)

    class Meta:
        abstract = True


class Job(Queued):
    """A row of one of the `JobQueue`s, which all share this table."""

    queue = models.TextField()
    subject_id = models.UUIDField()  # the game, account or other thing that it is about
    data = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    run_at = models.DateTimeField(db_default=Now())

    class Meta:
        verbose_name_plural = "queues"  # the admin's page for jobs shows every queue
        indexes = [models.Index(fields=["queue", "run_at", "id"], name="job_in_order")]

    def __str__(self) -> str:
        return f"job {self.pk} about {self.subject_id}"


class Change(Queued):
    """A row of the change log. Readers see it once a worker has given it a `position`."""

    type = models.TextField()
    subject_id = models.UUIDField()
    data = models.JSONField()
    at = models.DateTimeField(db_default=Now())
    held = models.BooleanField(default=False, db_default=False)  # See `ChangeType.record`.
    position = models.BigIntegerField(null=True, unique=True)
    # After a restore, new changes get positions that were given out before. This is random, so a
    # cursor that holds it cannot be mistaken for one of theirs.
    nonce = models.TextField(default="", db_default="")

    class Meta:
        indexes = [
            models.Index(fields=["type", "position"], name="change_of_type"),
            models.Index(
                fields=["id"], condition=Q(position=None, held=False), name="change_unnumbered"
            ),
            models.Index(fields=["subject_id"], condition=Q(held=True), name="change_held"),
        ]

    def __str__(self) -> str:
        return f"{self.type} of {self.subject_id}"
