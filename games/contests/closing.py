"""Close contests that have ended.

Any number of workers may repeat each step safely. The last step, publishing, happens only once.
"""

import logging
from itertools import chain
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Now
from django.utils import timezone
from more_itertools import chunked

from accounts import news
from config.sql import OUTAGES, is_lock_timeout
from games.contests import announcing, counting, par, screening
from games.contests.changes import CONTEST_CLOSED, ContestChange
from games.contests.models import Contest
from games.engine.commands import Evict
from games.engine.terms import ResignReason, Visibility
from games.projections import rulesets
from games.projections.listing import playable
from games.services import creation
from games.services.server import command_together

logger = logging.getLogger(__name__)

ENDED_AT_ONCE = 50  # Games ended per transaction. Their rows stay locked until it ends.


def due() -> QuerySet[Contest]:
    has_ended = Q(ends_at__lte=Now()) | Q(cancelled_at__isnull=False)
    return Contest.objects.filter(has_ended, rulesets.known(), closed_at=None)


def close_due() -> None:
    for contest in due().order_by("entrants"):
        try:
            close(contest)
        except OUTAGES as error:
            if not is_lock_timeout(error):
                raise
        except Exception:
            logger.exception("Contest %s could not be closed", contest.id)


def close(contest: Contest, by: UUID | None = None) -> None:
    """Close the contest. If it or any of its games is locked, a later sweep finishes the job."""
    if not _stop(contest):
        return
    game_ids = list(chain.from_iterable(contest.entries.values_list("game_ids", flat=True)))
    if end_games(game_ids):
        for batch in counting.batches(contest.entries.all()):
            counting.count(batch)
        _publish(contest, game_ids, by)


@transaction.atomic
def _stop(contest: Contest) -> bool:
    """Keep any more of its games from starting.

    Return False if its row is locked just now, or if its host has extended it since it was read.
    """
    row = Contest.objects.filter(id=contest.id, ends_at__lte=contest.ends_at)
    if not row.select_for_update(no_key=True, skip_locked=True).exists():
        return False
    row.filter(is_stopped=False).update(is_stopped=True)
    return True


def end_games(game_ids: list[UUID]) -> bool:
    """End the games that are still in progress, and return whether all have now ended."""
    all_ended = True
    for first in range(0, len(game_ids), counting.BATCH):
        some = playable().filter(id__in=game_ids[first : first + counting.BATCH], ended_at=None)
        under_way = list(some.values_list("id", flat=True))
        for batch in chunked(under_way, ENDED_AT_ONCE):
            command_together(
                batch,
                lambda game: Evict(game.creator_id, ResignReason.CONTEST_CLOSED),
            )
        all_ended &= not (under_way and some.exists())
    return all_ended


@transaction.atomic
def _publish(contest: Contest, game_ids: list[UUID], by: UUID | None) -> None:
    now, still_open = timezone.now(), Contest.objects.filter(id=contest.id, closed_at=None)
    # One update, since a second would make Postgres wait for the host's row to check its key.
    if not still_open.update(closed_at=now, par_cards=par.as_stored(contest)):
        return
    is_private = contest.visibility == Visibility.PRIVATE
    creation.disclose(contest.id, game_ids, contest.share_code if is_private else "")
    CONTEST_CLOSED.record(ContestChange(contest.id))
    screening.SCREENINGS.add(contest.id)
    announcing.announce_end(contest.entries.exclude(account=contest.host_id))
    if contest.host_id and contest.host_id != by:
        news.tell([announcing.ending(contest, contest.host_id)])


def warn_of_reopened(**_: Any) -> str:
    """Return a warning, for after a restore, that lists the hosted contests that are running.

    One of them may have been closed early after the backup was made, which published its dice.
    """
    running = Contest.objects.filter(day=None, is_stopped=False, ends_at__gt=timezone.now())
    lines = [
        f"  {contest.id}  until {contest.ends_at:%Y-%m-%d %H:%M} UTC  {contest.name!r}"
        for contest in running.order_by("ends_at")
    ]
    advice = (
        "These contests are open again. If one was closed early after the backup, its dice are "
        "known: close it under Contests in the admin."
    )
    return "\n".join([advice, *lines]) if lines else ""
