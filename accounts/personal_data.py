"""The registry of personal data, for exporting it, erasing it and merging it.

Each app registers its own exporters, erasers and takeovers in its `personal_data.py`.
"""

from collections.abc import Callable, Collection, Iterable
from datetime import datetime
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from django.db.models import QuerySet
from msgspec import Struct

from accounts.api.answers import Device, FormerEmail, LastSeen
from accounts.changes import ACCOUNT_DELETED, AccountChange
from accounts.models import Account, EmailChange, FirstAnswer, Merge, Token
from accounts.tokens import Caller
from config.sql import lock_rows

Rows = TypeVar("Rows", bound=Callable[[Caller], Iterable[Struct]])
Eraser = TypeVar("Eraser", bound=Callable[[Account], None])
Takeover = TypeVar("Takeover", bound=Callable[[Account, Account], None])
Keeper = TypeVar("Keeper", bound=Callable[[Collection[UUID]], Iterable[UUID]])


class Section(NamedTuple):
    row: type[Struct]
    rows: Callable[[Caller], Iterable[Struct]]


SECTIONS: dict[str, Section] = {}
# The sections that differ when staff export a player's data, with the functions for their rows.
FOR_STAFF: dict[str, Callable[[Caller], Iterable[Struct]]] = {}
# The sections that are added when a key exports a player's data.
FOR_KEYS: dict[str, Section] = {}
ERASERS: list[Callable[[Account], None]] = []
TAKEOVERS: list[Callable[[Account, Account], None]] = []
KEEPERS: list[Callable[[Collection[UUID]], Iterable[UUID]]] = []


def exports(name: str, row: type[Struct]) -> Callable[[Rows], Rows]:
    """Register a function whose rows become the list `name` in `/me/export`.

    The export is streamed, and other requests use the connection between its rows, so the function
    must not hold a database cursor open.
    """

    def declare(rows: Rows) -> Rows:
        SECTIONS[name] = Section(row, rows)
        return rows

    return declare


def exports_to_staff(name: str) -> Callable[[Rows], Rows]:
    """Register a function that replaces the list `name` when staff or a key export a player.

    A section needs one if it holds anything that staff must not learn, such as a share code.
    """

    def declare(rows: Rows) -> Rows:
        FOR_STAFF[name] = rows
        return rows

    return declare


def exports_to_keys(name: str, row: type[Struct]) -> Callable[[Rows], Rows]:
    """Register a list `name` that is only in a key's export, because only keys may see its rows."""

    def declare(rows: Rows) -> Rows:
        FOR_KEYS[name] = Section(row, rows)
        return rows

    return declare


def erases(eraser: Eraser) -> Eraser:
    """Register a function to run in the transaction that deletes an account.

    The account's row stays as a tombstone, so nothing is deleted by cascade.
    """
    ERASERS.append(eraser)
    return eraser


def takes_over(takeover: Takeover) -> Takeover:
    """Register a function to run, with a guest and an account, in the transaction that merges them.

    Both are locked. It should give the account what was the guest's, and may raise a `Problem` to
    refuse the merge. The guest is then deleted, so the erasers get whatever is left.
    """
    TAKEOVERS.append(takeover)
    return takeover


def keeps_guests(keeper: Keeper) -> Keeper:
    """Register a function that is given some guests' ids, and returns those that have played.

    A host can have idle guests deleted. An app must name each guest for whom it holds something
    that they or others would miss. Its query needs an index.
    """
    KEEPERS.append(keeper)
    return keeper


def named_in(rows: QuerySet[Any], field: str, account_ids: Collection[UUID]) -> set[UUID]:
    """Return those of the accounts that are in this field of any of the rows."""
    naming = rows.filter(**{f"{field}__in": account_ids})
    return set(naming.order_by().values_list(field, flat=True).distinct())


class MergedGuest(Struct):
    """A guest that you took over. The events of its games still have its id."""

    guest_id: UUID
    merged_at: datetime


@exports("merged_guests", MergedGuest)
def _merged_guests(me: Caller) -> list[MergedGuest]:
    merges = Merge.objects.filter(account_id=me.pk).order_by("created_at")
    return [MergedGuest(each.guest_id, each.created_at) for each in merges]


@exports("devices", Device)
def _devices(me: Caller) -> list[Device]:
    return [Device.of(token, me) for token in Token.objects.filter(account_id=me.pk)]


@exports("former_emails", FormerEmail)
def _former_emails(me: Caller) -> list[FormerEmail]:
    changes = EmailChange.objects.filter(account_id=me.pk).order_by("id")
    return [FormerEmail(change.old_email, change.created_at) for change in changes]


@exports("last_seen", LastSeen)
def _last_seen(me: Caller) -> list[LastSeen]:
    days = Account.objects.filter(id=me.pk).values_list("last_seen_on", flat=True)
    return [LastSeen(day) for day in days if day]


@erases
def _erase(account: Account) -> None:
    account.sign_out()
    # Readers of the change log may still hold data under its guests' ids.
    ACCOUNT_DELETED.record(*(AccountChange(each.guest_id) for each in account.merges.all()))
    account.email_changes.all().delete()
    account.first_answers.all().delete()
    # An answer that was stored for a key belongs to no account, but may describe this one.
    lock_rows(FirstAnswer.objects.filter(account=None, body__contains=str(account.id))).delete()
