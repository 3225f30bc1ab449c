"""Host a contest, change it, and close or cancel it."""

from datetime import datetime
from itertools import chain
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.authentication import lock_account
from config.api.problems import Problem, as_invalid
from config.sql import lock_rows
from games.contests import announcing, closing, names, queries, times
from games.contests.models import Contest, new_secrets
from games.engine.terms import Visibility
from games.projections.listing import playable
from games.services.creation import new_share_code

# A contest with up to this many entrants is closed within the request. A worker closes larger ones.
CLOSED_ON_THE_SPOT = 100


@transaction.atomic
def host(host_id: UUID, games: int, starts_at: datetime, **terms: Any) -> Contest:
    if lock_account(host_id).is_guest:
        raise Problem(403, "full_account_needed", _("Guests cannot host a contest; sign up first."))
    return Contest.objects.create(
        host_id=host_id,
        secrets=new_secrets(games),
        share_code=new_share_code(),
        starts_at=starts_at,
        **terms,
    )


def check_name(name: str, visibility: str, *, by_staff: bool) -> None:
    """Raise a 400 unless a host may give a contest this name."""
    with as_invalid("name"):
        names.validate_new(name, allow_titles=by_staff or visibility == Visibility.PRIVATE)


@transaction.atomic
def change(
    contest: Contest,
    account_id: UUID,
    name: str | None = None,
    starts_at: datetime | None = None,
    ends_at: datetime | None = None,
) -> None:
    """Change the name, and the times if nobody has played. A value sent unchanged is ignored."""
    require_host(contest, account_id, _("Only a contest's host can change it."))
    account = lock_account(account_id)
    if name and name != contest.name:
        check_name(name, contest.visibility, by_staff=account.is_staff)
    lock_and_reload(contest)
    old_start = contest.starts_at
    new_times = (starts_at or contest.starts_at, ends_at or contest.ends_at)
    if new_times != (contest.starts_at, contest.ends_at):
        _set_times(contest, *new_times)
    contest.name = name or contest.name
    contest.save(update_fields=["name", "starts_at", "ends_at"])
    if contest.starts_at != old_start:
        announcing.move_start(contest, old_start)


def _set_times(contest: Contest, starts_at: datetime, ends_at: datetime) -> None:
    if contest.is_over:
        raise has_ended()
    if queries.played_entries(contest).exists():
        detail = _("Somebody has played in this contest, so its times are fixed.")
        raise Problem(409, "contest_under_way", detail)
    now = timezone.now()
    if starts_at <= now:  # A time in the past means "open now", which the contest may be already.
        starts_at = min(contest.starts_at, now)
    times.validate(starts_at, ends_at)
    contest.starts_at, contest.ends_at = starts_at, ends_at


@transaction.atomic
def close_as_host(contest: Contest, account_id: UUID) -> None:
    require_host(contest, account_id, _("Only a contest's host can close it early."))
    lock_account(account_id)
    lock_and_reload(contest)
    if not contest.is_over and host_has_played(contest) and not _have_all_finished(contest):
        detail = _("You have played in this contest, so it runs until everyone has finished.")
        raise Problem(409, "host_has_played", detail)
    if not stop_now(contest):
        raise has_ended()
    if contest.entrants <= CLOSED_ON_THE_SPOT:
        closing.close(contest, by=account_id)


def _have_all_finished(contest: Contest) -> bool:
    """Check whether every entrant who can still play has ended all of their games."""
    entries = contest.entries.filter(removed_at=None, account__is_active=True)
    if entries.filter(game_ids__len__lt=contest.games).exists():
        return False
    game_ids = list(chain.from_iterable(entries.values_list("game_ids", flat=True)))
    return not playable().filter(id__in=game_ids, ended_at=None).exists()


@transaction.atomic
def stop_now(contest: Contest) -> bool:
    """Stop the contest, and return whether it was still running. A worker then closes it.

    One that has not started is cancelled, and keeps its planned times.
    """
    lock_and_reload(contest)
    if contest.is_over:
        return False
    now = timezone.now()
    if now < contest.starts_at:
        contest.cancelled_at = now
    else:
        contest.ends_at = now
    contest.is_stopped = True
    contest.save(update_fields=["is_stopped", "cancelled_at", "ends_at"])
    return True


def host_has_played(contest: Contest) -> bool:
    return queries.played_entries(contest).filter(account=contest.host_id).exists()


def require_host(contest: Contest, account_id: UUID, refusal: str) -> None:
    if contest.host_id != account_id:
        raise Problem(403, "not_host", refusal)


def lock_and_reload(contest: Contest) -> None:
    """Lock the contest, so that nobody enters it or starts a game until the transaction ends."""
    lock_rows(Contest.objects.filter(id=contest.id))
    contest.refresh_from_db()


def lock_if_free(contest_id: UUID) -> Contest | None:
    """Lock and return the contest for a worker, or return None if its row is already locked."""
    row = Contest.objects.filter(id=contest_id)
    return row.select_for_update(no_key=True, skip_locked=True).first()


def has_ended() -> Problem:
    return Problem(409, "contest_not_open", _("This contest has ended."))
