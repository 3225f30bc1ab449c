"""Queries for contests."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from accounts import contact
from accounts.user_content import banned
from games.contests.models import Contest, Entry, Status
from games.engine.terms import Visibility
from games.models import Exclusion
from games.projections import rulesets
from games.services.access import is_same_code


def playable() -> QuerySet[Contest]:
    return Contest.objects.filter(rulesets.known())


def listed_for(viewer: UUID | None, *, unlisted_rules: bool = False) -> QuerySet[Contest]:
    """Return the contests to list for the viewer.

    A contest whose host is banned, or kept from the viewer by a block, is listed only if they have
    entered it. So is one on unlisted house rules, unless `unlisted_rules` asks for those.
    """
    is_open_to_all = Q(visibility=Visibility.PUBLIC) & ~banned("host")
    if not unlisted_rules:
        is_open_to_all &= rulesets.known(listed=True)
    if viewer is None:
        return playable().filter(is_open_to_all)
    is_open_to_all &= ~Q(host__in=contact.kept_from(viewer))
    return playable().filter(is_open_to_all | Q(host=viewer) | entered_by(viewer))


def entered_by(account_id: UUID) -> Q:
    return Q(id__in=Entry.objects.filter(account_id=account_id, removed_at=None).values("contest"))


def entries_of(contest: Contest, before: int | None) -> QuerySet[Entry]:
    """List entries newest first, leaving out the players whom the standings leave out."""
    entries = contest.entries.filter(removed_at=None).exclude(_is_unranked())
    if before is not None:
        entries = entries.filter(id__lt=before)
    return entries.select_related("account").order_by("-id")


def count_unranked(contests: Sequence[Contest]) -> dict[UUID, int]:
    """Count each contest's entrants who are banned or unranked."""
    entries = Entry.objects.filter(_is_unranked(), contest__in=contests, removed_at=None)
    return dict(entries.values_list("contest").annotate(Count("id")))


def _is_unranked() -> Q:
    return Q(account__in=Exclusion.objects.filter(in_force=True).values("subject_id"))


def played_entries(contest: Contest) -> QuerySet[Entry]:
    return contest.entries.exclude(game_ids=[])


def having(status: Status) -> Q:
    if status is Status.CLOSED:
        return Q(closed_at__isnull=False)
    has_started = Q(starts_at__lte=timezone.now())
    return Q(closed_at=None) & (has_started if status is Status.OPEN else ~has_started)


def visible(contest_id: UUID, viewer: UUID | None, share_code: str) -> Contest | None:
    for contest in Contest.objects.filter(id=contest_id).select_related("host"):
        if rulesets.find(contest.ruleset) and (
            contest.visibility == Visibility.PUBLIC
            or is_same_code(share_code, contest.share_code)
            or (viewer and takes_part(contest.id, viewer))
        ):
            return contest
    return None


def takes_part(source_id: UUID, viewer: UUID, **_: Any) -> bool:
    return Contest.objects.filter(Q(host=viewer) | entered_by(viewer), id=source_id).exists()


def names_of(contest_ids: set[UUID], **_: Any) -> dict[UUID, str]:
    contests = Contest.objects.filter(id__in=contest_ids).select_related("host")
    return {contest.id: contest.shown_name for contest in contests}
