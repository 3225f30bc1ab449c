"""Decide who may see and change a club, and lock it for a change."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from accounts.authentication import lock_account
from accounts.preferences import ProfileVisibility
from config.api.problems import Problem, not_found
from config.sql import lock_rows
from games.clubs.models import Club, Member, Role
from games.services.access import is_same_code


@dataclass
class Visit:
    """A club, and who is looking at it with which share code."""

    club: Club
    viewer: UUID | None
    code: str = ""

    @cached_property
    def membership(self) -> Member | None:
        if self.viewer is None:
            return None
        return self.club.members.filter(account=self.viewer, left_at=None).first()

    @property
    def me(self) -> Member:
        if self.membership is None:
            raise Problem(
                403, "not_member", _("Only the club's members can do this; join it first.")
            )
        return self.membership

    @property
    def is_insider(self) -> bool:
        """Whether they are a member, or have the code with which they could become one."""
        return is_same_code(self.code, self.club.share_code) or self.membership is not None

    def require(self, role: Role) -> None:
        """Raise a 403 unless they are a member with this role or a higher one."""
        me = self.me
        if role is Role.OWNER and me.role != Role.OWNER:
            raise Problem(403, "not_owner", _("Only an owner of the club can do this."))
        if role is Role.ADMIN and not me.is_admin:
            raise Problem(403, "not_admin", _("Only an admin of the club can do this."))


def fellow_members(account_id: UUID) -> set[UUID]:
    """Return the ids of the members of this account's clubs whose profiles are not public.

    Someone who left before this account joined is not among them.
    """
    own = Member.objects.filter(account=account_id, left_at=None)
    fellows = Member.objects.filter(club__in=own.values("club"), account__isnull=False)
    joined_in_time = own.filter(club=OuterRef("club"), joined_at__lt=OuterRef("left_at"))
    fellows = fellows.filter(Q(left_at=None) | Exists(joined_in_time))
    closed = fellows.exclude(account__profile=ProfileVisibility.PUBLIC)
    return set(closed.values_list("id", flat=True))


def find(club_id: UUID, viewer: UUID | None, code: str) -> Visit | None:
    for club in Club.objects.filter(id=club_id):
        visit = Visit(club, viewer, code)
        if club.is_public or visit.is_insider:
            return visit
    return None


def look_at(club_id: UUID, viewer: UUID | None, code: str) -> Visit:
    if visit := find(club_id, viewer, code):
        return visit
    raise not_found(_("No such club. A private one needs a member's token or its ?code=."))


@contextmanager
def editing(club_id: UUID, account_id: UUID, code: str, role: Role | None) -> Iterator[Visit]:
    """Lock the club in a transaction, for a caller who has this role.

    The caller is checked before the lock, so that an outsider cannot hold the club up. They are
    checked again after it, since another admin may just have changed their role.
    """

    def admit() -> Visit:
        visit = look_at(club_id, account_id, code)
        if role:
            visit.require(role)
        return visit

    admit()
    with transaction.atomic():
        lock_account(account_id)
        lock([club_id])
        yield admit()


def lock(club_ids: Iterable[UUID]) -> None:
    lock_rows(Club.objects.filter(id__in=club_ids))


def lock_or_skip(club_ids: Iterable[UUID]) -> set[UUID]:
    """Lock these clubs for a worker, and return those that somebody else has locked."""
    clubs = Club.objects.filter(id__in=set(club_ids)).values_list("id", flat=True)
    ours = set(clubs.select_for_update(no_key=True, skip_locked=True))
    return set(clubs) - ours
