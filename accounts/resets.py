"""Password resets by email.

A request only queues the address. A worker looks it up and sends the mail, so that neither the
response nor its timing reveals whether the address belongs to an account.
"""

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import Account, Mail, ResetToken
from config.api.problems import Problem, invalid


def request(email: str) -> None:
    Mail.objects.create(kind=Mail.Kind.PASSWORD_RESET, email=email)


def owner_of(token: str) -> Account:
    """Find the account whose password this token would reset, without using the token up."""
    account = Account.objects.filter(id__in=_live(token).values("account"), is_active=True).first()
    if account is None:
        raise _spent()
    return account


def confirm(token: str, new_password: str) -> None:
    live, spent = _live(token), _spent()
    if not live.exists():
        raise spent
    hashed = make_password(new_password)
    with transaction.atomic():
        owner = Account.objects.filter(id__in=live.values("account"), is_active=True)
        account = owner.select_for_update().first()
        # Delete the token while holding the account's lock, so that only one of two concurrent
        # requests can use it.
        if account is None or not live.delete()[0]:
            raise spent
        account.password = hashed
        account.save()
        account.sign_out()


def _live(token: str) -> QuerySet[ResetToken]:
    return ResetToken.objects.filter(digest=tokens.digest(token), expires_at__gt=timezone.now())


def _spent() -> Problem:
    return invalid("token", _("This link is used or expired; ask again."), "invalid_token")
