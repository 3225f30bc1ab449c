"""The leased queues of dispatches: take those that are due, and record how each one went."""

import logging
from collections import Counter

from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Now

from accounts.notices import answers, push, webhook
from accounts.notices.models import Dispatch, Notice, PushSubscription
from config import languages
from config.outgoing.posts import LEASE, Outcome, Post, pause_before_retry
from config.queues.leased import LeasedQueue
from config.sql import unless_locked

logger = logging.getLogger(__name__)

AT_ONCE = 64  # for each service, so that one which hangs holds up no other

Channel = Dispatch.Channel

_TRANSIENT = (0, 406, 408, 429)  # 0 is no answer. Microsoft's push service throttles with 406.
_POSTS = {Channel.PUSH: push.posts, Channel.WEBHOOK: webhook.posts}


class DispatchQueue(LeasedQueue):
    def try_again(self, rows: QuerySet[Dispatch]) -> int:
        return try_again(rows)


DISPATCHES = {
    channel: DispatchQueue(channel.value, Dispatch.objects.filter(channel=channel).all, LEASE)
    for channel in Channel
}


def due(channel: Channel) -> QuerySet[Dispatch]:
    return DISPATCHES[channel].waiting()


def take(channel: Channel, under_way: Counter[str]) -> list[tuple[Dispatch, Post]]:
    """Lease as many as their services have room for, and drop those whose receiver has gone."""
    if not (taken := _lease(channel, under_way)):
        return []
    notices = _in_their_languages(Notice.objects.filter(id__in=[each.notice_id for each in taken]))
    posts = _POSTS[channel]([each for each in taken if each.notice_id in notices], notices)
    if dropped := [each for each in taken if each.id not in posts]:
        DISPATCHES[channel].remove(dropped)
    return [(each, posts[each.id]) for each in taken if each.id in posts]


@transaction.atomic
def settle(outcomes: dict[Dispatch, Outcome]) -> None:
    """Delete the dispatches that were delivered, and set the rest aside for a retry."""
    done, errors = [], Counter[str]()
    for dispatch, outcome in outcomes.items():
        if outcome.is_delivered:
            done.append(dispatch.id)
        elif dispatch.subscription_id and outcome.status in (404, 410):
            unless_locked(PushSubscription.objects.filter(id=dispatch.subscription_id)).delete()
            done.append(dispatch.id)
        else:
            errors[f"{dispatch.service or 'the webhook'}: {_put_off(dispatch, outcome)}"] += 1
    unless_locked(Dispatch.objects.filter(id__in=done)).delete()
    for error, count in errors.items():
        logger.warning("Notices that did not reach %s (%d)", error, count)


def try_again(dispatches: QuerySet[Dispatch]) -> int:
    """Make these due at once, with a whole new day of retries."""
    return dispatches.update(created_at=Now(), next_try_at=Now(), error="", failures=0)


def _in_their_languages(rows: QuerySet[Notice]) -> dict[int, answers.Notice]:
    notices = []
    for language in set(rows.values_list("account__language", flat=True)):
        with languages.using(language):
            notices += answers.Notice.each_of(rows.filter(account__language=language))
    return {int(notice.id): notice for notice in notices}


def _lease(channel: Channel, under_way: Counter[str]) -> list[Dispatch]:
    def has_room(dispatch: Dispatch) -> bool:
        busy[dispatch.service] += 1
        return busy[dispatch.service] <= AT_ONCE

    busy, queue = under_way.copy(), DISPATCHES[channel]
    full = [service for service, count in busy.items() if count >= AT_ONCE]
    return queue.take(AT_ONCE, queue.queue().exclude(service__in=full), has_room)


def _put_off(dispatch: Dispatch, outcome: Outcome) -> str:
    # A webhook's 4xx may be a deployment gone wrong. A push service's will be the same next time.
    is_refused = dispatch.channel == Channel.PUSH and outcome.status not in _TRANSIENT
    is_hopeless = is_refused and outcome.status < 500
    pause = pause_before_retry(outcome, dispatch.failures, dispatch.created_at)
    queue = DISPATCHES[Channel(dispatch.channel)]
    queue.fail(dispatch, outcome.failure, None if is_hopeless else pause)
    return outcome.failure
