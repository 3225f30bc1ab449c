"""Give a merged guest's memberships to the account that took the guest over."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from accounts import contact
from accounts.changes import ACCOUNT_MERGED
from config.models import Change
from games.clubs import access, founding, linking, membership, names, recounts
from games.clubs.brackets import refereeing
from games.clubs.models import Member, Role


def take_over(guest_id: UUID, account_id: UUID) -> None:
    guests = Member.objects.filter(account=guest_id)
    access.lock(guests.values_list("club", flat=True))
    for member in guests.select_related("club"):
        club = member.club
        own = club.members.filter(account=account_id).first()
        is_joining = not member.left_at and (own is None or own.left_at)
        if is_joining and _has_block_with_owner(member, account_id):
            membership.depart(member)
        member.account_id = account_id
        if own:
            _take_standing(member, own)
            own.name = own.name or member.name
            linking.merge(member, into=own)
        else:
            member.save(update_fields=["account"])
            names.forget_answers(club.id, member.id)
            refereeing.queue_brackets_of(member)
        if not membership.keep_an_owner(club):
            founding.delete(club)


def _has_block_with_owner(guest: Member, account_id: UUID) -> bool:
    """Say whether a block would stop the account from joining the guest's club by itself."""
    owners = guest.club.members.current().filter(role=Role.OWNER).exclude(id=guest.id)
    return bool(contact.kept_from(account_id, list(owners.values_list("account", flat=True))))


def _take_standing(guest: Member, own: Member) -> None:
    """Set on the guest's row the role and the state that the two will have as one member.

    An account that was removed cannot come back by way of a guest.
    """
    if own.removed or (guest.left_at and not own.left_at):
        guest.role, guest.left_at, guest.removed = own.role, own.left_at, own.removed
    elif not (guest.left_at or own.left_at):
        guest.role = min(guest.role, own.role, key=list(map(str, Role)).index)


def follow_changes(changes: Sequence[Change], **_: Any) -> None:
    """Count an account's results again, once the games of its guest have become its own."""
    heirs = [each.data["into"] for each in changes if each.type == ACCOUNT_MERGED.name]
    for member in Member.objects.filter(account__in=heirs):
        recounts.queue_results_of(member)
