"""The rules for when a contest may start and end."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from config.api.problems import invalid

LONGEST = timedelta(days=31)


def validate(starts_at: datetime, ends_at: datetime) -> None:
    now = timezone.now()
    if ends_at <= now:
        raise invalid("ends_at", _("This time has passed; send a later one."))
    if ends_at <= starts_at:
        raise invalid("ends_at", _("A contest has to end after it starts."))
    if ends_at > now + LONGEST:
        raise invalid("ends_at", _("Send a time within {days} days.").format(days=LONGEST.days))
