"""Released functions that Rollbook itself no longer calls. `config.aliases` points here."""

from django.db.models import QuerySet

from games.moderation.models import Sanction
from games.moderation.sanctions import in_force
from games.services.evictions import CLOSED_ACCOUNTS


def winding_up() -> QuerySet[Sanction]:
    queued = CLOSED_ACCOUNTS.queue().values("subject_id")
    return in_force().filter(kind=Sanction.Kind.BAN, player__in=queued)
