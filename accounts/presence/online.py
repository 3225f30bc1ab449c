"""Who is online: an account is, while it has any stream open."""

from collections.abc import Collection
from contextlib import AbstractContextManager, nullcontext
from datetime import timedelta
from uuid import UUID

from django.utils import timezone

from accounts.presence.models import Sighting
from accounts.presence.tracker import RENEW_SECONDS, tracker

THE_SITE = UUID(int=0)  # The place at which an open stream is recorded.
# This allows for a late renewal, and keeps a player online while their client reconnects.
LASTS = timedelta(seconds=2 * RENEW_SECONDS)


def streaming(account_id: UUID | None) -> AbstractContextManager[None]:
    """Count the account as online for as long as the block runs."""
    return tracker.stay(account_id, THE_SITE) if account_id else nullcontext()


def among(account_ids: Collection[UUID]) -> set[UUID]:
    """Return those of the accounts that are online and let it be seen."""
    lately = Sighting.objects.filter(place_id=THE_SITE, at__gt=timezone.now() - LASTS)
    shown = lately.filter(account__in=account_ids, account__show_online=True)
    return set(shown.values_list("account_id", flat=True))
