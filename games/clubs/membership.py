"""Join and leave a club, and manage its members. The caller has locked the club."""

from collections.abc import Mapping
from uuid import UUID

from django.db.models import Case, When
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import contact
from accounts.names import person_key
from config.api.problems import Problem, invalid
from games.clubs import founding, names, recounts
from games.clubs.access import Visit
from games.clubs.brackets import refereeing
from games.clubs.models import Club, Member, Role, Seating

MAX_MEMBERS = 500


def join(club: Club, account_id: UUID) -> None:
    member = club.members.filter(account=account_id).first()
    if member and not member.left_at:
        return
    if member and member.removed:
        detail = _("You were removed from this club. One of its admins can let you back in.")
        raise Problem(403, "removed_from_club", detail)
    owners = list(club.members.current().filter(role=Role.OWNER).values_list("account", flat=True))
    if not owners:  # Everyone is banned, and a newcomer must not inherit the club meanwhile.
        raise contact.not_available()
    contact.require_reachable(account_id, owners)
    founding.require_room_for_another(account_id)
    _require_room(club, 1)
    member = member or Member(club=club, account_id=account_id)
    away_since, member.left_at, member.joined_at = member.left_at, None, timezone.now()
    if member.name and _is_taken(member, member.name):
        member.name = ""
    member.save()
    recounts.queue_results_of(member, since=away_since)


def add_by_name(visit: Visit, name: str) -> Member:
    _require_free(Member(club=visit.club), name)
    return add_all_by_name(visit, {"name": name})[0]


def add_all_by_name(visit: Visit, by_field: Mapping[str, str]) -> list[Member]:
    """Add people who have no account. Each name must be free, and is keyed by its input's field."""
    new_names = by_field.values()
    for field, name in by_field.items():
        names.check(field, name, visit.club, visit.viewer)
    _require_room(visit.club, len(new_names))
    return Member.objects.bulk_create(Member(club=visit.club, name=name) for name in new_names)


def rename(visit: Visit, member: Member, name: str) -> None:
    """Change a member's name in the club, or erase it if the new one is blank."""
    if member != visit.me:
        _require_above(visit, member)
    if name == member.name:
        return
    if name:
        names.check("name", name, visit.club, visit.viewer)
        _require_free(member, name)
    member.name = name
    member.save(update_fields=["name"])
    names.forget_answers(member.club_id, member.id)


def set_role(visit: Visit, member: Member, role: Role) -> None:
    is_stepping_down = member == visit.me and role is Role.MEMBER
    if not is_stepping_down:
        visit.require(Role.OWNER)
    if role == member.role:
        return
    if not visit.club.members.current().filter(id=member.id).exclude(account=None).exists():
        raise invalid("role", _("Only a current member with an account can have a role."))
    member.role = role
    member.save(update_fields=["role"])
    if not _has_owner(visit.club):
        raise Problem(409, "last_owner", _("A club needs an owner. Make someone else one first."))


def readmit(visit: Visit, member: Member) -> None:
    """Undo a removal. Someone with an account still has to join again by themselves."""
    visit.require(Role.ADMIN)
    if member.removed and not member.account_id:
        _require_room(visit.club, 1)
        if member.name:
            _require_free(member, member.name)
        recounts.queue_results_of(member, since=member.left_at)
        member.left_at = None
    member.removed = False
    member.save(update_fields=["left_at", "removed"])


def remove(visit: Visit, member: Member) -> None:
    """Let the caller leave, or remove someone else. Their results stay."""
    is_leaving = member == visit.me
    if not is_leaving:
        _require_above(visit, member)
    if not member.account_id and not _has_history(member):
        names.forget_answers(member.club_id, member.id)
        member.delete()
        return
    member.removed = not is_leaving
    depart(member)
    if not keep_an_owner(visit.club):
        detail = _("Nobody else here has an account to take the club over. Delete it instead.")
        raise Problem(409, "last_owner", detail)


def depart(member: Member) -> None:
    member.left_at, member.role = member.left_at or timezone.now(), Role.MEMBER
    member.save()
    recounts.queue_results_of(member, since=member.left_at)
    refereeing.queue_brackets_of(member)


def keep_an_owner(club: Club) -> bool:
    """Make someone an owner if the club has none, and return False if nobody could be one.

    An admin comes before a member, a full account before a guest, and then whoever joined first.
    """
    if _has_owner(club):
        return True
    by_role = Case(When(role=Role.OWNER, then=0), When(role=Role.ADMIN, then=1), default=2)
    heirs = club.members.staying().exclude(account=None)
    heir = heirs.order_by("-account__is_active", by_role, "account__is_guest", "joined_at").first()
    if heir:
        heir.role = Role.OWNER
        heir.save(update_fields=["role"])
    return heir is not None


def _has_owner(club: Club) -> bool:
    return club.members.current().filter(role=Role.OWNER).exists()


def _has_history(member: Member) -> bool:
    brackets = member.club.brackets.filter(member_ids__contains=[member.id])
    return Seating.objects.filter(member=member).exists() or brackets.exists()


def _require_above(visit: Visit, member: Member) -> None:
    """Let an admin manage ordinary members, and an owner anyone."""
    visit.require(Role.OWNER if member.is_admin and visit.me.is_admin else Role.ADMIN)


def _require_room(club: Club, newcomers: int) -> None:
    if club.members.staying().count() + newcomers > MAX_MEMBERS:
        raise Problem(
            409, "club_full", _("A club has up to {most} members.").format(most=MAX_MEMBERS)
        )


def _require_free(member: Member, name: str) -> None:
    if _is_taken(member, name):
        raise invalid("name", _("Another member goes by this name; choose another."), "name_taken")


def _is_taken(member: Member, name: str) -> bool:
    others = member.club.members.staying().exclude(id=member.id)
    shown = (own or username for own, username in others.values_list("name", "account__username"))
    return person_key(name) in {person_key(each) for each in shown if each}
