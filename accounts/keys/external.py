"""Sign players in by the ids that the site's own server knows them by."""

from collections.abc import Collection
from uuid import UUID

from accounts.keys.models import ExternalId


def ids_of(account_ids: Collection[UUID], **_: object) -> dict[UUID, str]:
    found = ExternalId.objects.filter(account_id__in=account_ids)
    return dict(found.values_list("account_id", "external_id"))
