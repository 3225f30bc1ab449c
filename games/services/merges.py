"""Give a merged guest's games to the account that took the guest over.

Games under way change hands with the merge itself. A worker then does the ended ones, and recounts
them. Each of its steps is a job, so a crash only delays the rest.
"""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Merge
from config.api.problems import Problem
from config.changes.types import release
from config.models import Job
from config.queues.jobs import JobQueue
from games.engine.terms import Status
from games.models import Scorecard
from games.projections import aggregates, game_recounts, listing
from games.services.evictions import STRAGGLERS
from games.store import inheriting

GAMES_AT_ONCE = 500


def take_over(guest_id: UUID, account_id: UUID) -> None:
    """Hand over the guest's games under way and queue the rest, in the merge's transaction."""
    games = listing.playable().values_list("id", flat=True)
    under_way = {
        *games.filter(listing.seated(guest_id), ended_at=None),
        *games.filter(listing.naming(guest_id), status=Status.WAITING),
    }
    for game in inheriting.hand_over(under_way):
        if account_id in game.account_ids and not game.is_over:
            detail = _(
                "You and this guest are both in game {id}. End it, or leave it, first."
            ).format(id=game.id)
            raise Problem(409, "playing_together", detail)
    MERGES.add(guest_id)
    MERGES.add(guest_id, run_at=timezone.now() + STRAGGLERS)


def drain() -> None:
    MERGES.drain(1)


def _games_left(guest_id: UUID) -> list[UUID]:
    """Return some of the games in which the guest still has a seat or a scorecard."""
    heir_id = str(Merge.objects.get(guest=guest_id).account_id)
    is_unmoved = listing.naming(guest_id) & ~Q(state__contains={"heirs": {str(guest_id): heir_id}})
    # A rebuild may have handed a snapshot over, but not yet its scorecards.
    has_card = Q(id__in=Scorecard.objects.filter(account_id=guest_id).values("game_id"))
    games = listing.inheritable().filter(is_unmoved | has_card)
    return list(games.values_list("id", flat=True)[: GAMES_AT_ONCE + 1])


def _move_games(jobs: Sequence[Job]) -> None:
    for job in jobs:
        if game_ids := _games_left(job.subject_id):
            inheriting.hand_over(game_ids)
            game_recounts.follow_new_owners(game_ids)
        if len(game_ids) > GAMES_AT_ONCE:
            MERGES.add(job.subject_id)
        else:
            release([job.subject_id])


# A job's subject is a guest.
MERGES = JobQueue("merges", _move_games, aggregates.take_recount_lock)
