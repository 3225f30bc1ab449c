"""Queries for contests."""

from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import contact
from games.contests.models import Contest, Entry, Status
from games.engine.terms import Visibility
from games.models import Exclusion
from games.rules import RULESETS
from games.services.access import is_same_code


def playable() -> QuerySet[Contest]:
    return Contest.objects.filter(ruleset__in=list(RULESETS))


def listed_for(viewer: UUID | None) -> QuerySet[Contest]:
    """Return the contests to list for the viewer, omitting any that a block bars them from."""
    is_open_to_all = Q(visibility=Visibility.PUBLIC)
    if viewer is None:
        return playable().filter(is_open_to_all)
    is_open_to_all &= ~Q(host__in=contact.kept_from(viewer))
    return playable().filter(is_open_to_all | Q(host=viewer) | entered_by(viewer))


def entered_by(account_id: UUID) -> Q:
    return Q(id__in=Entry.objects.filter(account_id=account_id).values("contest"))


def entries_of(contest: Contest, before: int | None) -> QuerySet[Entry]:
    """List entries newest first, leaving out the players whom the standings leave out."""
    excluded = Exclusion.objects.filter(in_force=True).values("subject_id")
    entries = contest.entries.exclude(account__in=excluded)
    if before is not None:
        entries = entries.filter(id__lt=before)
    return entries.select_related("account").order_by("-id")


def having(status: Status) -> Q:
    if status is Status.CLOSED:
        return Q(closed_at__isnull=False)
    has_started = Q(starts_at__lte=timezone.now())
    return Q(closed_at=None) & (has_started if status is Status.OPEN else ~has_started)


def visible(contest_id: UUID, viewer: UUID | None, share_code: str) -> Contest | None:
    for contest in Contest.objects.filter(id=contest_id):
        if contest.ruleset in RULESETS and (
            contest.visibility == Visibility.PUBLIC
            or is_same_code(share_code, contest.share_code)
            or (viewer and takes_part(contest.id, viewer))
        ):
            return contest
    return None


def takes_part(source_id: UUID, viewer: UUID, **_: Any) -> bool:
    return Contest.objects.filter(Q(host=viewer) | entered_by(viewer), id=source_id).exists()


def names_of(contest_ids: set[UUID], **_: Any) -> dict[UUID, str]:
    return dict(Contest.objects.filter(id__in=contest_ids).values_list("id", "name"))
