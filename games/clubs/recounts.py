"""Have results counted again when their subjects or their members change."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import Any
from uuid import UUID

from config.models import Change, Job
from config.queues.jobs import JobQueue
from games.clubs import access, counting
from games.clubs.models import Member, Place, Result, Seating
from games.services.results import readers

BATCH = 200
COUNTED_ON_THE_SPOT = 500  # results, within a request


def follow_changes(changes: Sequence[Change], **_: Any) -> None:
    """Queue the filed results that these rows of the change log may alter."""
    if ids := {pk for reader in readers().values() for pk in reader.changed(changes)}:
        _queue(Result.objects.filter(subject_id__in=ids).values_list("club", "id"))


def count_soon(club_id: UUID, result_ids: Collection[UUID]) -> None:
    """Count results of a locked club at once, unless they are many, and have a worker check them.

    The check is needed because a subject can change before this transaction commits. The change
    log's follower would not see a new result, and a worker may already have read an old one.
    """
    if len(result_ids) <= COUNTED_ON_THE_SPOT:
        counting.count(club_id, result_ids)
    _queue((club_id, result_id) for result_id in result_ids)


def queue_results_of(member: Member, since: datetime | None = None) -> None:
    """Queue the club's results in which this member took part, or those played since a time."""
    results = Result.objects.filter(club=member.club_id)
    results = results.filter(played_at__gte=since) if since else results
    parts = [
        results.filter(id__in=Seating.objects.filter(member=member).values("result")),
        results.filter(id__in=Place.objects.filter(member=member).values("result")),
    ]
    if member.account_id:
        played = (reader.played_by(member.account_id) for reader in readers().values())
        parts += [results.filter(subject_id__in=ids) for ids in played]
    _queue({row for part in parts for row in part.values_list("club", "id")})


def _queue(results: Iterable[tuple[UUID, UUID]]) -> None:
    RECOUNTS.add_all(Job(subject_id=club, data={"result_id": pk}) for club, pk in results)


def _count_each(jobs: Sequence[Job]) -> list[Job]:
    by_club = attrgetter("subject_id")
    locked = access.lock_or_skip(map(by_club, jobs))
    for club_id, own in groupby(sorted(jobs, key=by_club), by_club):
        if club_id not in locked:
            counting.count(club_id, {UUID(job.data["result_id"]) for job in own})
    return [job for job in jobs if job.subject_id in locked]


RECOUNTS = JobQueue("club results", _count_each)
