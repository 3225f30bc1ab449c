"""The text of each kind of mail, and the creation of the link in it."""

from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from babel.dates import format_date
from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from accounts import tokens
from accounts.models import Account, EmailChange, Mail
from config import languages

RESET_LIFETIME = timedelta(hours=1)
VERIFICATION_LIFETIME = timedelta(days=1)
# The cap on an account's recent links of one kind. More mail would only flood the inbox, where the
# earlier links still work.
MAX_LIVE_LINKS = 3

_PASSWORD_RESET = gettext_lazy("""\
Hello {username},

To choose a new {site} password, open this link within an hour. It works once.

{link}

If an app asks for a reset token, it is: {token}

If you did not ask for this, ignore it: your password stays as it is.
""")

_EMAIL_CHANGE = gettext_lazy("""\
Hello,

This address is no longer the email of the {site} account {username}.
If you changed or removed it yourself, there is nothing to do.

If you did not, open this link by {day}, {time} UTC. It puts this address back,
signs every device out, unlinks any other way to sign in, and sends you a link to choose a
new password.

{link}

If an app asks for an undo token, it is: {token}
""")

_VERIFICATION = gettext_lazy("""\
Hello {username},

To confirm that this is the email of your {site} account, open this link within a day.

{link}

If an app asks for a verification token, it is: {token}

If that account is not yours, ignore this, and do not open the link.
""")


class Letter(NamedTuple):
    subject: str
    text: str
    headers: Mapping[str, str] = {}


# A feature adds the function that composes its kind of mail, or returns None if it is needless.
FEATURE_WRITERS: dict[str, Callable[[Mail], Letter | None]] = {}


@transaction.atomic
def write(mail: Mail) -> Letter | None:
    """Compose the mail and activate its link. Return None if the mail is no longer needed."""
    # Derive the same token on every retry, because an attempt that timed out may still have been
    # delivered.
    token = salted_hmac(mail.kind, f"{mail.pk} {mail.nonce}", algorithm="sha256").hexdigest()[:40]
    writers: dict[str, Callable[[Mail, str], Letter | None]] = {
        Mail.Kind.PASSWORD_RESET: _password_reset,
        Mail.Kind.EMAIL_CHANGE: _email_change,
        Mail.Kind.VERIFICATION: _verification,
    }
    if mail.kind in writers:
        return writers[mail.kind](mail, token)
    return FEATURE_WRITERS[mail.kind](mail) if mail.kind in FEATURE_WRITERS else None


def _password_reset(mail: Mail, token: str) -> Letter | None:
    now, digest = timezone.now(), tokens.digest(token)
    owner = Account.objects.filter(email=mail.email, is_active=True, is_guest=False)
    # Lock the account, so that this link cannot be created just after a change of address has
    # invalidated the others.
    account = owner.select_for_update(no_key=True, nowait=True).first()
    if not account or now - mail.created_at >= RESET_LIFETIME:
        return None
    other_links = account.reset_tokens.filter(expires_at__gt=now).exclude(digest=digest)
    if other_links.count() >= MAX_LIVE_LINKS:
        return None
    lasting = {"expires_at": now + RESET_LIFETIME}
    account.reset_tokens.update_or_create(digest=digest, defaults=lasting)
    return _fill(
        gettext_lazy("Reset your {site} password"),
        _PASSWORD_RESET,
        account,
        "reset-password",
        token,
    )


def _email_change(mail: Mail, token: str) -> Letter | None:
    live = EmailChange.objects.filter(mail=mail, expires_at__gt=timezone.now())
    change = live.select_related("account").first()
    if not change:
        return None
    live.update(digest=tokens.digest(token))
    subject = gettext_lazy("The email of your {site} account was changed")
    with languages.using(change.account.language):
        day, time = _day(change.expires_at), f"{change.expires_at:%H:%M}"
    return _fill(
        subject, _EMAIL_CHANGE, change.account, "undo-email-change", token, day=day, time=time
    )


def _verification(mail: Mail, token: str) -> Letter | None:
    now, digest = timezone.now(), tokens.digest(token)
    owner = Account.objects.filter(email=mail.email, is_active=True, email_verified=False)
    # Lock the account for the same reason as in `_password_reset`.
    account = owner.select_for_update(no_key=True, nowait=True).first()
    if not account or now - mail.created_at >= VERIFICATION_LIFETIME:
        return None
    expires_at = now + VERIFICATION_LIFETIME
    this_hour = account.verification_tokens.filter(expires_at__gt=expires_at - timedelta(hours=1))
    if this_hour.exclude(digest=digest).count() >= MAX_LIVE_LINKS:
        return None
    account.verification_tokens.update_or_create(digest=digest, defaults={"expires_at": expires_at})
    return _fill(
        gettext_lazy("Confirm your email for {site}"), _VERIFICATION, account, "verify-email", token
    )


def _day(moment: datetime) -> str:
    locale = languages.locale()
    # Babel's English is American, which puts the month first.
    return format_date(moment, "dd MMMM y" if str(locale) == "en" else "long", locale)


def _fill(
    subject: StrOrPromise,
    text: StrOrPromise,
    account: Account,
    page: str,
    token: str,
    **words: object,
) -> Letter:
    words |= {"site": settings.SITE_NAME, "username": account.username, "token": token}
    words["link"] = f"{settings.PUBLIC_URL}/{page}#{token}"
    with languages.using(account.language):
        return Letter(subject.format_map(words), text.format_map(words))
