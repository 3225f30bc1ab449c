"""Creating, changing and deleting accounts.

Hashing a password is slow, so it is done before any transaction begins.
"""

import secrets
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.hashers import make_password
from django.contrib.sessions.models import Session
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import email_changes, names, tokens, user_content
from accounts.models import Account
from accounts.personal_data import ERASERS
from accounts.preferences import Invitations, NoticeKind, ProfileVisibility
from config.api.problems import Problem, as_invalid, invalid


def sign_up(username: str, password: str, email: str = "", language: str | None = None) -> Account:
    hashed = make_password(password)
    account = Account(username=username, email=email, password=hashed, language=language)
    save(account)
    return account


def create_guest(language: str | None = None) -> Account:
    account = Account(username=f"guest-{secrets.token_hex(6)}", is_guest=True, language=language)
    account.set_unusable_password()
    save(account)
    return account


def sign_in(name_or_email: str, password: str) -> Account:
    if "@" in name_or_email:
        account = Account.objects.filter(email=name_or_email.lower()).first()
    else:
        account = Account.objects.named(name_or_email)
    if account is None:
        # Take as long as a wrong password would, so that timing does not reveal unknown names.
        make_password(password)
    elif account.check_password(password):
        if account.is_active:
            return account
        raise suspended()
    raise _wrong_credentials()


@transaction.atomic
def add_device(account: Account, device: str) -> str:
    """Issue a token, unless the account was closed or its password changed since it was read."""
    unchanged = Account.objects.filter(id=account.id, password=account.password, is_active=True)
    if not unchanged.select_for_update().first():
        raise _wrong_credentials()
    return tokens.issue(account, device)


def update(
    account_id: UUID,
    username: str | None = None,
    email: str | None = None,
    current_password: str | None = None,
    invitations: Invitations | None = None,
    muted: Collection[NoticeKind] | None = None,
    display_name: str | None = None,
    profile: ProfileVisibility | None = None,
    show_online: bool | None = None,
    turn_mail: bool | None = None,
    language: str | None = None,
) -> Account:
    """Change what is not None. An empty `email`, `display_name` or `language` clears it."""
    with editing(account_id, current_password) as account:
        if display_name is not None:
            account.display_name = _display_name(display_name, account.display_name)
        account.profile = profile or account.profile
        account.invitations = invitations or account.invitations
        if muted is not None:
            account.muted = [kind.value for kind in NoticeKind if kind in muted]
        if show_online is not None:
            account.show_online = show_online
        if turn_mail is not None:
            account.turn_mail = turn_mail
        if language is not None:
            account.language = language or None
        account.username = username or account.username
        if email is not None:
            email_changes.replace(account, email)
    return account


def _display_name(name: str, current: str | None) -> str | None:
    with as_invalid("display_name"):
        return names.clean_display_name(name, current) if name else None


def upgrade(
    account_id: UUID,
    username: str,
    password: str,
    email: str | None = None,
    language: str | None = None,
) -> Account:
    hashed = make_password(password)
    with editing(account_id) as account:
        if not account.is_guest:
            raise Problem(409, "not_a_guest", _("This is a full account already."))
        account.username, account.password, account.is_guest = username, hashed, False
        account.language = language or account.language
        if email is not None:
            email_changes.replace(account, email)
    return account


def change_password(account_id: UUID, current: str | None, new: str, keep_token: UUID) -> None:
    as_read = Account.objects.get(id=account_id)
    if as_read.is_guest:
        raise Problem(409, "guest_account", _("A guest has no password; use /me/upgrade."))
    proof = current if as_read.has_password else None
    hashed = make_password(new)
    with editing(account_id, proof) as account:
        if account.has_password and proof is None:
            raise invalid("current_password", _("This field is required."), "required")
        account.password = hashed
        account.sign_out(keep_token)


def set_password(account: Account, password: str, keep_token: UUID | None = None) -> None:
    """Set the password, sign out the other devices, and invalidate any reset link.

    The caller must save the account.
    """
    account.password = make_password(password)
    account.sign_out(keep_token)


def deactivate(account_id: UUID) -> None:
    """Ban the account, and clean up what it put in front of others.

    Its reset links and admin sessions are deleted. Its tokens are kept, and work again if it is
    reactivated.
    """
    with transaction.atomic():
        account = Account.objects.select_for_update().get(id=account_id)
        account.is_active = False
        account.save(update_fields=["is_active"])
        account.void_reset_links()
        user_content.clean_up_after(account_id)
        end_admin_sessions(account_id)


def end_admin_sessions(account_id: UUID) -> None:
    for session in Session.objects.all():  # Only staff have sessions, so there are few.
        if session.get_decoded().get(SESSION_KEY) == str(account_id):
            session.delete()


def delete(account_id: UUID, current_password: str | None = None) -> None:
    """Erase the account's personal data, and keep its row as a tombstone.

    Games refer to accounts by id, so the opponents' games stay complete.
    """
    with editing(account_id, current_password) as account:
        for erase in ERASERS:
            erase(account)
        account.set_unusable_password()
        account.set_email(None)
        account.username = account.last_login = account.last_seen_on = account.language = None
        account.display_name, account.profile = None, ProfileVisibility.PUBLIC
        account.is_active = account.is_staff = account.is_superuser = False
        account.invitations, account.muted = Invitations.ANYONE, []
        account.show_online, account.turn_mail = True, False
        account.deleted_at = timezone.now()


def suspended() -> Problem:
    """Return the 401 for a banned account. Raise it only after checking the credentials."""
    detail = _(
        "This account is suspended. The site's staff can tell you why, and send you your data."
    )
    return Problem(401, "invalid_credentials", detail, suspended=True)


def _wrong_credentials() -> Problem:
    return Problem(401, "invalid_credentials", _("That name and password do not match an account."))


@contextmanager
def editing(account_id: UUID, password: str | None = None) -> Iterator[Account]:
    """Lock the account, yield it for changes, and then save it.

    If `password` is given, it must be the account's. For an account with no password, "" is the
    correct one.
    """
    proven = None
    if password is not None:
        as_read = Account.objects.get(id=account_id)
        is_right = as_read.check_password(password) if as_read.has_password else not password
        proven = as_read.password if is_right else None
    # Lock the row, so that an edit that races with a deletion cannot restore the name.
    with transaction.atomic():
        account = Account.objects.select_for_update().get(id=account_id)
        if account.deleted_at:
            raise Problem(401, "not_authenticated", _("This account has been deleted."))
        if password is not None and proven != account.password:
            raise invalid("current_password", _("This is not your password."), "wrong_password")
        yield account
        save(account)


def save(account: Account) -> None:
    """Save the account, reporting a taken username or email as a validation error."""
    try:
        with transaction.atomic():
            account.save()
    except IntegrityError as error:
        if "email" in str(error).partition("\n")[0]:
            field, detail = "email", _("This email is taken; choose another.")
        else:
            field, detail = "username", _("This username is taken; choose another.")
        raise invalid(field, detail, f"{field}_taken") from None
