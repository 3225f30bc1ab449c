"""Take entrants out of a contest: at their own wish, at the host's, or by the host's block."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import contact
from accounts.authentication import lock_account
from config.api.problems import Problem, not_found
from config.models import Job
from config.queues.jobs import JobQueue
from games.contests import closing, counting, hosting
from games.contests.models import Contest, Entry, Standing

BATCH = 10


@transaction.atomic
def withdraw(contest: Contest, account_id: UUID) -> None:
    """Delete an entry that has no games. Its player may enter again."""
    entry = _entry(contest, account_id, by=account_id)
    if entry is None or entry.removed_at:
        raise not_found(_("You have not entered this contest."))
    if entry.game_ids:
        raise Problem(409, "already_played", _("You have played, so you cannot withdraw."))
    _count_one_fewer(contest)
    entry.delete()


@transaction.atomic
def remove(contest: Contest, host_id: UUID, account_id: UUID | None) -> None:
    """Remove an entrant for good. Removing them again changes nothing."""
    hosting.require_host(contest, host_id, _("Only a contest's host can remove other players."))
    entry = _entry(contest, account_id, by=host_id)
    if entry is None:
        raise not_found(_("That player has not entered this contest."))
    if entry.removed_at:
        return
    if _is_hosts_rival(contest, entry):
        detail = _("You have played in this contest, so you cannot remove anyone who has.")
        raise Problem(409, "host_has_played", detail)
    _remove(contest, entry)


def follow_block(pair: tuple[UUID, UUID], **_: Any) -> None:
    """Remove the blocked player from the blocker's contests. A worker does any beyond a batch."""
    blocker, blocked = pair
    entries = Entry.objects.filter(
        account=blocked, removed_at=None, contest__host=blocker, contest__is_stopped=False
    )
    jobs = BLOCKED.add_all(
        Job(subject_id=contest_id, data={"entry_id": pk})
        for pk, contest_id in entries.values_list("id", "contest")
    )
    if jobs:
        BLOCKED.take(BLOCKED.queue().filter(id__in=[job.pk for job in jobs]), BATCH)


def is_blocked_out(contest: Contest, entry: Entry) -> bool:
    """Check for a host's block that did not remove the entry, such as one from an old release."""
    pair = (contest.host_id, entry.account_id)
    blocks = contact.blocks_among({contest.host_id, entry.account_id}) if contest.host_id else []
    return pair in blocks and not _is_hosts_rival(contest, entry)


def _entry(contest: Contest, account_id: UUID | None, by: UUID) -> Entry | None:
    lock_account(by)
    hosting.lock_and_reload(contest)
    if contest.is_over:
        raise hosting.has_ended()
    return contest.entries.filter(account=account_id).first()


def _is_hosts_rival(contest: Contest, entry: Entry) -> bool:
    """Check whether both have played. A host could otherwise remove everyone who beat them."""
    return bool(entry.game_ids) and hosting.host_has_played(contest)


def _remove(contest: Contest, entry: Entry) -> None:
    _count_one_fewer(contest)
    entry.removed_at = timezone.now()
    entry.save(update_fields=["removed_at"])
    if entry.game_ids:
        # These two steps show at once. The job repeats them, in case the game is locked just now,
        # or a worker is counting the entry as it was before.
        closing.end_games(entry.game_ids)
        Standing.objects.filter(entry=entry).delete()
        REMOVED.add(contest.id, entry_id=entry.pk)


def _count_one_fewer(contest: Contest) -> None:
    Contest.objects.filter(id=contest.id).update(entrants=F("entrants") - 1)


def _remove_blocked(jobs: Sequence[Job]) -> list[Job]:
    postponed = []
    for job in jobs:
        if (contest := hosting.lock_if_free(job.subject_id)) is None:
            postponed.append(job)
            continue
        entry = contest.entries.filter(id=job.data["entry_id"], removed_at=None).first()
        if entry and not contest.is_over and not _is_hosts_rival(contest, entry):
            _remove(contest, entry)
    return postponed


def _finish_removals(jobs: Sequence[Job]) -> list[Job]:
    entries = Entry.objects.in_bulk([job.data["entry_id"] for job in jobs])
    postponed = [
        job for job in jobs if not closing.end_games(entries[job.data["entry_id"]].game_ids)
    ]
    counting.count(list(entries))
    return postponed


BLOCKED = JobQueue("blocked entrants", _remove_blocked)
REMOVED = JobQueue("removed entrants", _finish_removals)
