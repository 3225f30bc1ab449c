"""Delete the guests who never played and have not been back, if the host asks for that.

One job walks through the accounts in the order of their ids, a page in each transaction, and
starts again a day after it reaches the end.
"""

from collections.abc import Collection, Sequence
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import services
from accounts.models import Account
from accounts.personal_data import KEEPERS
from config.models import Job
from config.queues.jobs import JobQueue
from config.sql import lock

ACCOUNTS_AT_ONCE = 500
DELETIONS_AT_ONCE = 20
PAUSE = timedelta(days=1)
_START = UUID(int=0)


@transaction.atomic
def start() -> None:
    """Begin the walk, unless it is switched off or has begun."""
    if settings.PRUNE_GUESTS_DAYS:
        lock("idle guests")
        if not IDLE_GUESTS.queue().exists():
            IDLE_GUESTS.add(_START)


def _prune_page(jobs: Sequence[Job]) -> None:
    if not settings.PRUNE_GUESTS_DAYS:
        return
    later = Account.objects.filter(id__gt=jobs[0].subject_id).order_by("id")
    page = list(later.values_list("id", flat=True)[:ACCOUNTS_AT_ONCE])
    if not page:
        IDLE_GUESTS.add(_START, run_at=timezone.now() + PAUSE)
        return
    unused = _never_played(_idle(page))
    chosen = unused[:DELETIONS_AT_ONCE]
    # Look again under the lock, since a guest may have just come back.
    for guest_id in _never_played(_idle(chosen).select_for_update(skip_locked=True)):
        services.delete(guest_id)
    IDLE_GUESTS.add(chosen[-1] if len(unused) > len(chosen) else page[-1])


def _idle(account_ids: Collection[UUID]) -> QuerySet[Account]:
    since = timezone.now() - timedelta(days=settings.PRUNE_GUESTS_DAYS)
    guests = Account.objects.filter(
        id__in=account_ids, is_guest=True, is_active=True, email=None, created_at__lt=since
    )
    return guests.exclude(last_seen_on__gte=since.date()).exclude(tokens__last_used_at__gte=since)


def _never_played(guests: QuerySet[Account]) -> list[UUID]:
    left = set(guests.values_list("id", flat=True))
    for keep in KEEPERS:
        if left:
            left = left.difference(keep(left))
    return sorted(left)


IDLE_GUESTS = JobQueue("idle_guests", _prune_page)
