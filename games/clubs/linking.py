"""Make two members of a club one, when they turn out to be the same person."""

from uuid import UUID

from django.utils.translation import gettext as _

from config.api.problems import invalid
from games.clubs import names, recounts
from games.clubs.access import Visit
from games.clubs.brackets import refereeing
from games.clubs.models import Club, Member, Place, Role, Seating


def link(visit: Visit, member: Member, account_id: UUID | None) -> None:
    """Give a member who has only a name the account of another member, results and all."""
    visit.require(Role.ADMIN)
    if account_id and member.account_id == account_id:
        return
    if member.account_id:
        raise invalid("player", _("This member has an account already."), "already_linked")
    other = visit.club.members.current().filter(account=account_id).first() if account_id else None
    if other is None:
        detail = _("No member has this account. Its player must join the club first.")
        raise invalid("player", detail, "unknown_member")
    if other.is_admin and other != visit.me:  # A link renames them and changes their results.
        visit.require(Role.OWNER)
    merge(other, into=member)


def merge(other: Member, into: Member) -> None:
    """Move a member's account, role and results to another, and delete the first."""
    placed = Place.objects.filter(member__in=[other, into]).values_list("result", flat=True)
    seated = Seating.objects.filter(member__in=[other, into]).values_list("result", flat=True)
    result_ids = {*placed, *seated}
    Seating.objects.filter(member=other).update(member=into)
    Club.objects.filter(id=other.club_id, author=other).update(author=into)
    for bracket in other.club.brackets.filter(member_ids__contains=[other.id]):
        bracket.member_ids = [into.id if each == other.id else each for each in bracket.member_ids]
        bracket.save(update_fields=["member_ids"])
    into.account_id, into.role = other.account_id, other.role
    into.left_at, into.removed = other.left_at, other.removed
    into.joined_at = min(into.joined_at, other.joined_at)
    names.forget_answers(other.club_id, other.id)
    other.delete()
    into.save()
    recounts.count_soon(into.club_id, result_ids)
    refereeing.queue_brackets_of(into)
