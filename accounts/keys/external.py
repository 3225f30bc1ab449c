"""Sign players in by the ids that the site's own server knows them by."""

import secrets
from collections.abc import Collection
from uuid import UUID

from accounts import names
from accounts import services as accounts
from accounts.authentication import require_not_staff
from accounts.keys.models import ExternalId
from accounts.models import Account
from config.api.problems import as_invalid
from config.sql import lock


def sign_in(external_id: str, username: str | None) -> Account:
    """Return the account with this external id, and create it the first time.

    Call this in a transaction. The account cannot be deleted or made staff until that ends.
    """
    # Requests for one id take turns, so that only the first creates an account. Nothing waits for
    # this lock while it holds another, so it may come before the account's.
    lock(f"external id {external_id}")
    link = ExternalId.objects.filter(external_id=external_id).first()
    account = Account.objects.select_for_update().get(id=link.account_id) if link else None
    if account is None or account.deleted_at:  # It may have been deleted since `link` was read.
        return _sign_up(external_id, username)
    require_not_staff(account)
    if account.is_banned:
        raise accounts.suspended()
    return account


def ids_of(account_ids: Collection[UUID], **_: object) -> dict[UUID, str]:
    found = ExternalId.objects.filter(account_id__in=account_ids)
    return dict(found.values_list("account_id", "external_id"))


def _sign_up(external_id: str, username: str | None) -> Account:
    if username:
        with as_invalid("username"):
            names.validate_username(username)
            names.validate_new_username(username)
    account = Account(username=username or f"player-{secrets.token_hex(6)}")
    account.set_unusable_password()
    accounts.save(account)
    ExternalId.objects.create(account=account, external_id=external_id)
    return account
