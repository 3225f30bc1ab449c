"""Read the sightings that the web processes have stored."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.functions import Now

from accounts.presence.models import Sighting

LIFETIME = timedelta(minutes=3)


def last_seen(account_id: UUID, place_id: UUID) -> datetime | None:
    """Return when the account was last at the place, or None if that was not recently.

    Nobody is seen while the server is down, so allow for outages before acting on an absence.
    """
    there = Sighting.objects.filter(account_id=account_id, place_id=place_id)
    return there.order_by("-at").values_list("at", flat=True).first()


def expired() -> QuerySet[Sighting]:
    return Sighting.objects.filter(at__lte=Now() - LIFETIME)
