"""Email verification, by a link that is mailed to the account's address."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import Account, Mail, VerificationToken
from config.api.problems import Problem, invalid


@transaction.atomic
def request(account_id: UUID) -> None:
    # Lock the account, so that a concurrent change of address sees this mail and cancels it.
    account = Account.objects.select_for_update(no_key=True).get(id=account_id)
    if not account.email:
        raise Problem(409, "no_email", _("This account has no email; give it one with PATCH /me."))
    if not account.email_verified:
        Mail.objects.create(kind=Mail.Kind.VERIFICATION, email=account.email)


@transaction.atomic
def confirm(token: str) -> None:
    live = VerificationToken.objects.filter(
        digest=tokens.digest(token), expires_at__gt=timezone.now()
    )
    owner = Account.objects.filter(id__in=live.values("account"), is_active=True)
    account = owner.select_for_update().first()
    # Delete the token while holding the account's lock, so that it cannot verify an address that
    # was set after it was sent.
    if account is None or not live.delete()[0]:
        raise invalid("token", _("This link is used or expired; ask again."), "invalid_token")
    account.email_verified = True
    account.save(update_fields=["email_verified"])
