"""Give a merged guest's friends and blocks to the account. No limit refuses any of them."""

from collections.abc import Sequence
from typing import TypeVar
from uuid import UUID

from django.db.models import Q, QuerySet

from accounts import contact
from accounts.friends.models import Block, Friendship, Relation
from config.models import Job
from config.queues.jobs import JobQueue
from config.sql import lock_rows

Kind = TypeVar("Kind", bound=Relation)


def take_over(guest_id: UUID, account_id: UUID) -> None:
    """Move each relation that the account lacks. The rest are erased with the guest."""
    both = [guest_id, account_id]
    for relation in (Friendship, Block):
        lock_rows(relation.objects.filter(Q(account__in=both) | Q(other__in=both)))
    _move(Block.objects.all(), guest_id, account_id)
    apart = contact.kept_from(account_id)
    Friendship.objects.filter(_between(both, apart)).delete()
    # Two states differ if one is a friendship, or if each side has asked the other.
    own = dict(Friendship.objects.filter(account=account_id).values_list("other", "state"))
    guests = Friendship.objects.filter(account=guest_id).values_list("other", "state")
    agreed = {other for other, state in guests if own.get(other, state) != state}
    Friendship.objects.filter(_between([account_id], agreed)).update(state=Friendship.State.FRIEND)
    _move(Friendship.objects.all(), guest_id, account_id)
    # Either one's blocks now apply to the other's lobbies, sheets and contests too.
    blocks = Block.objects.filter(_between([account_id], apart - {guest_id}))
    PARTINGS.add_all(Job(subject_id=pk) for pk in blocks.values_list("id", flat=True))


def _between(these: list[UUID], those: set[UUID]) -> Q:
    return Q(account__in=these, other__in=those) | Q(account__in=those, other__in=these)


def _move(rows: QuerySet[Kind], guest_id: UUID, account_id: UUID) -> None:
    for near, far in [("account", "other"), ("other", "account")]:
        known = rows.filter(**{near: account_id}).values(far)
        is_new = ~Q(**{f"{far}__in": known}) & ~Q(**{far: account_id})
        rows.filter(is_new, **{near: guest_id}).update(**{near: account_id})


def _part(jobs: Sequence[Job]) -> None:
    blocks = Block.objects.filter(id__in=[job.subject_id for job in jobs])
    for pair in blocks.values_list("account", "other"):
        contact.parted.send(None, pair=pair)


# A job's subject is a block.
PARTINGS = JobQueue("blocks after merges", _part)
