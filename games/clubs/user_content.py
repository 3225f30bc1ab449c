"""Let players report a club. What a ban does to one is in `sanctions`."""

from uuid import UUID

from django.utils.translation import gettext_noop

from accounts.user_content import Content, Reportable, register
from games.clubs import access
from games.clubs.models import Club, Role


def _find(text: str, viewer: UUID, share_code: str) -> Content | None:
    """Find a club and an owner to answer for it: the one who named it, or else the first."""
    try:
        visit = access.find(UUID(text), viewer, share_code)
    except ValueError:
        return None
    if visit is None:
        return None
    club = visit.club
    owners = club.members.staying().filter(role=Role.OWNER).order_by("joined_at")
    owner = next((each for each in owners if each.id == club.author_id), None) or owners.first()
    return Content(str(club.id), club.name, owner.account_id if owner else None)


_MISSING = gettext_noop("No club that you can see has this id.")
register(Reportable("club_id", Club, _find, _MISSING))
