"""Released functions that Rollbook itself no longer calls. `config.aliases` points here."""

from datetime import datetime

from django.db.models import QuerySet
from django.db.models.functions import Now

from accounts.models import Mail


def due_mail(now: datetime | None = None) -> QuerySet[Mail]:
    return Mail.objects.filter(next_try_at__lte=now or Now())
