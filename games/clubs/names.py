"""Check, compare and erase the names that people give within a club."""

from uuid import UUID

from accounts import names
from accounts.models import Account, FirstAnswer
from accounts.names import person_key
from config.api.problems import as_invalid
from config.sql import unless_locked
from games.clubs.models import Club, Member


def check(field: str, text: str, club: Club, author_id: UUID | None) -> None:
    """Raise a 400 unless this account may put this text in this club."""
    staff_author = Account.objects.filter(id__in=[author_id], is_staff=True)
    with as_invalid(field):
        names.validate_shown_name(text, allow_titles=not club.is_public or staff_author.exists())


def directory(club: Club) -> dict[str, UUID]:
    """Map the key of each member's name and username to the member's id.

    Where two have the same key, a current member comes before a former one, and then a name that
    was given in the club before a username.
    """
    found: dict[str, UUID] = {}
    members = club.members.select_related("account")
    for has_left in (True, False):
        group = [member for member in members if bool(member.left_at) == has_left]
        found |= {
            person_key(m.account.username): m.id for m in group if m.account and m.account.username
        }
        found |= {person_key(member.name): member.id for member in group if member.name}
    return found


def forget_answers(club_id: UUID, part_id: UUID | None = None) -> None:
    """Delete the answers that are kept for retries: a club's, or those that name a part of it.

    Each of a club's stored answers has a `Location` within the club.
    """
    accounts = Member.objects.filter(club=club_id).values("account")
    answers = FirstAnswer.objects.filter(account__in=accounts, location__contains=str(club_id))
    if part_id:
        answers = answers.filter(body__contains=str(part_id))
    unless_locked(answers).delete()  # A locked one is being deleted with its account.
