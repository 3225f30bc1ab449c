"""Tell entrants that their contest has started or ended."""

from collections.abc import Sequence

from django.db.models import QuerySet

from accounts import news
from accounts.preferences import NoticeKind
from config.models import Job
from config.queues.jobs import JobQueue
from games.contests.models import Entry

TOLD_AT_ONCE = 200


def announce_start(entry: Entry) -> None:
    """Queue a notice for the moment at which the entry's contest starts."""
    ANNOUNCEMENTS.add(
        entry.contest_id,
        run_at=entry.contest.starts_at,
        entry_id=entry.pk,
        kind=NoticeKind.CONTEST_STARTED,
    )


def announce_end(entries: QuerySet[Entry]) -> None:
    ANNOUNCEMENTS.add_all(
        Job(subject_id=contest_id, data={"entry_id": pk, "kind": NoticeKind.CONTEST_ENDED})
        for pk, contest_id in entries.values_list("id", "contest_id")
    )


def tell_entrants() -> None:
    ANNOUNCEMENTS.drain(TOLD_AT_ONCE)


def _tell(jobs: Sequence[Job]) -> None:
    rows = Entry.objects.filter(id__in=[job.data["entry_id"] for job in jobs])
    entries = {pk: rest for pk, *rest in rows.values_list("id", "account", "contest__closed_at")}
    told = []
    for job in jobs:
        if entry := entries.get(job.data["entry_id"]):
            (account_id, closed_at), kind = entry, NoticeKind(job.data["kind"])
            if kind is NoticeKind.CONTEST_ENDED or not closed_at:  # a closed one will never start
                told.append(news.News(account_id, kind, contest_id=job.subject_id))
    news.tell(told)


ANNOUNCEMENTS = JobQueue("contest notices", _tell)
