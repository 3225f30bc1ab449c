"""Changes to friendships and blocks.

A change locks both accounts, so that concurrent changes run one after another.
"""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Now
from django.utils.translation import gettext as _

from accounts import contact, news
from accounts.authentication import signed_out
from accounts.friends.models import Block, Friendship
from accounts.models import Account
from accounts.news import News
from accounts.preferences import NoticeKind
from config.api.problems import Problem

MAX_FRIENDS = 1000  # Friend requests that the account has sent count towards this.
MAX_BLOCKS = 1000
REQUEST_LIFETIME = timedelta(days=90)

State = Friendship.State


@transaction.atomic
def befriend(me: UUID, other: UUID) -> str:
    """Send a friend request, or accept the other's. Return the resulting state."""
    if other not in _lock(me, other):
        raise contact.not_available()
    contact.require_reachable(me, [other])
    mine = Friendship.objects.filter(account_id=me, other_id=other).first()
    if mine and mine.state != State.RECEIVED:
        return mine.state
    # Only the caller's limit needs checking. When accepting, the request has counted towards its
    # sender's limit since it was sent.
    if Friendship.objects.filter(~Q(state=State.RECEIVED), account_id=me).count() >= MAX_FRIENDS:
        detail = _("You may have {most} friends and sent requests; remove one first.").format(
            most=MAX_FRIENDS
        )
        raise Problem(409, "too_many_friends", detail)
    if mine:
        Friendship.objects.filter(_between(me, other)).update(state=State.FRIEND)
        news.withdraw(News(me, NoticeKind.FRIEND_REQUEST, other))
        news.tell([News(other, NoticeKind.FRIEND_ACCEPTED, me)])
        return State.FRIEND
    Friendship.objects.create(account_id=me, other_id=other, state=State.SENT)
    Friendship.objects.create(account_id=other, other_id=me, state=State.RECEIVED)
    news.tell([News(other, NoticeKind.FRIEND_REQUEST, me)])
    return State.SENT


@transaction.atomic
def unfriend(me: UUID, other: UUID) -> None:
    """Withdraw a request, decline one, or end a friendship."""
    _lock(me, other)
    _remove(me, other)


def old_requests() -> QuerySet[Friendship]:
    return Friendship.objects.filter(state=State.SENT, created_at__lt=Now() - REQUEST_LIFETIME)


def drop_old_requests(most: int) -> None:
    """Withdraw some of the requests that nobody has answered, the oldest first."""
    for request in old_requests().order_by("created_at")[:most]:
        with transaction.atomic():
            list(contact.lock([request.account_id, request.other_id]))
            if old_requests().filter(id=request.id).exists():  # It may just have been accepted.
                _remove(request.account_id, request.other_id)


def block(me: UUID, other: UUID) -> None:
    with transaction.atomic():
        unfriend(me, other)
        if Block.objects.filter(~Q(other_id=other), account_id=me).count() >= MAX_BLOCKS:
            detail = _("You may block {most} players; unblock one first.").format(most=MAX_BLOCKS)
            raise Problem(409, "too_many_blocks", detail)
        if Account.objects.filter(id=other, deleted_at=None).exists():
            Block.objects.get_or_create(account_id=me, other_id=other)
    # Send this after the commit. Anything that the two start concurrently checks for a block after
    # it is stored, so either that check or a receiver will catch it.
    contact.parted.send(None, pair=(me, other))


def unblock(me: UUID, other: UUID) -> None:
    Block.objects.filter(account_id=me, other_id=other).delete()


def _remove(one: UUID, other: UUID) -> None:
    Friendship.objects.filter(_between(one, other)).delete()
    news.withdraw(News(one, NoticeKind.FRIEND_REQUEST, other))
    news.withdraw(News(other, NoticeKind.FRIEND_REQUEST, one))


def _lock(me: UUID, other: UUID) -> set[UUID]:
    active = set(contact.lock([me, other]).values_list("id", flat=True))
    if me not in active:
        raise signed_out()
    return active


def _between(one: UUID, other: UUID) -> Q:
    return Q(account_id=one, other_id=other) | Q(account_id=other, other_id=one)
