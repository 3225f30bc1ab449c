"""Let `rollbook rebuild` recount the clubs' places and tallies."""

from collections.abc import Callable, Iterator
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from config.models import Change
from games.clubs import access, counting, recounts, tallies
from games.clubs.models import Club, Member, Result
from games.clubs.sanctions import SANCTIONED
from games.models import Outbox
from games.projections.catalog import Projection, register
from games.projections.recounting import Difference


def rebuild(*, write: bool, progress: Callable[[int], object]) -> Iterator[Difference]:
    # A check leaves out what the worker has yet to reach, which would be a false difference.
    results = Result.objects.all() if write else Result.objects.exclude(_is_queued() | _is_news())
    for club_id in Club.objects.values_list("id", flat=True):
        ids = list(results.filter(club=club_id).values_list("id", flat=True))
        for first in range(0, len(ids), recounts.BATCH):
            batch = ids[first : first + recounts.BATCH]
            for wrong in (
                _recount(club_id, batch) if write else counting.corrections(club_id, batch)
            ):
                yield f"club {club_id} has other places for {wrong.result}", write
            progress(len(batch))
        for span in _retally(club_id) if write else _wrong_spans(club_id):
            period = f"season {span.season_id}" if span.season_id else "all time"
            yield f"the standings of club {club_id} for {period} differ from its results", write


def _is_queued() -> Q:
    """Match the results of the clubs that a worker is about to recount."""
    members = Member.objects.filter(id__in=SANCTIONED.queue().values("subject_id"))
    clubs = recounts.RECOUNTS.queue().filter(failures=0).values("subject_id")
    return Q(club__in=clubs) | Q(club__in=members.values("club"))


def _is_news() -> Q:
    """Match the results whose latest change has yet to reach the change log's followers."""
    uncounted = Outbox.objects.filter(position=None).values("game_id")
    unnumbered = Change.objects.filter(position=None).values("subject_id")
    return Q(subject_id__in=uncounted) | Q(subject_id__in=unnumbered)


@transaction.atomic
def _recount(club_id: UUID, result_ids: list[UUID]) -> list[counting.Correction]:
    access.lock([club_id])
    return counting.count(club_id, result_ids)


@transaction.atomic
def _retally(club_id: UUID) -> list[tallies.Span]:
    access.lock([club_id])
    wrong = _wrong_spans(club_id)
    for span in wrong:
        tallies.recount(span)
    return wrong


def _wrong_spans(club_id: UUID) -> list[tallies.Span]:
    return [span for span in tallies.spans_of(club_id) if not tallies.are_right(span)]


register(Projection("clubs", 1, "Tallying", rebuild, Result.objects.count))
