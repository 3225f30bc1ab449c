"""Let players report a contest, and stop a banned host's contests."""

from collections.abc import Sequence
from uuid import UUID

from django.utils.translation import gettext_noop

from accounts.user_content import Content, Reportable, on_ban, register
from config.models import Job
from config.queues.jobs import JobQueue
from games.contests import hosting, queries
from games.contests.models import Contest


def _find(text: str, viewer: UUID, share_code: str) -> Content | None:
    try:
        contest_id = UUID(text)
    except ValueError:
        return None
    contest = queries.visible(contest_id, viewer, share_code)
    return Content(str(contest.id), contest.name, contest.host_id) if contest else None


_MISSING = gettext_noop("No contest that you can see has this id.")
register(Reportable("contest_id", Contest, _find, _MISSING))


@on_ban
def _queue_hosted_contests(account_id: UUID) -> None:
    running = Contest.objects.filter(host=account_id, is_stopped=False)
    OF_BANNED_HOSTS.add_all(Job(subject_id=pk) for pk in running.values_list("id", flat=True))


def _stop_each(jobs: Sequence[Job]) -> list[Job]:
    postponed = []
    for job in jobs:
        if (contest := hosting.lock_if_free(job.subject_id)) is None:
            postponed.append(job)
        elif contest.host and not contest.host.is_active:  # The ban may have been lifted since.
            hosting.stop_now(contest)
    return postponed


OF_BANNED_HOSTS = JobQueue("contests of banned hosts", _stop_each)
