"""Undo links, which let an account's previous email address reverse a change of address.

Someone who has stolen an account can get undo links too, by changing the address again. So an
earlier link takes priority: using a link invalidates all later links, and no earlier one.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import letters, resets, tokens
from accounts.models import Account, EmailChange, Mail
from config.api.problems import invalid

LIFETIME = timedelta(days=7)

# Sent with the locked `account` when a change is undone. Receivers remove any other sign-in method
# that a thief may have added.
undone = Signal()


def replace(account: Account, email: str) -> None:
    """Set the email of a locked account ("" removes it), and mail the old one an undo link.

    The caller must save the account.
    """
    if email.lower() == (account.email or ""):
        return
    # Guests get no undo link. Undoing signs every device out, and a guest has no password to reset,
    # so they would lose the account.
    if account.email and not account.is_guest:
        _offer_undo(account, account.email)
    account.set_email(email)


@transaction.atomic
def undo(token: str) -> None:
    """Restore the old address, sign every device out, and mail a password reset link."""
    link = _live().filter(digest=tokens.digest(token))
    concerned = Q(id__in=link.values("account")) | Q(email__in=link.values("old_email"))
    locked = list(Account.objects.filter(concerned).order_by("id").select_for_update())
    # Read the link while holding the account's lock, so that only one of two concurrent requests
    # can use it.
    change = link.filter(account__is_active=True).select_related("account").first()
    if change is None:
        raise invalid("token", _("This link is used or expired."), "invalid_token")
    account, address = change.account, change.old_email

    # Take the address away from any account that has claimed it since. Using the link proves
    # ownership of the address, which that account has not proved.
    for holder in locked:
        if holder.email == address and holder != account:
            holder.set_email(None)
            holder.save()
    since = EmailChange.objects.filter(id__gte=change.id)
    since.filter(Q(account=account) | Q(old_email=address)).delete()
    if account.email != address:
        _renew_earlier_link(change)

    account.sign_out()
    account.set_email(address)
    account.set_unusable_password()  # A thief may know the password, or have chosen it.
    account.save()
    undone.send(Account, account=account)
    resets.request(address)


def expired() -> QuerySet[EmailChange]:
    """Return the changes that expired so long ago that `_renew_earlier_link` cannot need them."""
    return EmailChange.objects.filter(expires_at__lte=timezone.now() - LIFETIME)


def _live() -> QuerySet[EmailChange]:
    return EmailChange.objects.filter(expires_at__gt=timezone.now())


def _offer_undo(account: Account, address: str) -> None:
    offered = _live().filter(account=account, old_email=address)
    expires_at = timezone.now() + LIFETIME
    if offered.count() >= letters.MAX_LIVE_LINKS:
        offered.update(expires_at=expires_at)
    else:
        _mail(account.email_changes.create(old_email=address, expires_at=expires_at))


def _renew_earlier_link(later: EmailChange) -> None:
    """Send a fresh undo link to the address being replaced, if it had a valid link before `later`.

    An owner who changes the address back by hand causes an undo link to be sent to the thief's
    address. That link expires after the owner's, so the thief could wait and then use it. Renewing
    the owner's earlier link lets them undo that too.
    """
    earlier = later.account.email_changes.filter(
        old_email=later.account.email or "", expires_at__gt=later.created_at
    )
    if change := earlier.order_by("id").first():
        change.expires_at = timezone.now() + LIFETIME
        change.save(update_fields=["expires_at"])
        _mail(change)


def _mail(change: EmailChange) -> None:
    Mail.objects.create(kind=Mail.Kind.EMAIL_CHANGE, email=change.old_email, email_change=change)
