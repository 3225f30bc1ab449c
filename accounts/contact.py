"""Checks of whether one account may contact another.

Features supply the blocks and friendships by connecting to the signals below. If none is connected,
nobody is blocked.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from uuid import UUID

from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils.translation import gettext as _

from accounts.models import Account
from accounts.preferences import Invitations
from config.api.problems import Problem
from config.signals import Question

# Receivers get `account_ids` and `others` (None means anyone). They return the pairs of accounts,
# one from each group, that have a block between them.
blocks_sought = Question()
# Receivers get `account_id`, and return the ids of its friends.
friends_sought = Question()
# Sent with `pair` after a block between two accounts is committed. Receivers cancel what the two
# had pending together, such as invitations.
parted = Signal()


def kept_apart(
    account_ids: Collection[UUID], others: Collection[UUID] | None = None
) -> defaultdict[UUID, set[UUID]]:
    """Map each account to the accounts that it has blocked or that have blocked it."""
    apart = defaultdict[UUID, set[UUID]](set)
    for pairs in blocks_sought.ask(account_ids=account_ids, others=others):
        for one, other in pairs:
            apart[one].add(other)
            apart[other].add(one)
    return apart


def blocks_among(account_ids: Collection[UUID]) -> list[tuple[UUID, UUID]]:
    """Return the blocks between any two of these accounts, each as (blocker, blocked)."""
    if len(account_ids) < 2:
        return []
    answers = blocks_sought.ask(account_ids=account_ids, others=account_ids)
    return [pair for pairs in answers for pair in pairs]


def kept_from(account_id: UUID, others: Collection[UUID] | None = None) -> set[UUID]:
    """Return the accounts that this one has blocked or been blocked by, among `others` if given."""
    return kept_apart([account_id], others)[account_id]


def friends_of(account_id: UUID) -> set[UUID]:
    return set().union(*friends_sought.ask(account_id=account_id))


def require_reachable(account_id: UUID, others: Collection[UUID]) -> None:
    if others and kept_from(account_id, others):
        raise not_available()


def require_invitable(host_id: UUID, invited: Collection[UUID]) -> None:
    """Raise a 403 if an invited account is blocked, inactive, or open only to its friends."""
    require_reachable(host_id, invited)
    for account in Account.objects.filter(id__in=invited):
        is_choosy = account.invitations == Invitations.FRIENDS
        if not account.is_active or (is_choosy and account.id not in friends_of(host_id)):
            raise not_available()


def not_available() -> Problem:
    """Return the 403 for a player who cannot be contacted.

    It is the same for every cause, so that it does not reveal a block.
    """
    return Problem(403, "not_available", _("That player is not available to you."))


def lock(account_ids: Iterable[UUID], *, skip_locked: bool = False) -> QuerySet[Account]:
    """Return the active accounts among these, which are locked as the queryset is read.

    The lock keeps out a deletion, a block and the account's other requests. To avoid deadlocks,
    take it before any other row's. `skip_locked` leaves out any that is locked already.
    """
    accounts = Account.objects.filter(id__in=account_ids, is_active=True)
    return accounts.order_by("id").select_for_update(no_key=True, skip_locked=skip_locked)
