"""The reader of contests' results. It tells nothing of a contest's scores before the close."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Collection, Sequence
from uuid import UUID

from django.db.models import Q, QuerySet

from config.models import Change
from games.changes import GAME_UNVOIDED, GAME_VOIDED
from games.contests.changes import CONTEST_CLOSED
from games.contests.models import Contest, Entry, Standing
from games.engine.terms import Visibility
from games.services import reading, results
from games.services.results import Finisher, Outcome, Preview, ResultStatus


def _read(contest_ids: Collection[UUID], accounts: Collection[UUID]) -> dict[UUID, Outcome]:
    contests = Contest.objects.filter(id__in=contest_ids).defer("par_cards")
    closed = [contest for contest in contests if contest.closed_at]
    standings = defaultdict[UUID, list[Standing]](list)
    for standing in Standing.objects.filter(contest__in=closed, account__in=accounts):
        standings[standing.contest_id].append(standing)
    return {contest.id: _outcome(contest, standings[contest.id]) for contest in contests}


def _outcome(contest: Contest, standings: list[Standing]) -> Outcome:
    if not contest.closed_at:
        status = ResultStatus.PENDING
    else:
        status = ResultStatus.VOID if contest.cancelled_at else ResultStatus.COUNTED
    totals = sorted(standing.total for standing in standings)
    # Until the close its host can move the times, and no change is logged for that.
    ended_at = contest.closed_at and (contest.cancelled_at or contest.ends_at)
    return Outcome(
        status=status,
        ruleset=contest.ruleset,
        played_at=ended_at or contest.created_at,
        is_public=contest.visibility == Visibility.PUBLIC,
        finishers=[
            Finisher(
                account_id=standing.account_id,
                total=standing.total,
                rank=1 + len(totals) - bisect(totals, standing.total),
                scores=_scores(contest, standing),
            )
            for standing in standings
        ],
    )


def _scores(contest: Contest, standing: Standing) -> list[int]:
    if contest.loaded_dice:
        return []
    if len(standing.game_ids) == 1:
        return [standing.total]
    return [stored.game.seats[0].card.total for stored in reading.load_many(standing.game_ids)]


def _preview(contest_ids: Collection[UUID], viewer: UUID | None) -> dict[UUID, Preview]:
    own, found = set(_own(viewer, contest_ids) if viewer else ()), {}
    for contest in Contest.objects.filter(id__in=contest_ids).select_related("host"):
        is_public = contest.visibility == Visibility.PUBLIC
        found[contest.id] = Preview(
            is_visible=is_public or contest.id in own,
            name=contest.shown_name,
            invitation=contest.share_code if contest.host_id == viewer and not is_public else "",
        )
    return found


def _entered_by(account_id: UUID) -> QuerySet[Entry, UUID]:
    entries = Entry.objects.filter(account=account_id, removed_at=None)
    return entries.values_list("contest", flat=True)


def _own(account_id: UUID, contest_ids: Collection[UUID]) -> QuerySet[Contest, UUID]:
    own = Contest.objects.filter(Q(host=account_id) | Q(id__in=_entered_by(account_id)))
    return own.filter(id__in=contest_ids).values_list("id", flat=True)


def _changed(changes: Sequence[Change]) -> list[UUID]:
    closed = results.subjects(changes, CONTEST_CLOSED.name)
    if not (voids := results.subjects(changes, GAME_VOIDED.name, GAME_UNVOIDED.name)):
        return closed
    sources = (stored.game.source for stored in reading.load_many(voids))
    return closed + [source.id for source in sources if source]


results.register(
    results.Reader(
        kind="contest",
        read=_read,
        preview=_preview,
        played_by=_entered_by,
        own=_own,
        changed=_changed,
    )
)
