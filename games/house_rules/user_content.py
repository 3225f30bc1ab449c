"""Let players report house rules, and cancel a banned player's builds.

`library.entries` hides the text that a banned owner wrote.
"""

from uuid import UUID

from django.utils.translation import gettext_noop

from accounts.user_content import Content, Reportable, on_ban, register
from games.house_rules.library import ID
from games.house_rules.models import Build, HouseRuleset


def _find(text: str, viewer: UUID, share_code: str) -> Content | None:
    """Find a ruleset by its id. Anyone who knows the id may see the ruleset."""
    id = text.lower()
    row = HouseRuleset.objects.filter(id=id).first() if ID.fullmatch(id) else None
    return Content(row.id, row.name, row.owner_id) if row else None


_MISSING = gettext_noop("No ruleset that you can see has this id.")
register(Reportable("ruleset", HouseRuleset, _find, _MISSING))
on_ban(Build.cancel)
