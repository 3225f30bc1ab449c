"""Tell entrants that their contest has started or ended."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet

from accounts import news
from accounts.preferences import NoticeKind
from config.models import Job
from config.queues.jobs import JobQueue
from config.sql import lock_rows
from games.contests.models import Contest, Entry

TOLD_AT_ONCE = 200


def announce_start(entry: Entry) -> None:
    """Queue a notice for the moment at which the entry's contest starts."""
    ANNOUNCEMENTS.add(
        entry.contest_id,
        run_at=entry.contest.starts_at,
        entry_id=entry.pk,
        kind=NoticeKind.CONTEST_STARTED,
    )


def move_start(contest: Contest, old_start: datetime) -> None:
    """Make the notices of the start follow its new time.

    An entrant who has been told of the start is not told again, so that a host cannot flood their
    entrants by moving it back and forth.
    """
    lock_rows(ANNOUNCEMENTS.queue().filter(subject_id=contest.id)).update(run_at=contest.starts_at)
    entered_while_open = contest.entries.filter(created_at__gte=old_start)
    ANNOUNCEMENTS.add_all(
        Job(
            subject_id=contest.id,
            run_at=contest.starts_at,
            data={"entry_id": pk, "kind": NoticeKind.CONTEST_STARTED},
        )
        for pk in entered_while_open.values_list("id", flat=True)
    )


def ending(contest: Contest, account_id: UUID) -> news.News:
    reason = news.Reason.CANCELLED if contest.cancelled_at else None
    return news.News(account_id, NoticeKind.CONTEST_ENDED, contest_id=contest.id, reason=reason)


def announce_end(entries: QuerySet[Entry]) -> None:
    ANNOUNCEMENTS.add_all(
        Job(subject_id=contest_id, data={"entry_id": pk, "kind": NoticeKind.CONTEST_ENDED})
        for pk, contest_id in entries.values_list("id", "contest_id")
    )


def tell_entrants() -> None:
    ANNOUNCEMENTS.drain(TOLD_AT_ONCE)


def _tell(jobs: Sequence[Job]) -> None:
    rows = Entry.objects.filter(removed_at=None).select_related("contest")
    entries = rows.defer("contest__par_cards").in_bulk([job.data["entry_id"] for job in jobs])
    told = []
    for job in jobs:
        if (entry := entries.get(job.data["entry_id"])) is None:
            continue
        contest, kind = entry.contest, NoticeKind(job.data["kind"])
        if kind is NoticeKind.CONTEST_ENDED:
            told.append(ending(contest, entry.account_id))
        elif not contest.is_stopped:
            told.append(news.News(entry.account_id, kind, contest_id=contest.id))
    news.tell(told)


ANNOUNCEMENTS = JobQueue("contest notices", _tell)
