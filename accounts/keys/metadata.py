"""Store and read the metadata that keys put on accounts."""

import json
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from accounts.keys.models import AccountMetadata
from config.api.metadata import to_text


def of_accounts(account_ids: Iterable[UUID]) -> dict[UUID, dict[str, Any]]:
    """Return the metadata of each of these accounts. It is empty if none was set."""
    found: dict[UUID, dict[str, Any]] = {account_id: {} for account_id in account_ids}
    for row in AccountMetadata.objects.filter(account_id__in=list(found)):
        found[row.account_id] = json.loads(row.json)
    return found


def of_account(account_id: UUID) -> dict[str, Any]:
    return of_accounts([account_id])[account_id]


def replace(account_id: UUID, metadata: dict[str, Any]) -> None:
    """Replace an account's metadata. The caller must have locked the account."""
    AccountMetadata(account_id=account_id, json=to_text(metadata)).save()
