"""Released functions that Rollbook itself no longer calls. `config.aliases` points here."""

from django.db.models import QuerySet

from config.api.problems import Problem
from games.contests.announcing import ANNOUNCEMENTS
from games.contests.models import Contest, Entry
from games.contests.screening import SCREENINGS


def untold() -> QuerySet[Entry]:
    return Entry.objects.filter(id__in=[job.data["entry_id"] for job in ANNOUNCEMENTS.waiting()])


def unscreened() -> QuerySet[Contest]:
    return Contest.objects.filter(id__in=SCREENINGS.queue().values("subject_id"))


def full_account_needed(purpose: str) -> Problem:
    return Problem(403, "full_account_needed", f"Guests cannot {purpose}; sign up first.")


def not_open(state: str) -> Problem:
    return Problem(409, "contest_not_open", f"This contest {state}.")
