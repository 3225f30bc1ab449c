from collections.abc import Collection
from uuid import UUID

from accounts.keys import external, metadata
from accounts.keys.answers import StudioData
from accounts.keys.models import AccountMetadata, ExternalId
from accounts.models import Account
from accounts.personal_data import erases, exports_to_keys, keeps_guests, named_in, takes_over
from accounts.tokens import Caller


@exports_to_keys("studio_data", StudioData)
def _studio_data(player: Caller) -> list[StudioData]:
    external_id = external.ids_of([player.pk]).get(player.pk)
    return [StudioData(external_id, metadata.of_account(player.pk))]


@takes_over
def _take_over(guest: Account, account: Account) -> None:
    if not AccountMetadata.objects.filter(account=account).exists():
        AccountMetadata.objects.filter(account=guest).update(account=account)


@erases
def _erase(account: Account) -> None:
    ExternalId.objects.filter(account=account).delete()
    AccountMetadata.objects.filter(account=account).delete()


@keeps_guests
def _keep(guest_ids: Collection[UUID]) -> set[UUID]:
    return named_in(AccountMetadata.objects.all(), "account", guest_ids)
