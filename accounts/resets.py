"""Password resets by email.

A request only notes the address. A worker looks it up and sends the mail, so that neither the
answer nor its timing tells whether the address is known.
"""

import logging
import secrets
from datetime import timedelta

from django.conf import settings
from django.core.mail import send_mail
from django.db import transaction
from django.utils import timezone

from accounts import services, tokens
from accounts.models import Account, ResetRequest, ResetToken
from config.api.problems import invalid

logger = logging.getLogger(__name__)

LIFETIME = timedelta(hours=1)
RETRY_AFTER = timedelta(minutes=1)
# More mail would only flood the inbox, and the links already there still work.
MAX_LIVE_LINKS = 3

_MAIL = """\
Hello {username},

To choose a new Rollbook password, open this link within an hour. It works once.

{url}/reset-password#{token}

If an app asks for a reset token, it is: {token}

If you did not ask for this, ignore it: your password stays as it is.
"""


def request(email: str) -> None:
    ResetRequest.objects.create(email=email)


def send_due() -> None:
    while True:
        with transaction.atomic():
            now = timezone.now()
            due = ResetRequest.objects.filter(next_try_at__lte=now).order_by("id")
            asked = due.select_for_update(skip_locked=True).first()
            if asked is None:
                return
            try:
                if now - asked.created_at < LIFETIME:
                    _send(asked.email)
                asked.delete()
            except (OSError, ValueError) as error:  # SMTP's errors are OSErrors
                logger.error("A password reset mail was not sent: %s", type(error).__name__)
                asked.next_try_at = now + RETRY_AFTER
                asked.save()


def confirm(token: str, new_password: str) -> None:
    live = ResetToken.objects.filter(digest=tokens.digest(token), expires_at__gt=timezone.now())
    with transaction.atomic():
        owner = Account.objects.filter(id__in=live.values("account"), is_active=True)
        account = owner.select_for_update().first()
        # Deleted under the account's lock, so that of two racing uses only one finds it.
        if account is None or not live.delete()[0]:
            raise invalid("token", "This link is used or expired; ask again.", "invalid_token")
        services.set_password(account, new_password)
        account.save()


@transaction.atomic
def _send(email: str) -> None:
    now = timezone.now()
    account = Account.objects.filter(email=email, is_active=True, is_guest=False).first()
    if not account or account.reset_tokens.filter(expires_at__gt=now).count() >= MAX_LIVE_LINKS:
        return
    token = secrets.token_urlsafe(32)
    account.reset_tokens.create(digest=tokens.digest(token), expires_at=now + LIFETIME)
    text = _MAIL.format(username=account.username, url=settings.PUBLIC_URL, token=token)
    send_mail("Reset your Rollbook password", text, None, [email])
