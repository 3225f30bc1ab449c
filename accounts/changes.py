"""The change log's types for accounts. Triggers on `Account` record the changes to its own row."""

from uuid import UUID

from msgspec import Struct

from config.changes.types import ChangeType


class AccountChange(Struct):
    account_id: UUID


class AccountMerge(Struct):
    account_id: UUID  # the guest
    into: UUID


ACCOUNT_CREATED = ChangeType("account.created", AccountChange)
ACCOUNT_CHANGED = ChangeType("account.changed", AccountChange)
ACCOUNT_DELETED = ChangeType("account.deleted", AccountChange)
ACCOUNT_MERGED = ChangeType("account.merged", AccountMerge)
