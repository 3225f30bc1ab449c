from django.db import models
from django.utils import timezone

from accounts.models import Account


class Sighting(models.Model):
    """A record that a web process saw an account at a place.

    Rows are inserted and never updated, so no process ever waits for another's lock.
    """

    # Checking the foreign key would lock the account's row, which a request may be holding.
    account = models.ForeignKey(
        Account, models.DO_NOTHING, related_name="+", db_constraint=False, db_index=False
    )
    place_id = models.UUIDField()  # The id of whatever the account was looking at.
    at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        indexes = [models.Index(fields=["account", "place_id", "at"], name="sighting_latest")]

    def __str__(self) -> str:
        return f"sighting {self.pk}"
