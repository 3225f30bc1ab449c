import uuid
from typing import Any, ClassVar

import pgtrigger
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts import name_words, names
from accounts.preferences import Invitations, ProfileVisibility
from config.models import Leased

# `Account.shown_display_name` in SQL.
SHOWN_DISPLAY_NAME = "CASE WHEN is_active THEN display_name END"


def _log_change(
    name: str, operation: Any, condition: Any = None, unless: str = ""
) -> pgtrigger.Trigger:
    """Return a trigger that adds one of the types in `accounts.changes` to the change log.

    Accounts are written from many places, some of them in bulk, and a trigger misses none.
    """
    guard = unless and f"IF {unless} THEN RETURN NULL; END IF;"
    return pgtrigger.Trigger(
        name=f"log_{name}",
        when=pgtrigger.After,
        operation=operation,
        condition=condition,
        func=f"""{guard}
            INSERT INTO config_change (type, subject_id, data)
            VALUES ('account.{name}', NEW.id, jsonb_build_object('account_id', NEW.id));
            RETURN NULL;
        """,
    )


class AccountManager(BaseUserManager["Account"]):
    def named(self, name_or_id: str) -> "Account | None":
        """Return the account with this id or this username, ignoring case and Unicode form."""
        try:
            return self.filter(id=uuid.UUID(name_or_id.strip())).first()
        except ValueError:
            key = names.key(name_or_id)
            return self.filter(username_key=key).first() if key.isprintable() else None

    def get_by_natural_key(self, username: str | None) -> "Account":
        return self.get(username_key=names.key(username or ""))

    def create_superuser(self, username: str, password: str | None = None) -> "Account":
        account = Account(username=username, is_staff=True, is_superuser=True)
        account.set_password(password)
        account.save()
        return account


class Account(AbstractBaseUser, PermissionsMixin):
    """A player or a member of staff.

    A deleted account stays as a tombstone: a row with its id and no personal data.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    username = models.CharField(
        max_length=30, unique=True, null=True, validators=[names.validate_username]
    )
    username_key = models.TextField(unique=True, null=True, editable=False)
    display_name = models.CharField(max_length=names.MAX_DISPLAY_NAME, null=True, blank=True)
    profile = models.TextField(default=ProfileVisibility.PUBLIC.value, db_default="public")
    email = models.EmailField(unique=True, null=True, blank=True)
    email_verified = models.BooleanField(default=False, db_default=False)
    is_guest = models.BooleanField(default=False)
    is_simulated = models.BooleanField(default=False)
    is_staff = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True, blank=True)
    last_seen_on = models.DateField(null=True, editable=False)  # It outlives the account's tokens.
    invitations = models.TextField(default=Invitations.ANYONE.value, db_default="anyone")
    # The kinds of notice not to send by push or webhook.
    muted = ArrayField(models.TextField(), default=list, db_default=[], blank=True)
    show_online = models.BooleanField(default=True, db_default=True)
    turn_mail = models.BooleanField(default=False, db_default=False)
    language = models.TextField(null=True, blank=True)  # Null until its owner chooses one.

    objects: ClassVar[AccountManager] = AccountManager()

    USERNAME_FIELD = "username"

    _password: str | None

    class Meta:
        indexes = [
            GinIndex(name_words.of_username(), condition=Q(is_guest=False), name="username_words"),
        ]
        triggers = [
            _log_change("created", pgtrigger.Insert),
            _log_change(
                "changed",
                pgtrigger.Update,
                pgtrigger.Condition(
                    "NEW.deleted_at IS NULL AND "
                    "(OLD.username, OLD.display_name, OLD.profile, OLD.is_guest, OLD.is_active) "
                    "IS DISTINCT FROM "
                    "(NEW.username, NEW.display_name, NEW.profile, NEW.is_guest, NEW.is_active)"
                ),
            ),
            _log_change(
                "deleted",
                pgtrigger.Update,
                pgtrigger.AnyChange("deleted_at"),
                unless="EXISTS (SELECT FROM accounts_merge WHERE guest_id = NEW.id)",
            ),
        ]

    def __str__(self) -> str:
        return self.username or f"deleted account {self.id}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.username:
            self.username = names.tidy(self.username)
        self.username_key = self.username and names.key(self.username)
        self.email = self.email.lower() if self.email else None
        # `_password` is set when the password is changed through Django itself, by the admin's form
        # or `changepassword`. Those changes must sign devices out too.
        has_new_password = self._password is not None and not self._state.adding
        super().save(*args, **kwargs)
        if has_new_password:
            self.sign_out()

    @property
    def has_password(self) -> bool:
        return self.has_usable_password()

    @property
    def shown_display_name(self) -> str | None:
        """The display name that others see. A ban hides it."""
        return self.display_name if self.is_active else None

    @property
    def is_banned(self) -> bool:
        return not self.is_active and self.deleted_at is None

    def set_email(self, email: str | None) -> None:
        """Set the email, and invalidate the reset and verification links sent to the old one.

        The caller must save the account.
        """
        self.void_reset_links()
        self.verification_tokens.all().delete()
        kinds = [Mail.Kind.VERIFICATION, Mail.Kind.TURN_REMINDER]
        Mail.objects.filter(kind__in=kinds, email=self.email or "").delete()
        self.email_verified &= email == self.email
        self.email = email

    def sign_out(self, keep_token: uuid.UUID | None = None) -> None:
        self.tokens.exclude(id__in=[keep_token] if keep_token else []).delete()
        self.void_reset_links()

    def void_reset_links(self) -> None:
        self.reset_tokens.all().delete()
        Mail.objects.filter(kind=Mail.Kind.PASSWORD_RESET, email=self.email or "").delete()


class Token(models.Model):
    """One signed-in device. Only the token's SHA-256 is kept."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    account = models.ForeignKey(Account, models.CASCADE, related_name="tokens")
    digest = models.BinaryField(unique=True)
    device = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.id)


class Merge(models.Model):
    """A guest that an account took over. It is permanent, because events keep the guest's id."""

    guest = models.OneToOneField(Account, models.PROTECT, primary_key=True, related_name="+")
    account = models.ForeignKey(Account, models.PROTECT, related_name="merges")
    token_digest = models.BinaryField()  # of the guest's token, by which a retry is recognised
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"merge of {self.guest_id}"


class EmailChange(models.Model):
    """An email address that an account replaced. Its owner may undo the change until it expires."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="email_changes")
    old_email = models.EmailField(db_index=True)
    # The hash of the undo link's token, set when the mail is sent.
    digest = models.BinaryField(unique=True, null=True)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"email change {self.pk}"


class Mail(Leased):
    """A queued mail. Its text is composed when it is sent, so that no link is ever stored."""

    class Kind(models.TextChoices):
        PASSWORD_RESET = "password_reset"
        EMAIL_CHANGE = "email_change"
        VERIFICATION = "verification"
        TURN_REMINDER = "turn_reminder"

    kind = models.CharField(max_length=30, choices=Kind, default=Kind.PASSWORD_RESET)
    email = models.EmailField()
    email_change = models.ForeignKey(EmailChange, models.CASCADE, null=True, blank=True)
    subject_id = models.UUIDField(null=True, blank=True)  # What a feature's mail is about.
    nonce = models.UUIDField(default=uuid.uuid4, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.kind} mail {self.pk}"


class ResetToken(models.Model):
    """A password reset link that was sent. Only the token's SHA-256 is kept."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="reset_tokens")
    digest = models.BinaryField(unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"reset token {self.pk}"


class VerificationToken(models.Model):
    """A link that was sent to verify an account's email. Only the token's SHA-256 is kept."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="verification_tokens")
    digest = models.BinaryField(unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"verification token {self.pk}"


class FirstAnswer(models.Model):
    """The stored response to a request with an `Idempotency-Key`, which its retries get too."""

    key_hash = models.UUIDField(primary_key=True)
    request_hash = models.UUIDField()
    # Null if a key sent the request.
    account = models.ForeignKey(Account, models.CASCADE, null=True, related_name="first_answers")
    status = models.PositiveSmallIntegerField(default=0)
    location = models.TextField(blank=True)
    body = models.TextField(blank=True)
    language = models.TextField(default="en", db_default="en")  # That of the text in the body.
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"answer to {self.key_hash}"
