"""Read friendships and blocks, and search for players."""

from collections.abc import Collection, Iterable
from enum import StrEnum
from typing import Any
from uuid import UUID

from django.db.models import F, Q, QuerySet
from django.db.models.functions import Collate

from accounts import contact, name_words, names
from accounts.friends.models import Block, Friendship
from accounts.models import Account

BLOCKED = "blocked"


def blocked_pairs(
    account_ids: Collection[UUID], others: Collection[UUID] | None, **_: Any
) -> Iterable[tuple[UUID, UUID]]:
    by, of = Q(account__in=account_ids), Q(other__in=account_ids)
    if others is not None:
        by, of = by & Q(other__in=others), of & Q(account__in=others)
    return Block.objects.filter(by | of).values_list("account_id", "other_id")


def friend_ids(account_id: UUID, **_: Any) -> Iterable[UUID]:
    friends = Friendship.objects.filter(account_id=account_id, state=Friendship.State.FRIEND)
    return friends.values_list("other_id", flat=True)


def relations(viewer: UUID | None, others: Collection[UUID]) -> dict[UUID, str]:
    """Return the viewer's relation to each of `others`. Only the blocker is told of a block."""
    if viewer is None:
        return {}
    theirs = Q(account_id=viewer, other__in=others)
    blocked = Block.objects.filter(theirs).values_list("other_id", flat=True)
    states = Friendship.objects.filter(theirs).values_list("other_id", "state")
    return dict(states) | dict.fromkeys(blocked, BLOCKED)


class Match(StrEnum):
    """Which part of a name a search is compared with."""

    START = "start"
    WORDS = "words"


def search(
    viewer: UUID | None, start: str, after: str, match: Match = Match.START
) -> QuerySet[Account]:
    """Find the full accounts that match `start`, in order of name, after the name key `after`."""
    hidden = contact.kept_from(viewer) if viewer else ()
    found = Account.objects.filter(is_guest=False, is_active=True).exclude(id__in=hidden)
    if match == Match.WORDS and (words := name_words.in_search(start)):
        # No index has this collation. If one could supply the order, Postgres might walk it and
        # split every name on the way, instead of looking the words up in their own index.
        found = found.filter(name_words.start_with(words)).alias(key=Collate("username_key", "C"))
    else:
        found = found.filter(username_key__startswith=names.key(start)).alias(key=F("username_key"))
    return found.filter(key__gt=after).order_by("key")
