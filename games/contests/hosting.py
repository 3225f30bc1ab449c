"""Host a contest, and close it early."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts import contact
from accounts.authentication import signed_out
from accounts.models import Account
from config.api.problems import Problem
from games.contests import closing
from games.contests.models import Contest, new_secrets
from games.services.creation import new_share_code

# A contest with up to this many entrants is closed within the request. A worker closes larger ones.
CLOSED_ON_THE_SPOT = 100


@transaction.atomic
def host(host_id: UUID, games: int, starts_at: datetime, **terms: Any) -> Contest:
    if locked(host_id).is_guest:
        raise full_account_needed("host a contest")
    return Contest.objects.create(
        host_id=host_id,
        secrets=new_secrets(games),
        share_code=new_share_code(),
        starts_at=starts_at,
        **terms,
    )


@transaction.atomic
def close_as_host(contest: Contest, account_id: UUID) -> None:
    if contest.host_id != account_id:
        raise Problem(403, "not_host", "Only a contest's host can close it early.")
    locked(account_id)
    if not contest.is_over and contest.entries.filter(account_id=account_id, game_ids__len__gt=0):
        detail = "You have played in this contest, so it runs until its end."
        raise Problem(409, "host_has_played", detail)
    if not stop_now(contest):
        raise not_open("has ended")
    if contest.entrants <= CLOSED_ON_THE_SPOT:
        closing.close(contest, by=account_id)


def stop_now(contest: Contest) -> bool:
    """Stop the contest, and return whether it was still running. A worker then closes it."""
    now = timezone.now()
    running = Contest.objects.filter(id=contest.id, is_stopped=False, ends_at__gt=now)
    return bool(running.update(is_stopped=True, starts_at=min(contest.starts_at, now), ends_at=now))


def locked(account_id: UUID) -> Account:
    """Lock and return the account, so that its concurrent requests run one after another."""
    if account := contact.lock([account_id]).first():
        return account
    raise signed_out()


def full_account_needed(purpose: str) -> Problem:
    return Problem(403, "full_account_needed", f"Guests cannot {purpose}; sign up first.")


def not_open(state: str) -> Problem:
    return Problem(409, "contest_not_open", f"This contest {state}.")
