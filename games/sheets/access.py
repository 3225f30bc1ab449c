"""Decide who may see a sheet, and who may write on it."""

from enum import IntEnum
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from accounts import contact
from config.api.problems import Problem, not_found
from games.services.access import is_same_code
from games.sheets import reading
from games.sheets.reading import Stored


class Access(IntEnum):
    """What a visitor may do. Each level includes those below it."""

    NONE = 0
    WATCH = 1
    WRITE = 2
    OWN = 3


class Visitor(NamedTuple):
    """A caller's account, and the code that they sent."""

    account_id: UUID | None
    code: str = ""

    def access_to(self, stored: Stored) -> Access:
        """Work this out with no query, which makes it safe to call on the event loop."""
        if self.account_id == stored.owner_id:
            return Access.OWN
        if stored.player_of(self.account_id) or is_same_code(self.code, stored.edit_code):
            return Access.WRITE
        return Access.WATCH if is_same_code(self.code, stored.share_code) else Access.NONE


def visible_sheet(sheet_id: UUID, visitor: Visitor) -> Stored:
    stored = reading.load(sheet_id)
    if stored and visitor.access_to(stored):
        return stored
    raise not_found(_("No such sheet. It needs the token of one of its players, or its ?code=."))


def require_writer(stored: Stored, visitor: Visitor) -> None:
    access = visitor.access_to(stored)
    if access < Access.WRITE or visitor.account_id is None:
        raise Problem(403, "read_only", _("This code only lets you watch; ask for the edit code."))
    if access < Access.OWN:
        contact.require_reachable(visitor.account_id, [stored.owner_id])


def require_owner(stored: Stored, visitor: Visitor) -> None:
    if visitor.access_to(stored) < Access.OWN:
        raise Problem(403, "not_owner", _("Only the sheet's owner may do this."))
