"""Write, read and erase accounts' notices."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Now

from accounts import contact
from accounts.models import Account
from accounts.news import News
from accounts.notices import flooding
from accounts.notices.models import APPROACHES, Dispatch, Notice, PushSubscription
from config.models import Job
from config.queues.jobs import JobQueue
from config.signals import Question
from config.sql import delete_in_batches, lock_rows, notify

LIFETIME = timedelta(days=30)
CLEARED_AT_ONCE = 2000

# Sent with `account_id` and its `unread` notices. A receiver returns those that the player has
# acted on. This is asked when the inbox is read, so that a move does no extra work.
answered_sought = Question()


def channel(account_id: UUID) -> str:
    return f"notices {account_id}"


@transaction.atomic(savepoint=False)
def write(news: Sequence[News], **_: Any) -> None:
    """Write these notices, or queue those whose account is locked by somebody else."""
    DELAYED.add_all(
        Job(subject_id=each.account_id, data=each._asdict()) for each in _write_unless_locked(news)
    )


def _write_delayed(jobs: Sequence[Job]) -> list[Job]:
    news = {
        job: msgspec.convert([job.data.get(name) for name in News._fields], News) for job in jobs
    }
    apart = contact.kept_apart({job.subject_id for job in jobs})  # a block may have come since
    wanted = [
        each
        for each in news.values()
        if not (each.kind in APPROACHES and each.player_id in apart[each.account_id])
    ]
    skipped = _write_unless_locked(wanted)
    return [job for job in jobs if news[job] in skipped]


DELAYED = JobQueue("delayed notices", _write_delayed)


def _write_unless_locked(news: Sequence[News]) -> list[News]:
    """Return the news that could not be written yet. News for a closed account is dropped.

    An account stays locked from before its notices get their ids until they commit. So its ids
    commit in order, and a stream that has sent one notice can never miss an earlier one.
    """
    needed = {account_id for each in news for account_id in _accounts_needed(each)}
    muted = dict(contact.lock(needed, skip_locked=True).values_list("id", "muted"))
    others = Account.objects.filter(id__in=needed - muted.keys(), is_active=True)
    locked = set(others.values_list("id", flat=True))
    fresh, repeated = flooding.split(
        [each for each in news if _accounts_needed(each) <= muted.keys()]
    )
    notices = Notice.objects.bulk_create(Notice(**each._asdict()) for each in fresh)
    for each in repeated:
        _show_again(each)
    loud = [notice for notice in notices if notice.kind not in muted[notice.account_id]]
    Dispatch.objects.bulk_create(_dispatches(loud))
    notify({channel(notice.account_id) for notice in notices})
    return [each for each in news if _accounts_needed(each) & locked]


def _show_again(news: News) -> None:
    """Mark the latest identical notice as unread, if there is one. Nothing is sent again."""
    latest = Notice.objects.filter(**news._asdict()).order_by("-id")[:1]
    Notice.objects.filter(id__in=latest).update(read=False, hidden=False)


def _accounts_needed(news: News) -> set[UUID]:
    """Return the accounts to lock. Deleting a sender erases their approaches, so lock them too."""
    if news.player_id and news.kind in APPROACHES:
        return {news.account_id, news.player_id}
    return {news.account_id}


def withdraw(news: News, **_: Any) -> None:
    """Mark the notice as read, and drop any push of it that has not been sent yet."""
    notices = Notice.objects.filter(read=False, **news._asdict())
    Dispatch.objects.filter(notice__in=notices, channel=Dispatch.Channel.PUSH).delete()
    notices.update(read=True)


@transaction.atomic
def forget_approaches(pair: tuple[UUID, UUID], **_: Any) -> None:
    """Hide the invitations and requests between two players of whom one has blocked the other."""
    between = Notice.objects.filter(account__in=pair, player__in=pair, kind__in=APPROACHES)
    Dispatch.objects.filter(notice__in=between).delete()
    between.update(hidden=True)


def of(account_id: UUID) -> QuerySet[Notice]:
    return Notice.objects.filter(account_id=account_id, hidden=False)


def latest_id(account_id: UUID) -> int:
    return of(account_id).order_by("-id").values_list("id", flat=True).first() or 0


def read_answered(account_id: UUID) -> None:
    """Mark as read the notices that the player has already acted on."""
    unread = of(account_id).filter(read=False)
    for answered in answered_sought.ask(unread=unread, account_id=account_id):
        answered.update(read=True)


def read_until(account_id: UUID, notice_id: int) -> None:
    of(account_id).filter(read=False, id__lte=notice_id).update(read=True)


def expired() -> QuerySet[Notice]:
    return Notice.objects.filter(at__lte=Now() - LIFETIME)


def clear_expired() -> None:
    delete_in_batches(expired(), CLEARED_AT_ONCE)


def hand_over(guest_id: UUID, account_id: UUID) -> None:
    """Give a merged guest's notices to the account, and name it in those about the guest."""
    both = [guest_id, account_id]
    theirs = lock_rows(Notice.objects.filter(Q(account_id=guest_id) | Q(player_id=guest_id)))
    theirs.filter(account_id__in=both, player_id__in=both).delete()
    theirs.filter(account_id=guest_id).update(account_id=account_id)
    theirs.update(player_id=account_id)


def erase(account_id: UUID) -> None:
    theirs = Notice.objects.filter(
        Q(account_id=account_id) | Q(player_id=account_id, kind__in=APPROACHES)
    )
    lock_rows(theirs).only("id").delete()


def _dispatches(notices: list[Notice]) -> Iterator[Dispatch]:
    devices: dict[UUID, list[tuple[int, str]]] = {notice.account_id: [] for notice in notices}
    subscriptions = PushSubscription.objects.filter(token__account__in=devices)
    for account_id, pk, service in subscriptions.values_list("token__account", "id", "service"):
        devices[account_id].append((pk, service))
    for notice in notices:
        if settings.WEBHOOK_URL:
            yield Dispatch(notice=notice, channel=Dispatch.Channel.WEBHOOK)
        for pk, service in devices[notice.account_id]:
            yield Dispatch(
                notice=notice, channel=Dispatch.Channel.PUSH, subscription_id=pk, service=service
            )
