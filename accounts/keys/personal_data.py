from accounts.keys import external, metadata
from accounts.keys.answers import StudioData
from accounts.keys.models import AccountMetadata, ExternalId
from accounts.models import Account
from accounts.personal_data import erases, exports_to_keys
from accounts.tokens import Caller


@exports_to_keys("studio_data", StudioData)
def _studio_data(player: Caller) -> list[StudioData]:
    external_id = external.ids_of([player.pk]).get(player.pk)
    return [StudioData(external_id, metadata.of_account(player.pk))]


@erases
def _erase(account: Account) -> None:
    ExternalId.objects.filter(account=account).delete()
    AccountMetadata.objects.filter(account=account).delete()
