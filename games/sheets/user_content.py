"""Let players report a sheet's names and note. `reading` hides the sheets of a banned owner."""

from uuid import UUID

from django.utils.translation import gettext_noop

from accounts.user_content import Content, Reportable, on_ban, register
from games.sheets import models, reading, writing
from games.sheets.access import Visitor


def _find(text: str, viewer: UUID, code: str) -> Content | None:
    try:
        stored = reading.load(UUID(text))
    except ValueError:
        return None
    if not (stored and Visitor(viewer, code).access_to(stored)):
        return None
    # The players' names are left out, because a report would keep them after their erasure.
    return Content(str(stored.id), stored.note or f"{stored.played_at:%Y-%m-%d}", stored.owner_id)


_MISSING = gettext_noop("No sheet that you can see has this id.")
register(Reportable("sheet_id", models.Sheet, _find, _MISSING))


@on_ban
def _end_streams(account_id: UUID) -> None:
    writing.wake_streams(models.Sheet.objects.filter(owner=account_id).values_list("id", flat=True))
