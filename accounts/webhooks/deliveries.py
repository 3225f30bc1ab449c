"""The leased queue of deliveries: add changes to it, take what is due, and record each try."""

import logging
from collections import Counter
from collections.abc import Collection, Sequence
from datetime import timedelta

import msgspec
from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.functions import Now
from django.utils import timezone

from accounts.authentication import revoked_keys
from accounts.webhooks import services
from accounts.webhooks.answers import WebhookTry
from accounts.webhooks.models import Delivery, DisabledReason, Webhook
from config.changes.reading import ChangeId, data_of
from config.models import Change
from config.outgoing.posts import LEASE, Post, Sent, pause_before_retry
from config.outgoing.signing import Message, signed_post
from config.queues.leased import LeasedQueue
from config.sql import delete_in_batches, unless_locked

logger = logging.getLogger(__name__)

AT_ONCE = 16  # for each webhook, so that one which hangs holds up no other
AT_ONCE_WHILE_FAILING = 2  # so that the retries of a dead one cost the worker little
DISABLE_AFTER = timedelta(days=3)
KEPT_FOR = timedelta(days=14)
TRIES_KEPT = 50  # more than a day of retries
DELETED_AT_ONCE = 10_000


class DeliveryQueue(LeasedQueue):
    def try_again(self, rows: QuerySet[Delivery]) -> int:
        """Make these due at once, delivered or not, with a whole new day of retries."""
        return rows.update(
            queued_at=Now(), next_try_at=Now(), delivered_at=None, error="", failures=0
        )


def _undelivered() -> QuerySet[Delivery]:
    return Delivery.objects.filter(delivered_at=None)


DELIVERIES = DeliveryQueue(
    "webhook deliveries", lambda: _undelivered().filter(webhook__in=services.enabled()), LEASE
)


def queue_changes(changes: Sequence[Change], **_: object) -> None:
    """Queue each change for every webhook that wants its type."""
    Delivery.objects.bulk_create(
        Delivery(webhook_id=webhook_id, change=change)
        for webhook_id, types in services.enabled().values_list("id", "types")
        for change in changes
        if types is None or change.type in types
    )


def webhooks_with_work() -> QuerySet[Webhook]:
    """Return the webhooks that have a delivery due. It reads one index entry for each webhook."""
    own = _undelivered().filter(webhook=OuterRef("pk")).order_by("next_try_at")
    next_try_at = Subquery(own.values("next_try_at")[:1])
    return services.enabled().alias(next_try_at=next_try_at).filter(next_try_at__lte=Now())


def take(under_way: Collection[Delivery]) -> list[tuple[Delivery, Post]]:
    """Lease as many deliveries as their webhooks have room for, and build their posts.

    Each webhook is asked for apart, so that none waits behind another's backlog.
    """
    busy, taken = Counter(each.webhook_id for each in under_way), []
    webhooks = {each.id: each for each in _with_valid_keys(list(webhooks_with_work()))}
    for webhook in webhooks.values():
        room = (AT_ONCE_WHILE_FAILING if webhook.failing_since else AT_ONCE) - busy[webhook.id]
        if room > 0:
            taken += DELIVERIES.take(room, _undelivered().filter(webhook=webhook))
    messages = _messages({each.change_id for each in taken})
    if expired := [each for each in taken if each.change_id not in messages]:
        DELIVERIES.remove(expired)
    posts = []
    for each in taken:
        if message := messages.get(each.change_id):
            webhook = webhooks[each.webhook_id]
            posts.append((each, signed_post(webhook.url, webhook.secret, message)))
    return posts


@transaction.atomic
def settle(results: dict[Delivery, Sent]) -> None:
    """Record each try, and set the deliveries that failed aside for a retry."""
    rows = Delivery.objects.filter(id__in=[each.id for each in results])
    deliveries = list(rows.select_for_update(skip_locked=True))
    for delivery in deliveries:
        this_try = msgspec.to_builtins(WebhookTry.of(results[delivery]))
        delivery.tries = [*delivery.tries, this_try][-TRIES_KEPT:]
    Delivery.objects.bulk_update(deliveries, ["tries"])

    delivered = [each for each in deliveries if results[each].outcome.is_delivered]
    failed = [each for each in deliveries if each not in delivered]
    rows.filter(id__in=[each.id for each in delivered]).update(
        delivered_at=timezone.now(), next_try_at=None, error=""
    )
    for delivery in failed:
        outcome = results[delivery].outcome
        pause = pause_before_retry(outcome, delivery.failures, delivery.queued_at)
        DELIVERIES.fail(delivery, outcome.failure, pause)
    _note_health(delivered, failed)


def expired() -> QuerySet[Delivery]:
    return Delivery.objects.filter(queued_at__lt=Now() - KEPT_FOR)


def clear_expired() -> None:
    delete_in_batches(expired(), DELETED_AT_ONCE)


def _with_valid_keys(webhooks: list[Webhook]) -> list[Webhook]:
    """Leave out, and stop, any webhook that was created just as its key was being revoked."""
    revoked = revoked_keys({each.key_id for each in webhooks}) if webhooks else set()
    for key_id in revoked:
        services.stop_for_key(key_id)
    return [each for each in webhooks if each.key_id not in revoked]


def _messages(positions: Collection[int]) -> dict[int | None, Message]:
    changes = list(Change.objects.filter(position__in=positions))
    return {
        change.position: Message(str(ChangeId.of(change)), change.type, change.at, data)
        for change, data in zip(changes, data_of(changes), strict=True)
    }


def _note_health(delivered: list[Delivery], failed: list[Delivery]) -> None:
    """Note since when each webhook has been failing, and switch it off if that is too long."""
    now, working = timezone.now(), {each.webhook_id for each in delivered}
    recovered = Webhook.objects.filter(id__in=working).exclude(failing_since=None)
    unless_locked(recovered).update(failing_since=None)
    failing = services.enabled().filter(id__in={each.webhook_id for each in failed} - working)
    for webhook in failing.select_for_update(skip_locked=True):
        if webhook.failing_since is None:
            logger.warning("Posts to %s have begun to fail.", webhook)
            failing.filter(id=webhook.id).update(failing_since=now)
        elif now - webhook.failing_since >= DISABLE_AFTER:
            logger.warning(
                "Switched off %s, after %d days of failures.", webhook, DISABLE_AFTER.days
            )
            services.disable(failing.filter(id=webhook.id), DisabledReason.FAILING)
