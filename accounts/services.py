"""Creating, changing and deleting accounts."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts import tokens
from accounts.models import Account, ResetRequest
from config.api.problems import Problem, invalid


def sign_up(username: str, password: str, email: str = "") -> Account:
    account = Account(username=username, email=email, password=make_password(password))
    _save(account)
    return account


def create_guest() -> Account:
    account = Account(username=f"guest-{secrets.token_hex(6)}", is_guest=True)
    account.set_unusable_password()
    _save(account)
    return account


def sign_in(name_or_email: str, password: str) -> Account:
    if "@" in name_or_email:
        account = Account.objects.filter(email=name_or_email.lower()).first()
    else:
        account = Account.objects.named(name_or_email)
    if account is None:
        make_password(password)  # take as long as a wrong password does
    elif account.check_password(password) and account.is_active:
        return account
    raise _wrong_credentials()


@transaction.atomic
def add_device(account: Account, device: str) -> str:
    """A new token, unless the password was changed or the account closed since it was read."""
    unchanged = Account.objects.filter(id=account.id, password=account.password, is_active=True)
    if not unchanged.select_for_update().first():
        raise _wrong_credentials()
    return tokens.issue(account, device)


def update(account_id: UUID, username: str | None = None, email: str | None = None) -> Account:
    with _editing(account_id) as account:
        account.username = username or account.username
        if email is not None and email.lower() != (account.email or ""):
            account.email = email
            account.reset_tokens.all().delete()
    return account


def upgrade(account_id: UUID, username: str, password: str, email: str | None = None) -> Account:
    with _editing(account_id) as account:
        if not account.is_guest:
            raise Problem(409, "not_a_guest", "This is a full account already.")
        account.username, account.is_guest = username, False
        account.email = account.email if email is None else email
        account.set_password(password)
    return account


def change_password(account_id: UUID, current: str, new: str, keep_token: UUID) -> None:
    with _editing(account_id) as account:
        if account.is_guest:
            raise Problem(409, "guest_account", "A guest has no password; use /me/upgrade.")
        if not account.check_password(current):
            raise invalid("current_password", "This is not your password.", "wrong_password")
        set_password(account, new, keep_token)


def set_password(account: Account, password: str, keep_token: UUID | None = None) -> None:
    """Also signs out the other devices, and voids any reset link. The caller saves."""
    account.set_password(password)
    account.tokens.exclude(id__in=[keep_token] if keep_token else []).delete()
    account.reset_tokens.all().delete()


def delete(account_id: UUID) -> None:
    """Leave a tombstone: games name accounts by id, so opponents' games stay whole."""
    with _editing(account_id) as account:
        ResetRequest.objects.filter(email=account.email or "").delete()
        account.tokens.all().delete()
        account.reset_tokens.all().delete()
        account.set_unusable_password()
        account.username = account.email = account.last_login = None
        account.is_active = account.is_staff = account.is_superuser = False
        account.deleted_at, account.winding_up = timezone.now(), True


def _wrong_credentials() -> Problem:
    return Problem(401, "invalid_credentials", "That name and password do not match an account.")


@contextmanager
def _editing(account_id: UUID) -> Iterator[Account]:
    # Locked, so that an edit which races a deletion cannot write the name back.
    with transaction.atomic():
        account = Account.objects.select_for_update().get(id=account_id)
        if account.deleted_at:
            raise Problem(401, "not_authenticated", "This account has been deleted.")
        yield account
        _save(account)


def _save(account: Account) -> None:
    try:
        with transaction.atomic():
            account.save()
    except IntegrityError as error:
        field = "email" if "email" in str(error).partition("\n")[0] else "username"
        raise invalid(field, f"This {field} is taken; choose another.", f"{field}_taken") from None
