"""Link identities to accounts. `proven` is always an unsaved identity from a verified token."""

import re
import secrets
from contextlib import suppress
from uuid import UUID

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import services as accounts
from accounts.identities.models import Identity
from accounts.models import Account
from config.api.problems import Problem, not_found
from config.sql import lock

MAX_IDENTITIES = 10


def owner(proven: Identity) -> Account | None:
    """Return the account that this identity signs in to, if any, and record the use."""
    known = _same(proven).select_related("account").first()
    if known is None:
        return None
    if not known.account.is_active:
        raise accounts.suspended()
    _same(proven).update(provider=proven.provider, email=proven.email, last_used_at=timezone.now())
    return known.account


@transaction.atomic
def sign_up(
    proven: Identity, username: str | None, caller_id: UUID | None, language: str | None = None
) -> Account:
    """Create an account for a new identity, or upgrade the caller's if it is a guest."""
    # Lock the account before the identity, in the same order as `link`, to avoid a deadlock.
    guest = Account.objects.filter(id__in=[caller_id], is_guest=True).select_for_update().first()
    lock(f"identity {proven.subject}")
    if account := owner(proven):  # A concurrent request has just signed it up.
        return account
    if guest and language:
        Account.objects.filter(id=guest.id).update(language=language)
    return link((guest or accounts.create_guest(language)).id, proven, username).account


def link(
    account_id: UUID,
    proven: Identity,
    username: str | None = None,
    current_password: str | None = None,
) -> Identity:
    """Add an identity to an account. If that is a guest, it becomes a full account."""
    with accounts.editing(account_id, current_password) as account:
        lock(f"identity {proven.subject}")
        if known := _same(proven).first():
            if known.account_id != account_id:
                raise Problem(
                    409, "identity_taken", _("This identity signs in to another account.")
                )
            return known
        if Identity.objects.filter(account=account).count() >= MAX_IDENTITIES:
            detail = _("An account may have {most} identities; unlink one first.").format(
                most=MAX_IDENTITIES
            )
            raise Problem(409, "too_many_identities", detail)
        proven.account = account
        proven.save()
        if account.is_guest:
            _upgrade(account, username, proven.email)
    return proven


def unlink(account_id: UUID, identity_id: UUID) -> None:
    with accounts.editing(account_id) as account:
        mine = Identity.objects.filter(account=account)
        if not mine.filter(id=identity_id).delete()[0]:
            raise not_found(_("You have no identity with this id; GET /me/identities lists them."))
        issuers = [provider.issuer for provider in settings.OIDC_PROVIDERS.values()]
        if not (account.has_password or mine.filter(issuer__in=issuers).exists()):
            detail = _("This is your only way to sign in; set a password or link another first.")
            raise Problem(409, "last_way_in", detail)


def unlink_all(account: Account, **_: object) -> None:
    Identity.objects.filter(account=account).delete()


def _upgrade(guest: Account, username: str | None, email: str | None) -> None:
    if email and guest.email in (None, email):
        # If another account has this address, it keeps it, and the guest gets none.
        with suppress(IntegrityError), transaction.atomic():
            Account.objects.filter(id=guest.id).update(email=email)
            guest.email, guest.email_verified = email, True
    if not username and re.fullmatch("guest-[0-9a-f]{12}", guest.username or ""):
        username = f"player-{secrets.token_hex(6)}"
    guest.username, guest.is_guest = username or guest.username, False


def _same(proven: Identity) -> QuerySet[Identity]:
    return Identity.objects.filter(issuer=proven.issuer, subject=proven.subject)
