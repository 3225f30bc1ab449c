"""Response bodies of the account routes."""

from datetime import UTC, date, datetime
from typing import ClassVar, Self
from uuid import UUID

from msgspec import Struct

from accounts import models, tokens
from accounts.preferences import Invitations, NoticeKind, ProfileVisibility
from accounts.tokens import Caller


class _Names(Struct, kw_only=True, dict=True):
    display_name: str | None = None
    hidden: bool = False


class Player(_Names):
    """An account as other players see it.

    If `hidden`, its profile is closed to you, and both names are null. Otherwise `username` is null
    only if the account was deleted. `display_name` is null until it is set. It is not unique, so
    show the username too wherever it matters who someone is.
    """

    id: UUID
    username: str | None

    # For `accounts.privacy.reveal`, which reads the account if this is None. It is not a field.
    profile: ClassVar[str | None] = None

    def loaded(self, display_name: str | None, profile: str | None) -> Self:
        """Add what `reveal` would otherwise have to query."""
        self.display_name = display_name
        self.profile = profile  # type: ignore[misc]
        return self

    @classmethod
    def unhidden(cls, account: models.Account) -> Self:
        """Return a player who is named whatever their profile, for the account's own eyes."""
        player = cls(account.id, account.username)
        return player.loaded(account.shown_display_name, ProfileVisibility.PUBLIC)


class Account(Struct):
    """An account as its owner sees it.

    `muted` lists the kinds of notice that are not sent by push or webhook. With `phrase` in it,
    other players' phrases are hidden. `language` is that of mail and push. It is null until it is
    chosen, and they are then in English.
    """

    id: UUID
    username: str
    is_guest: bool
    is_staff: bool
    email: str | None
    created_at: datetime
    invitations: Invitations = Invitations.ANYONE
    muted: list[NoticeKind] = []
    email_verified: bool = False
    has_password: bool = True
    display_name: str | None = None
    profile: ProfileVisibility = ProfileVisibility.PUBLIC
    show_online: bool = True
    turn_mail: bool = False
    language: str | None = None

    @classmethod
    def of(cls, account: models.Account) -> "Account":
        return cls(*(getattr(account, name) for name in cls.__struct_fields__))


class Session(Struct):
    """An account and a new token for it. Store the token: it is never shown again."""

    account: Account
    token: str


class Device(Struct):
    """A signed-in device, which has one token. `last_used_at` is updated about once an hour."""

    id: UUID
    device: str
    current: bool
    created_at: datetime
    last_used_at: datetime
    expires_at: datetime | None

    @classmethod
    def of(cls, token: models.Token, caller: Caller) -> "Device":
        return cls(
            id=token.id,
            device=token.device,
            current=token.id == caller.token_id,
            created_at=token.created_at,
            last_used_at=token.last_used_at,
            expires_at=tokens.expires_at(token.last_used_at, caller.is_guest),
        )


class FormerEmail(Struct):
    """An email address that the account recently replaced, and that was sent an undo link."""

    email: str
    changed_at: datetime


class LastSeen(Struct):
    """The last UTC day on which the account was used. Staff and keys can export it."""

    day: date


EXAMPLE_TIME = datetime(2026, 3, 1, 18, 30, tzinfo=UTC)
EXAMPLE_PLAYER = Player(UUID("7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93"), "ada")
EXAMPLE_ACCOUNT = Account(EXAMPLE_PLAYER.id, "ada", False, False, "ada@example.com", EXAMPLE_TIME)
EXAMPLE_SESSION = Session(EXAMPLE_ACCOUNT, "rb_an-example-token")
EXAMPLE_DEVICE = Device(
    id=UUID("0b9f6c52-83d4-4e0a-b7c1-5f2d9a3e6c18"),
    device="curl/8.5.0",
    current=True,
    created_at=EXAMPLE_TIME,
    last_used_at=EXAMPLE_TIME,
    expires_at=EXAMPLE_TIME + tokens.LIFETIME,
)
