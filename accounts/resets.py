"""Password resets by email.

A request only queues the address. A worker looks it up and sends the mail, so that neither the
response nor its timing reveals whether the address belongs to an account.
"""

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from accounts import tokens
from accounts.models import Account, Mail, ResetToken
from config.api.problems import invalid


def request(email: str) -> None:
    Mail.objects.create(kind=Mail.Kind.PASSWORD_RESET, email=email)


def confirm(token: str, new_password: str) -> None:
    live = ResetToken.objects.filter(digest=tokens.digest(token), expires_at__gt=timezone.now())
    spent = invalid("token", "This link is used or expired; ask again.", "invalid_token")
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
