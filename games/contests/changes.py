from uuid import UUID

from msgspec import Struct

from config.changes.types import ChangeType


class ContestChange(Struct):
    contest_id: UUID


CONTEST_CLOSED = ChangeType("contest.closed", ContestChange)
