"""Take deleted and banned accounts out of the games that they had under way."""

from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from accounts import user_content
from accounts.models import Account
from config.models import Job
from config.queues.jobs import JobQueue
from games.engine.commands import Evict
from games.engine.terms import ResignReason
from games.models import Game
from games.projections.listing import held_for, playable, seated
from games.services.server import GAMES_AT_ONCE, command_unless_locked

# A request that began before the account was closed can still take a seat for this long after.
STRAGGLERS = timedelta(minutes=1)


def queue_eviction(account_id: UUID, reason: ResignReason) -> None:
    """Have a worker cancel the account's lobbies and resign its seats, unless it is reopened."""
    for delay in (timedelta(0), timedelta(seconds=5), STRAGGLERS):
        run_at = timezone.now() + delay if delay else None
        CLOSED_ACCOUNTS.add(account_id, run_at=run_at, reason=reason)


def evict_closed_accounts() -> None:
    CLOSED_ACCOUNTS.drain(GAMES_AT_ONCE)
    EVICTIONS.drain(GAMES_AT_ONCE)


def open_games(account_id: UUID) -> QuerySet[Game, UUID]:
    games = playable().filter(seated(account_id) | held_for(account_id), ended_at=None)
    return games.values_list("id", flat=True)


def _queue_each_game(jobs: Sequence[Job]) -> None:
    """Give each game its own job, so that one which is locked or broken delays no other."""
    # This also catches what a banned player sent as they were banned, or under an earlier release.
    banned = Account.objects.filter(is_active=False, deleted_at=None)
    for account_id in banned.filter(id__in=[job.subject_id for job in jobs]).values_list(
        "id", flat=True
    ):
        user_content.clean_up_after(account_id)
    EVICTIONS.add_all(
        Job(subject_id=game_id, data={"account_id": job.subject_id, **job.data})
        for job in jobs
        for game_id in open_games(job.subject_id)
    )


def _evict_each(jobs: Sequence[Job]) -> list[Job]:
    return [job for job in jobs if not _evict(job)]


def _evict(job: Job) -> bool:
    command = Evict(UUID(job.data["account_id"]), ResignReason(job.data["reason"]))
    was_reopened = Account.objects.filter(id=command.account_id, is_active=True).exists()
    return was_reopened or command_unless_locked(job.subject_id, lambda _: command)


CLOSED_ACCOUNTS = JobQueue("closed accounts", _queue_each_game)
EVICTIONS = JobQueue("evictions", _evict_each)
