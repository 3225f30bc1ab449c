"""The rules for when a contest may start and end."""

from datetime import datetime, timedelta

from django.utils import timezone

from config.api.problems import invalid

LONGEST = timedelta(days=31)


def validate(starts_at: datetime, ends_at: datetime) -> None:
    now = timezone.now()
    if ends_at <= now:
        raise invalid("ends_at", "This time has passed; send a later one.")
    if ends_at <= starts_at:
        raise invalid("ends_at", "A contest has to end after it starts.")
    if ends_at > now + LONGEST:
        raise invalid("ends_at", f"Send a time within {LONGEST.days} days.")
