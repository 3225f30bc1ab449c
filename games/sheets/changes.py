from uuid import UUID

from msgspec import Struct

from config.changes.types import ChangeType


class SheetChange(Struct):
    sheet_id: UUID


SHEET_CHANGED = ChangeType("sheet.changed", SheetChange)
SHEET_DELETED = ChangeType("sheet.deleted", SheetChange)
