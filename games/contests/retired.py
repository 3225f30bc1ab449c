"""Released functions that Rollbook itself no longer calls. `config.aliases` points here."""

from django.db.models import QuerySet

from games.contests.announcing import ANNOUNCEMENTS
from games.contests.models import Contest, Entry
from games.contests.screening import SCREENINGS


def untold() -> QuerySet[Entry]:
    return Entry.objects.filter(id__in=[job.data["entry_id"] for job in ANNOUNCEMENTS.waiting()])


def unscreened() -> QuerySet[Contest]:
    return Contest.objects.filter(id__in=SCREENINGS.queue().values("subject_id"))
