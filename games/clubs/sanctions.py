"""Follow the banning or unranking of a member's account, and its lifting."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from config.models import Job
from config.queues.jobs import JobQueue
from games.clubs import access, membership, recounts
from games.clubs.brackets import refereeing
from games.clubs.models import Member


def follow_ranking(account_id: UUID, **_: Any) -> None:
    member_ids = Member.objects.filter(account=account_id).values_list("id", flat=True)
    SANCTIONED.add_all(Job(subject_id=pk) for pk in member_ids)


def _follow_each(jobs: Sequence[Job]) -> list[Job]:
    return [job for job in jobs if not _follow(job.subject_id)]


def _follow(member_id: UUID) -> bool:
    for member in Member.objects.filter(id=member_id):
        if access.lock_or_skip([member.club_id]):
            return False
        membership.keep_an_owner(member.club)
        recounts.queue_results_of(member)
        refereeing.queue_brackets_of(member)
    return True


SANCTIONED = JobQueue("sanctioned club members", _follow_each)
